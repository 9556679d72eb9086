"""Uses every public name, keyword, flag and exit status of this release. It runs in any folder."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np

import friends4block as fb
from friends4block import *  # noqa: F403

ROWS = ["CCBDE", "AAADE", "AAABF", "CCBBF"]
JUDGE = "\n".join(["4 5", *ROWS, ""]).encode()
COMMAND = [sys.executable, "-m", "friends4block"]


def raised(kind, work, *arguments):
    try:
        work(*arguments)
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


def run(*words, stdin=b"", **env):
    done = subprocess.run(
        [*COMMAND, *words], input=stdin, capture_output=True, env=os.environ | env
    )
    return done.returncode, done.stdout.decode()


names = "Board BoardError Case Game Report Round backend backends cases check load parse play"
assert {*names.split(), "reference", "solution", "solve_many"} <= {*globals()}
assert isinstance(fb.__version__, str)
assert fb.backend() in fb.backends()

assert fb.solution(m=4, n=5, board=ROWS) == 14
assert fb.solve_many(boards=iter([ROWS]), workers=-1, progress=True) == [14]
answers = fb.solve_many(np.ones((3, 2, 2), "u1"), workers=2)
assert (answers.dtype, answers.tolist()) == (np.int64, [4] * 3)
for name in "rotate_filter", "write_index", "mask_pull", "block_drop":
    assert getattr(fb.reference, name)(m=4, n=5, board=ROWS) == 14
error = raised(fb.BoardError, fb.solve_many, [ROWS, ["AAA", "AA@"]])
assert (isinstance(error, ValueError), error.index, error.row, error.column) == (True, 1, 1, 2)
raised(TypeError, fb.solution, 2, 2, "AAAA")

board = fb.Board(rows=ROWS)
assert (board.rows, board.shape, len(board), [*board]) == (tuple(ROWS), (4, 5), 4, ROWS)
assert (board[-1], board[:1], str(board)) == ("CCBBF", ("CCBDE",), "\n".join(ROWS))
assert {eval(repr(board))} == {board}

game = fb.play(board=board)
first = game.rounds[0]
assert isinstance(game, fb.Game) and isinstance(first, fb.Round)
assert (game.start, game.final, game.removed) == (first.before, game.rounds[-1].after, 14)
assert (first.cells[0], first.removed, len(game.rounds[1:])) == ((1, 0), 6, 1)
assert game == fb.Game(board=ROWS)
for shown in board, game, first, game.rounds[1:]:
    assert str(shown) and shown._repr_html_()
for name in "game.html", "game.svg":
    game.save(path=name)
    assert Path(name).read_bytes()
raised(ValueError, game.save, "game.png")

Path("a.in").write_bytes(JUDGE)
assert fb.load(path="a.in") == [fb.Case(board=board, answer=None)] == [fb.Case(board)]
assert fb.parse(text=f"assert solution(4, 5, {ROWS}) == 14") == [(board, 14)]
assert fb.cases.random(m=2, n=5, letters="ABC", seed=1).rows == ("ACCAB", "BBCAA")
assert len(fb.play(fb.cases.cascade(m=6, n=6)).rounds) == 8
suite = fb.cases.suite(seed=2)
assert suite[-1].answer == fb.solution(30, 30, suite[-1].board)

report = fb.check(solution=lambda m, n, board: 0, seed=1, timeout=9)
assert isinstance(report, fb.Report) and not report and not report.ok and report._repr_html_()
assert (report.board.shape, report.expected, report.actual) == ((2, 2), 4, 0)
assert report.tried == 1 and isinstance(report.hint, str | None)
Path("right.py").write_text("from friends4block import solution")
Path("wrong.py").write_text("def solution(m, n, board): return 4")
Path("empty.py").write_text("")
assert fb.check(Path("right.py"), seed=2).tried == len(suite)
raised(ValueError, fb.check, "empty.py")
raised(OSError, fb.check, "missing.py")

assert run("--version") == (0, f"friends4block {fb.__version__}\n")
assert run("--help")[0] == run("check", "--help")[0] == 0
assert run("solve", "a.in", "-", stdin=JUDGE, FRIENDS4BLOCK_BACKEND="portable") == (0, "14\n14\n")
assert run("solve", stdin=f"4 5 {ROWS} 13".encode()) == (1, "14\n")
assert run("solve", "missing")[0] == run("nothing")[0] == 2
assert run("show", "a.in", NO_COLOR="1")[0] == run("show", "-o", "b.svg", stdin=JUDGE)[0] == 0
assert run("show", "a.in", "--output", "b.html") == (0, "")
assert [run("validate", "a.in")[0], run("validate", stdin=b"1 1")[0]] == [0, 1]
assert [run("validate", "--kattis", stdin=data)[0] for data in (JUDGE, b"")] == [42, 43]
assert run("check", "right.py", "--seed", "1", "--timeout", "9")[0] == 0
assert [run("check", name)[0] for name in ("wrong.py", "empty.py")] == [1, 2]
assert run("check", "--command", "echo 5")[0] == 1
cases = ["cases", "data", "--seed", "1", "--count", "2", "--ext", "ans"]
assert [run(*cases)[0], run(*cases)[0], run(*cases, "--force")[0]] == [0, 2, 0]
assert sorted(os.listdir("data")) == ["001.ans", "001.in", "002.ans", "002.in"]
assert (Path("data/001.in").read_bytes(), Path("data/001.ans").read_bytes()) == (JUDGE, b"14\n")

if os.name == "posix":
    with subprocess.Popen([*COMMAND, "solve"], stdin=-1, stdout=-1) as process:
        process.stdout.close()
        process.stdin.write(JUDGE)
    assert process.returncode == 141
    with subprocess.Popen([*COMMAND, "solve"], stdin=-1, stdout=-1) as process:
        process.stdin.write(JUDGE * 100_000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert process.returncode == 130
