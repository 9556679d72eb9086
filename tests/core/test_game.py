"""`Board`, `play`, `Game` and `Round`."""

import copy
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given

import friends4block as fb
from support.boards import FIRST, KNOWN, SECOND, UNICODE, boards, reference_rounds, size
from support.process import linux_only, python, unix_only


def assert_same_rounds(package, rows):
    game, expected = package.play(list(rows)), reference_rounds(rows)
    assert [(r.before.rows, r.cells) for r in game.rounds] == expected[:-1]
    assert [r.after.rows for r in game.rounds] == [board for board, _ in expected[1:]]
    assert [r.removed for r in game.rounds] == [len(cells) for _, cells in expected[:-1]]
    assert (game.start.rows, game.final.rows) == (tuple(rows), expected[-1][0])
    assert game.removed == package.solution(*size(rows), list(rows))


@given(rows=boards() | boards(UNICODE))
def test_rounds_equal_the_reference(backend, rows):
    assert_same_rounds(backend, rows)


@pytest.mark.parametrize(("m", "n"), [(30, 30), (32, 32), (33, 5), (5, 33), (65, 34), (130, 6)])
def test_rounds_of_larger_boards_equal_the_reference(backend, m, n):
    for board in fb.cases.random(m, n, "AB", seed=m), fb.cases.cascade(m, n):
        assert_same_rounds(backend, board.rows)


@pytest.mark.parametrize("rows", [[], [""], ["", ""], ["AAA"], ["A", "A"], ["..", "AB"]])
def test_a_game_may_have_no_rounds(rows):
    game = fb.play(rows)
    assert (game.removed, list(game.rounds)) == (0, [])
    assert game.start == game.final == fb.Board(rows)


def test_rounds_are_a_sequence():
    rounds = fb.play(fb.cases.cascade(8, 8)).rounds
    listed = list(rounds)
    assert len(set(listed)) == len(rounds) == 15
    assert (rounds[-1], rounds[np.int64(3)]) == (listed[14], listed[3])
    assert list(reversed(rounds)) == listed[::-1]
    assert rounds.index(listed[4]) == 4
    for part in slice(2, 9), slice(None, None, -2), slice(40, 50), slice(-3, None):
        assert list(rounds[part]) == listed[part] == pickle.loads(pickle.dumps(rounds[part]))
    for index in 15, -16, 2**70:
        with pytest.raises(IndexError, match="15 rounds"):
            rounds[index]


def test_rounds_may_be_visited_in_any_order_from_any_thread():
    board = fb.cases.cascade(130, 130)
    expected = [r.before for r in fb.play(board).rounds[:300]]
    rounds, order = fb.play(board).rounds, random.Random(0).sample(range(300), 300)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda k: rounds[k].before, order)) == [expected[k] for k in order]


def test_a_board_is_a_frozen_value():
    rows = [list(row) for row in FIRST]
    board = fb.Board(rows)
    rows[0][0] = "Z"
    assert (board.rows, board.shape, list(board)) == (tuple(FIRST), (4, 5), FIRST)
    assert len({board, fb.Board([row.encode() + b"\n" for row in FIRST])}) == 1
    assert board != fb.Board(SECOND)
    assert board != FIRST
    assert str(board) == "\n".join(FIRST)
    for name in "rows", "shape", "other":
        with pytest.raises(AttributeError):
            setattr(board, name, ())


@given(boards(UNICODE))
def test_repr_rebuilds_a_board(rows):
    board = fb.play(rows).final
    assert eval(repr(board), {"Board": fb.Board}) == board


@pytest.mark.parametrize(
    ("numbers", "letters"),
    [
        ([0, 25, 2], "AZC"),
        ([65, 122, 67], "AzC"),
        ([900, -1, 900, 2**70, 46], "ABACD"),
        (list(range(100, 154)), "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz가개"),
    ],
)
def test_integers_become_letters(numbers, letters):
    assert fb.Board([numbers]).rows == (letters,)


def test_255_integers_stay_255_kinds():
    assert len(set(fb.Board(fb.Board([range(1000, 1255)]).rows)[0])) == 255


@pytest.mark.parametrize(("rows", "answer"), KNOWN)
def test_every_entry_point_takes_a_board(peers, rows, answer):
    board = fb.Board(rows)
    assert fb.solve_many([board]) == [fb.play(board).removed] == [answer]
    assert {solve(*board.shape, board) for solve in [fb.solution, *peers]} == {answer}
    assert fb.Board(board) == board


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_name_nothing_private(protocol):
    game = fb.play(SECOND)
    for value in game.start, game, game.rounds, game.rounds[1]:
        stored = pickle.dumps(value, protocol)
        assert pickle.loads(stored) == copy.deepcopy(value) == value
        assert b"friends4block._" not in stored


def test_the_first_pickle_format_opens():
    board = b"cfriends4block\nBoard\n((VAAB\nVAAC\nttR"
    game = b"cfriends4block\nplay\n(" + board + b"tR"
    first = b"coperator\ngetitem\n(c__builtin__\ngetattr\n(" + game + b"Vrounds\ntRI0\ntR"
    assert pickle.loads(board + b".").rows == ("AAB", "AAC")
    assert pickle.loads(game + b".").removed == 4
    assert pickle.loads(first + b".").after.rows == ("..B", "..C")


def test_a_long_game():
    game = fb.play(fb.cases.cascade(1000, 1000))
    assert repr(game) == "<Game: 1000x1000 board, 249,999 rounds, 999,996 removed>"
    assert {len(r.cells) for r in game.rounds} == {4}
    assert game.rounds[-1].after == game.final
    assert str(game.final).count(".") == game.removed


@linux_only
def test_running_out_of_memory_is_a_memory_error():
    script = """
        from support.limits import sweep
        board = ["A" * 1000] * 1000
        work = lambda: fb.play(board).final.rows[-1]
        fb.play
        print(sweep(work, lambda got: got == "." * 1000, range(0, 20_000_000, 200_000)))
    """
    assert python(script) == "MemoryError right"


@unix_only
def test_a_signal_stops_play():
    script = """
        import signal
        from support.slow import slow_board
        board = slow_board("solving")
        signal.signal(signal.SIGPROF, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_PROF, 0.5)
        try:
            fb.play(board)
        except KeyboardInterrupt:
            print(fb.play(["AA", "AA"]).removed)
    """
    assert python(script, timeout=20) == "4"


def test_comparing_the_rounds_of_two_games_compares_their_boards_once():
    rows, compared = list(fb.cases.cascade(8, 8)), []

    class Watched(str):
        __hash__ = str.__hash__

        def __ne__(self, other):
            compared.append(self)
            return super().__ne__(other)

    first, second = fb.play(rows), fb.play(rows)
    assert first.rounds[1:] != second.rounds[:-1]
    assert first.rounds != fb.play([row[::-1] for row in rows]).rounds
    assert first.rounds[:0] == fb.play(FIRST).rounds[:0]
    first._start, second._start = Watched("board"), Watched("board")
    start = second._start
    assert list(first.rounds) == list(second.rounds) and first.rounds == second.rounds
    assert len(compared) == 1
    assert second._start is start
