"""`solve_many`: order, errors, workers and progress."""

import itertools
import pickle
import threading

import numpy as np
import pytest

import friends4block as fb
from support.boards import FIRST, size

WORKERS = [1, 2, 7, -1]


@pytest.fixture(scope="module")
def array():
    return np.random.default_rng(0).integers(65, 68, (12_000, 30, 30), np.uint8)


@pytest.mark.parametrize("workers", WORKERS)
def test_boards_of_mixed_sizes_keep_their_order(backend, workers):
    shapes = [(0, 0), (2, 2), (6, 6), (30, 30), (33, 5), (70, 70), (1, 9)] * 40 + [(900, 700)]
    boards = [list(fb.cases.random(m, n, seed=seed)) for seed, (m, n) in enumerate(shapes)] * 12
    expected = [fb.solution(*size(board), board) for board in boards]
    assert backend.solve_many(boards, workers=workers) == expected
    assert backend.solve_many(boards[3::7][:40] * 200, workers=workers) == expected[3::7][:40] * 200
    assert backend.solve_many(iter(boards), workers=workers) == expected
    assert backend.solve_many([], workers=workers) == []


@pytest.mark.parametrize("workers", WORKERS)
def test_an_array_keeps_its_order(array, workers):
    expected = [fb.solution(30, 30, board) for board in array]
    assert fb.solve_many(array, workers=workers).tolist() == expected


@pytest.mark.parametrize("workers", WORKERS)
@pytest.mark.parametrize("first", [0, 70, 71, 9_000])
def test_the_error_is_that_of_the_lowest_index(array, workers, first):
    cells = array.view("S1").copy()
    cells[first, 29, 28] = cells[first + 1 :, 0, 0] = b"@"
    for boards in (cells, iter(cells), cells.view("S30")[..., 0].tolist()):
        with pytest.raises(
            fb.BoardError, match=rf"^boards\[{first}\]: board\[29\]\[28\]"
        ) as caught:
            fb.solve_many(boards, workers=workers)
        assert (caught.value.index, caught.value.row, caught.value.column) == (first, 29, 28)


@pytest.mark.parametrize("workers", WORKERS)
def test_odd_boards_among_many_keep_their_places(backend, workers):
    odd = [
        *([row.encode() for row in FIRST], tuple(FIRST), backend.Board(FIRST), [*map(list, FIRST)]),
        *(
            [f"{row}\n" for row in FIRST],
            [".#", "##", "##"],
            ["가가"] * 2,
            [],
            [""],
            ["A" * 33] * 2,
        ),
        *(np.ones((3, 3), int), fb.cases.cascade(70, 40).rows, ["AA", "AA\xa0"], FIRST),
    ]
    expected = [fb.play(list(board)).removed for board in odd] * 900
    assert backend.solve_many(odd * 900, workers=workers) == expected
    assert backend.solve_many(tuple(odd * 900), workers=workers, progress=True) == expected


def test_a_generator_may_reuse_its_board():
    def boards():
        board = ["AA", "AA"]
        for row in ["AA", "AB", "AA"]:
            board[1] = row
            yield board

    assert fb.solve_many(boards()) == [4, 0, 4]


def test_a_generators_exception_passes_through():
    with pytest.raises(ZeroDivisionError):
        fb.solve_many(FIRST for count in range(9_000, -1, -1) if 1 / count)


@pytest.mark.parametrize("boards", ["AA", b"AA", 7, None])
def test_what_is_no_batch(boards):
    with pytest.raises(TypeError, match="pass a list, a generator or an array of boards"):
        fb.solve_many(boards)


@pytest.mark.parametrize(
    ("workers", "error"), [(0, ValueError), (-2, ValueError), (1.5, TypeError)]
)
def test_bad_workers(workers, error):
    with pytest.raises(error):
        fb.solve_many([FIRST], workers=workers)


def test_progress_draws_a_bar_and_leaves_no_thread(array, capsys):
    threads = threading.active_count()
    assert fb.solve_many([FIRST] * 3) == [14] * 3
    assert capsys.readouterr() == ("", "")
    for boards, words in [
        (array, "12000/12000"),
        ([FIRST] * 5_000, "5000/5000"),
        (itertools.islice(itertools.repeat(FIRST), 700), "700 boards"),
    ]:
        fb.solve_many(boards, workers=2, progress=True)
        out, err = capsys.readouterr()
        assert (out, words in err) == ("", True)
    assert threading.active_count() == threads


@pytest.mark.parametrize("function", [fb.solution, fb.solve_many, fb.backend])
def test_functions_pickle_by_their_public_names(function):
    assert pickle.loads(pickle.dumps(function)) is function
    assert b"_core" not in pickle.dumps(function)


def test_a_case_stands_for_its_board_only_in_a_batch():
    cases = fb.cases.suite()
    assert fb.solve_many(cases) == [case.answer for case in cases]
    with pytest.raises(TypeError, match=r"^board has type Case; pass case.board"):
        fb.solution(2, 2, cases[0])


@pytest.mark.parametrize("workers", WORKERS)
def test_rounds_come_with_the_answers(backend, array, workers):
    mixed = [FIRST, [], ["AB", "BA"], fb.cases.cascade(30, 30).rows, fb.cases.cascade(70, 40).rows]
    for boards in mixed, iter(mixed):
        found = backend.solve_many(boards, workers=workers, return_rounds=True)
        assert found == ([14, 0, 0, 896, 2796], [2, 0, 0, 224, 699])
    answers, rounds = backend.solve_many(array, workers=workers, return_rounds=True)
    games = [fb.play(board) for board in array[::40]]
    assert (answers.dtype, rounds.dtype, rounds.flags.writeable) == (np.int64, np.int64, True)
    assert answers[::40].tolist() == [game.removed for game in games]
    assert rounds[::40].tolist() == [len(game.rounds) for game in games]


@pytest.mark.wide
def test_the_types_follow_the_input(tmp_path):
    api = pytest.importorskip("mypy.api", reason="mypy is only in the lint group")
    program = """if True:
        import numpy as np, friends4block as fb
        from typing_extensions import assert_type
        Answers = np.typing.NDArray[np.int64]
        array, listed = np.ones((1, 2, 2), np.uint8), [["AA", "AA"]]
        assert_type(fb.solve_many(array), Answers)
        assert_type(fb.solve_many(array, return_rounds=True), tuple[Answers, Answers])
        assert_type(fb.solve_many(listed), list[int])
        assert_type(fb.solve_many(iter(listed), return_rounds=True), tuple[list[int], list[int]])
    """
    options = ["--cache-dir", str(tmp_path), "--config-file", "", "-c", program]
    assert api.run(options)[0].startswith("Success")
