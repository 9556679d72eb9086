"""What a board is: each rule, with its error and its message."""

import array
import collections
import copy
import inspect
import pickle
import sys

import pytest

import friends4block as fb
from support.boards import FIRST
from support.entries import everywhere, refused

FORMS = {
    "tuple": tuple(FIRST),
    "deque": collections.deque(FIRST),
    "bytes": [row.encode() for row in FIRST],
    "bytearray": [bytearray(row.encode() + b"\n") for row in FIRST],
    "characters": [list(row) for row in FIRST],
    "one-byte bytes": [[cell.encode() for cell in row] for row in FIRST],
    "mixed rows": [FIRST[0], FIRST[1].encode(), list(FIRST[2]), tuple(FIRST[3])],
    "integers from 0": [[ord(cell) - 65 for cell in row] for row in FIRST],
    "negative integers": [array.array("i", (-ord(cell) for cell in row)) for row in FIRST],
    "integers alike in 64 bits": [[ord(cell) << 64 for cell in row] for row in FIRST],
    "str subclass": [type("Row", (str,), {})(row) for row in FIRST],
    "lower case": [row.lower() for row in FIRST],
    "Latin-1": [row.replace("A", "é") for row in FIRST],
    "Hangul": [row.replace("A", "가") for row in FIRST],
    "emoji": [row.replace("A", "😀") for row in FIRST],
    "readline": [row + "\n" for row in FIRST[:-1]] + FIRST[-1:],
    "any trailing space": [FIRST[0] + "\r\n", FIRST[1] + " \t", FIRST[2] + "\xa0\u3000", FIRST[3]],
    "list(readline())": [list(row + "\n") for row in FIRST],
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_answer_and_is_left_as_it_was(form):
    board = FORMS[form]
    before, sizes = copy.deepcopy(board), [sys.getsizeof(row) for row in board]
    assert everywhere(board, 4, 5) == 14
    assert (board, [sys.getsizeof(row) for row in board]) == (before, sizes)


def test_solution_is_the_native_function_and_takes_keywords():
    assert inspect.isbuiltin(fb.solution)
    assert list(inspect.signature(fb.solution).parameters) == ["m", "n", "board"]
    assert fb.solution(board=FIRST, n=5, m=4) == fb.solution(4, 5, board=FIRST) == 14
    with pytest.raises(TypeError, match="board"):
        fb.solution(4, 5)


@pytest.mark.parametrize(
    ("board", "answer"),
    [
        (["Aa", "aA"], 0),
        (["ĀȀ", "ȀĀ"], 0),
        (["__", "__"], 4),
        ([[0, 0], [0, 0]], 4),
        ([[46, 46], [46, 46]], 4),
        ([[0, 256], [256, 0]], 0),
        ([[True, 1], [1, True]], 4),
        (["..", ".."], 0),
        (["..", "..", "AA", "AA"], 4),
        ([[".", 7], [7, 7], [7, 7]], 4),
    ],
)
def test_which_cells_match(board, answer):
    assert everywhere(board, len(board), 2) == answer


@pytest.mark.parametrize("board", [[], [""], ["", ""], ["AAAA"], ["A"] * 40, [[]], ["A" * 100]])
def test_a_board_with_no_room_for_a_square_scores_0(board):
    assert everywhere(board, len(board), len(board[0]) if board else 5) == 0


@pytest.mark.parametrize("size", [2, 40])
@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("@", "is '@', which solutions use to mark an empty cell; write '.'"),
        ("-", "is '-', which solutions use to mark an empty cell; write '.'"),
        (" ", "is white space (U+0020)"),
        ("\n", "is white space (U+000A)"),
        ("\u3000", "is white space (U+3000)"),
        ("\0", "is a control character (U+0000)"),
        ("\x1b", "is a control character (U+001B)"),
        ("\x7f", "is a control character (U+007F)"),
        ("\x9b", "is a control character (U+009B)"),
        ("\ud800", "is a lone surrogate"),
    ],
)
def test_cells_that_are_no_blocks(size, cell, words):
    rows = ["A" * size, cell + "A" * (size - 1)]
    for board in (rows, [list(row) for row in rows]):
        row, column, message = refused(board, 2, size)
        assert (row, column) == (1, 0)
        assert message.startswith(f"board[1][0] {words}")


@pytest.mark.parametrize(
    ("board", "place", "words"),
    [
        (["AB", "A."], (0, 1), "board[0][1] is a block that floats over an empty cell"),
        ([b"AB", b"A\xea"], (1, 1), "board[1][1] is the byte 0xEA, which is not ASCII; decode"),
        (["AB", ["A", "BC"]], (1, 1), "board[1][1] is 'BC', but a cell is exactly one character"),
        (["AB", ["", "B"]], (1, 0), "board[1][0] is '', but a cell is exactly one character"),
        (["AB", "A"], (1, None), "board[1] has 1 cell, but n is 2: 'A'"),
        (["AB", "A\n"], (1, None), "board[1] has 1 cell, but n is 2: 'A'"),
        (["AB", "ABC"], (1, None), "board[1] has 3 cells, but n is 2: 'ABC'"),
        (["AB", "AB\0"], (1, None), r"board[1] has 3 cells, but n is 2: 'AB\0'"),
        (["AB", "\x1b[2J"], (1, None), r"board[1] has 4 cells, but n is 2: '\u{1b}[2J'"),
        (["AB", "A" * 999], (1, None), f"board[1] has 999 cells, but n is 2: '{'A' * 40}'..."),
        ([[1, 2], [1, 2, 3]], (1, None), "board[1] has 3 cells, but n is 2: [1, 2, 3]"),
        (["AB", range(2**40)], (1, None), "board[1] has more than 100,000 cells"),
    ],
)
def test_bad_values(board, place, words):
    *found, message = refused(board, 2, 2)
    assert tuple(found) == place
    assert message.startswith(words)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (b"AAAA", "board has type bytes; pass a list of rows, or read text"),
        ({"AA", "AB"}, "board has type set; pass a list of rows"),
        ({0: "AA", 1: "AA"}, "board has type dict; pass a list of rows"),
        (collections.UserDict({0: "AA", 1: "AA"}), "board has type UserDict; pass a list of rows"),
        (iter(["AA", "AA"]), "board has type list_iterator; pass a list of rows"),
        (None, "board is missing (None); pass a list of rows"),
        (["AA", None], "board[1] has type NoneType; a row is a str, bytes, or a list"),
        (["AA", {"A", "B"}], "board[1] has type set; a row is"),
        ([1, 1], "board[0] has type int; a row is"),
        ([[1, 1], [1, 1.0]], "board[1][1] has type float; a cell is one character or an integer"),
        ([["A", ["A"]], "AA"], "board[0][1] has type list; a cell is"),
        (["AA", ["A", 65]], "board[1][1] mixes integers with characters"),
    ],
)
def test_wrong_types(board, words):
    assert refused(board, 2, 2, TypeError)[2].startswith(words)


def test_only_a_batch_takes_a_board_as_text():
    for call in fb.Board, fb.play, lambda text: fb.solution(2, 2, text):
        with pytest.raises(TypeError, match=r"read text with friends4block\.parse"):
            call("AA\nAA")


def test_255_kinds_of_block_and_no_more():
    for cells in (list(range(256)), [chr(0xAC00 + kind) for kind in range(256)]):
        assert everywhere([cells[:255]] * 2, 2, 255) == 0
        assert refused([cells] * 2, 2, 256) == (
            0,
            255,
            "board[0][255] is a 256th kind of block; a board may have at most 255",
        )


def test_the_limits():
    assert "more than 100,000 rows" in refused(["AA"] * 100_001, 2, 2)[2]
    assert "more than 100,000 cells" in refused(["A" * 100_001] * 2, 2, 2)[2]
    assert "past the limit of 2^30 cells" in refused(["A" * 32_768] * 32_769, 32_769, 32_768)[2]


@pytest.mark.parametrize(
    ("m", "n", "row", "words"),
    [
        (5, 4, None, "board has 4 rows of 5 cells, but m is 5 and n is 4: m and n look swapped"),
        (3, 5, None, "board has 4 rows, but m is 3"),
        (6, 5, None, "board has 4 rows, but m is 6"),
        (4, 4, 0, "board[0] has 5 cells, but n is 4: 'CCBDE'"),
        (4, 99_999, 0, "board[0] has 5 cells, but n is 99999: 'CCBDE'"),
        (-4, 5, None, "m is -4; it must be from 0 to the limit of 100,000"),
        (4, 2**32 + 5, None, "n is 4294967301; it must be from 0"),
        (2**64 + 4, 5, None, "m is out of range; it must be from 0"),
    ],
)
def test_m_and_n_must_match(m, n, row, words):
    with pytest.raises(fb.BoardError) as caught:
        fb.solution(m, n, FIRST)
    assert str(caught.value).startswith(words)
    assert (caught.value.row, caught.value.column) == (row, None)


@pytest.mark.parametrize("m", [4.0, "4", None])
def test_m_must_be_an_integer(m):
    with pytest.raises(TypeError, match=f"m has type {type(m).__name__}; it must be an integer"):
        fb.solution(m, 5, FIRST)


def test_a_board_error_is_a_value_error_that_pickles_whole():
    with pytest.raises(ValueError, match="boards") as caught:
        fb.solve_many([FIRST, ["AAA", "AA@"]])
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), str(error)) == (fb.BoardError, str(caught.value))
    assert (error.index, error.row, error.column) == (1, 1, 2)
    assert fb.BoardError("made by hand").row is None


def test_the_callers_own_exception_passes_through():
    class Broken(collections.UserList):
        def __getitem__(self, index):
            raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        fb.solution(4, 5, Broken(FIRST))
