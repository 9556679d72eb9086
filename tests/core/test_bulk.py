"""Boards in bulk: making them, solving a column with bad ones in it, and NumPy's view of one."""

import hashlib
import io
import json
import pickle
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import friends4block as fb
from friends4block.cases import random_array, random_boards
from support.boards import FIRST, boards
from support.process import python, unix_only

GOOD = ["AA", "AA"]
MANY_LETTERS = "".join(map(chr, range(0xAC00, 0xAC00 + 255)))


@pytest.mark.parametrize(
    "letters", ["A", "AB", "ABC", "AAB", "가나🍎", "abcdefghijk", MANY_LETTERS]
)
@pytest.mark.parametrize(("m", "n"), [(1, 1), (3, 7), (30, 30), (0, 0), (2, 0)])
def test_both_forms_hold_the_same_boards_and_a_smaller_count_gives_the_first(letters, m, n):
    array = random_array(90, m, n, letters, seed=5)
    listed = random_boards(90, m, n, letters, seed=5)
    assert (array.shape, array.dtype, array.flags.writeable) == ((90, m, n), np.uint8, True)
    assert listed == [["".join(letters[k] for k in row) for row in board] for board in array]
    assert fb.solve_many(array).tolist() == fb.solve_many(listed)
    assert random_boards(7, m, n, letters, seed=5) == listed[:7]
    assert (random_array(7, m, n, letters, seed=5) == array[:7]).all()


def test_a_seed_gives_these_boards_everywhere():
    digest = hashlib.sha256()
    for count in 2, 3, 26, 255:
        digest.update(random_array(50, 30, 30, MANY_LETTERS[:count], seed=2**70 + count))
    assert digest.hexdigest()[:16] == "f10edc652843178f"
    assert random_boards(3, 9, 9) != random_boards(3, 9, 9)
    assert pickle.loads(pickle.dumps(random_array)) is random_array


@pytest.mark.parametrize("count", [2, 3, 5, 26, 65, 200, 255])
def test_cells_and_their_neighbours_are_uniform(count):
    cells = random_array(2000, 30, 30, MANY_LETTERS[:count], seed=count).ravel().astype(int)
    for values, kinds in (cells, count), (cells[::2] * count + cells[1::2], count**2):
        expected = len(values) / kinds
        chi_squared = ((np.bincount(values, minlength=kinds) - expected) ** 2 / expected).sum()
        assert abs(chi_squared - (kinds - 1)) < 5 * (2 * kinds) ** 0.5


def test_a_letter_that_is_given_twice_is_twice_as_likely():
    (board,) = random_boards(1, 300, 300, "ABA", seed=1)
    assert Counter("".join(board))["A"] == pytest.approx(60_000, rel=0.01)


@pytest.mark.parametrize("make", [random_array, random_boards])
@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((-1, 2, 2), ValueError, "count is negative"),
        ((1.0, 2, 2), TypeError, "count has type float"),
        ((1, 2, 100_001), fb.BoardError, "limit"),
        ((1, 2, 2, "A."), fb.BoardError, "cannot be a block"),
        ((1, 2, 2, ""), fb.BoardError, "letters is empty"),
        ((1, 2, 2, "A" * 256), fb.BoardError, "the limit is 255"),
        ((10**13, 30, 30), MemoryError, "do not fit"),
        ((10**30, 0, 0), MemoryError, "do not fit"),
    ],
)
def test_what_cannot_be_made_is_refused(make, arguments, error, words):
    with pytest.raises(error, match=words):
        make(*arguments)


@unix_only
@pytest.mark.parametrize("name", ["random_array", "random_boards"])
def test_making_boards_can_be_interrupted(name):
    script = """
        import numpy, signal
        make = getattr(fb.cases, sys.argv[1])
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        try:
            make(1, 30_000, 30_000)
        except KeyboardInterrupt:
            from support.limits import status
            print(sys.platform != "linux" or status("VmHWM") < 700_000)
    """
    assert python(script, name) == "True"


def test_lists_of_boards_need_no_numpy():
    script = (
        "sys.modules['numpy'] = None; print(fb.solve_many(fb.cases.random_boards(1, 2, 2, 'A')))"
    )
    assert python(script) == "[4]"


COLUMN = [GOOD, None, ["AA", "A"], json.dumps(GOOD), float("nan"), "AA", pd.NA, ["A" * 40] * 40, ""]
ANSWERS = [4, None, None, 4, None, None, None, 1600, None]


@pytest.mark.parametrize("form", [list, tuple, iter, pd.Series])
@pytest.mark.parametrize("options", [{}, {"workers": 2}, {"progress": True}])
def test_on_error_keeps_the_good_answers_and_reports_each_bad_board(form, options):
    errors = []
    answers, rounds = fb.solve_many(
        form(COLUMN), on_error=errors.append, return_rounds=True, **options
    )
    assert answers == ANSWERS
    assert rounds == [answer and 1 for answer in ANSWERS]
    assert [error.index for error in errors] == [1, 2, 4, 5, 6, 8]
    assert all(str(error).startswith(f"boards[{error.index}]: ") for error in errors)
    assert ["missing" in str(error) for error in errors] == [True, False, True, False, True, False]


@pytest.mark.parametrize("workers", [1, 2])
def test_in_an_array_a_bad_board_is_masked(workers):
    array = np.full((20_000, 2, 2), "A")
    array[[3, 19_999], 0, 1] = "@"
    errors = []
    answers = fb.solve_many(array, on_error=errors.append, workers=workers)
    assert np.flatnonzero(answers.mask).tolist() == [error.index for error in errors] == [3, 19_999]
    assert (answers.dtype, answers.sum()) == (np.int64, 4 * 19_998)
    assert fb.solve_many(array[:2], on_error=print).mask.tolist() == [False, False]


def test_an_exception_from_on_error_ends_the_call():
    with pytest.raises(ZeroDivisionError):
        fb.solve_many([GOOD, None], on_error=lambda error: 1 / 0)
    with pytest.raises(TypeError, match="on_error must be a function"):
        fb.solve_many([GOOD], on_error="skip")


def test_an_error_that_is_not_about_a_board_is_not_handed_over():
    def column():
        yield GOOD
        raise TypeError("mine")

    with pytest.raises(TypeError, match=r"^mine"):
        fb.solve_many(column(), on_error=pytest.fail)


def test_a_column_from_read_csv():
    written = pd.DataFrame({"board": [FIRST, json.dumps(FIRST), "\n".join(FIRST), None]}).to_csv()
    column = pd.read_csv(io.StringIO(written))["board"]
    assert fb.solve_many(column, on_error=lambda error: None) == [14, 14, 14, None]
    assert fb.solve_many(column[:3].to_numpy(str)).tolist() == [14] * 3


@pytest.mark.parametrize("rows", [GOOD, ["AA\n", "AA\n"], np.array(GOOD), ["A A", "A A"]])
def test_the_rows_of_one_board_are_not_taken_for_boards(rows):
    with pytest.raises(TypeError, match=r"boards\[0\]: .* pass \[board\]"):
        fb.solve_many(rows)


def test_a_text_of_two_boards_is_no_item():
    with pytest.raises(fb.BoardError, match=r"boards\[0\]: the text holds 2 boards"):
        fb.solve_many(["AA\nAA\n\nBB\nBB"])


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=1000)
@given(
    boards(st.sampled_from("AAB_[]1"), largest=3),
    st.sampled_from([repr, json.dumps, lambda rows: json.dumps(rows, separators=",:")]),
    st.lists(
        st.tuples(st.integers(0, 30), st.integers(0, 1), st.sampled_from("\\\"', ].A")), max_size=2
    ),
)
def test_a_text_is_solved_as_parse_reads_it(rows, write, edits):
    text = write(rows)
    for place, cut, new in edits:
        text = text[: place % len(text)] + new + text[place % len(text) + cut :]
    try:
        (case,) = fb.parse(text)
        answer = fb.solution(*case.board.shape, case.board)
    except ValueError:
        answer = None
    if "[" in text:
        assert fb.solve_many([text], on_error=lambda error: None) == [answer]


@pytest.mark.parametrize("rows", [FIRST, ["..", "가🍎"], [], ["", ""]])
def test_to_numpy_gives_the_board_again(rows):
    board = fb.Board(rows)
    cells = board.to_numpy()
    assert (cells.dtype, cells.shape, cells.flags.writeable) == ("U1", board.shape, True)
    assert cells.tolist() == [list(row) for row in rows]
    assert fb.Board(cells) == board
