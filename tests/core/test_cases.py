"""The boards that `cases` makes."""

import hashlib
import itertools
from math import prod
from string import ascii_uppercase

import pytest

import friends4block as fb
from friends4block._cli import validate
from friends4block.cases._mistakes import Mistake
from friends4block.cases._suite import landmarks
from support.process import command, python, unix_only
from support.wrong import WRONG, changed, function


def test_a_seed_gives_one_board():
    assert fb.cases.random(2, 5, seed=1).rows == ("ACCAB", "BBCAA")
    assert fb.cases.random(9, 9) != fb.cases.random(9, 9)
    assert set(str(fb.cases.random(9, 9, "x가", seed=0))) == {*"x가\n"}


@pytest.mark.parametrize("letters", ["", "A.", "A B", "A@", "AB\n"])
def test_letters_must_be_blocks(letters):
    with pytest.raises(fb.BoardError, match=r"^letters "):
        fb.cases.random(1, 1, letters)


@pytest.mark.parametrize("make", [fb.cases.random, fb.cases.cascade])
def test_sizes(make):
    for m, n in itertools.product(range(1, 9), range(9)):
        assert make(m, n).shape == (m, n)
    for m, n in (-1, 2), (2, 100_001), (100_000, 100_000):
        with pytest.raises(fb.BoardError, match="limit"):
            make(m, n)


def test_cascades_of_even_sides_are_the_longest_there_can_be():
    for m, n in itertools.product([4, 6, 8, 24, 26, 30, 50], repeat=2):
        assert len(fb.play(fb.cases.cascade(m, n)).rounds) == m * n // 4 - 1


def test_cascades_of_any_size_remove_one_square_a_round():
    for m, n in itertools.product(range(4, 31), range(2, 31)):
        rounds = fb.play(fb.cases.cascade(m, n)).rounds
        assert {r.removed for r in rounds} == {4}
        assert len(rounds) >= (m // 2) * (n // 2) - 1


def test_one_landmark_puts_every_two_letters_side_by_side():
    assert 26 * 25 // 2 in [
        len({frozenset(pair) for row in rows for pair in itertools.pairwise(row)})
        for rows in landmarks()
    ]


def test_a_seed_gives_the_same_suite_everywhere():
    text = repr(fb.cases.suite(seed=1))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "dd7bc80969a7c962"
    assert repr(fb.cases.suite(seed=2)) != text


@pytest.mark.parametrize("seed", [0, 7, -(2**70)])
def test_the_suite_covers_the_space(seed):
    cases = fb.cases.suite(seed=seed)
    games = [fb.play(case.board) for case in cases]
    assert [case.answer for case in cases] == [game.removed for game in games]
    shapes = [case.board.shape for case in cases]
    assert set(shapes) == set(itertools.product(range(2, 31), repeat=2))
    assert [m * n for m, n in shapes] == sorted(m * n for m, n in shapes)
    assert {letter for case in cases for row in case.board for letter in row} == {*ascii_uppercase}
    assert {case.board[0][0] for case in cases if case.answer == 4 == prod(case.board.shape)} == {
        *ascii_uppercase
    }
    largest = [game for game in games if game.start.shape == (30, 30)]
    assert {0, 900} <= {game.removed for game in largest}
    assert max(len(game.rounds) for game in largest) == 224
    lone = {
        game.rounds[0].cells[0] for game in largest if game.rounds and game.rounds[0].removed == 4
    }
    assert set(itertools.product([0, 14, 28], repeat=2)) <= lone
    assert sum("." in game.final[-1] and len(game.rounds) > 1 for game in games) > 100


def test_the_written_cases_catch_every_mistake(tmp_path, seed):
    assert command("cases", tmp_path / "new" / "tests", "--seed", seed)[:2] == (0, "")
    files = sorted((tmp_path / "new" / "tests").iterdir())
    assert [path.name for path in files] == [
        f"{k:03}.{e}" for k in range(1, 61) for e in ("in", "out")
    ]
    assert {validate._fault(path.read_bytes().decode()) for path in files[::2]} == {None}
    cases = [(fb.load(path)[0].board, path.with_suffix(".out").read_text()) for path in files[::2]]
    assert all(f"{fb.solution(*board.shape, board)}\n" == answer for board, answer in cases)
    for mistake in Mistake:
        assert any(mistake.value.answer(board) != int(answer) for board, answer in cases)
    sources = [source for source, _, _ in WRONG.values()]
    for source in sources + [changed('"."', repr(letter)) for letter in ascii_uppercase]:
        with pytest.raises((AssertionError, IndexError)):
            for board, answer in cases:
                assert function(source)(*board.shape, list(board)) == int(answer)


def test_written_cases_replace_nothing_without_force(tmp_path):
    (tmp_path / "002.ans").write_text("mine")
    words = ["cases", tmp_path, "--count", 2, "--ext", "ans"]
    status, _, message = command(*words)
    assert (status, "002.ans exists" in message) == (2, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("002.ans", "mine")]
    assert command(*words, "--force")[0] == 0
    assert [(tmp_path / name).read_text() for name in ("001.ans", "002.ans")] == ["14\n", "15\n"]


def test_a_failure_writes_no_case(tmp_path):
    (tmp_path / "030.in").mkdir()
    for words in ["--force"], ["--count", 0], ["--count", 99_999]:
        assert command("cases", tmp_path, *words)[0] == 2
    assert [path.name for path in tmp_path.iterdir()] == ["030.in"]


def test_an_empty_name_is_no_folder(tmp_path):
    assert (command("cases", "", cwd=tmp_path)[0], list(tmp_path.iterdir())) == (2, [])


@unix_only
@pytest.mark.parametrize(("event", "written"), [("open", 0), ("os.rename", 20)])
def test_sigterm_leaves_all_the_cases_or_none(tmp_path, event, written):
    script = f"""
        import itertools, os, signal
        from friends4block._cli import main
        calls = itertools.count()
        def hook(event, arguments):
            if event == {event!r} and str(arguments[0]).endswith(".part") and next(calls) == 5:
                os.kill(os.getpid(), signal.SIGTERM)
        sys.addaudithook(hook)
        sys.argv[1:] = ["cases", sys.argv[1], "--count", "10", "--force"]
        try:
            main()
        except SystemExit as ending:
            print(ending.code, len(os.listdir(sys.argv[2])))
    """
    assert python(script, tmp_path) == f"143 {written}"
