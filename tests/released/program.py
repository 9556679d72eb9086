"""Uses every public name, keyword, flag and exit status that the manual shows, in any folder."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import numpy as np

import friends4block as fb
from friends4block import *  # noqa: F403

ROWS = ["CCBDE", "AAADE", "AAABF", "CCBBF"]
JUDGE = "\n".join(["4 5", *ROWS, ""]).encode()
COMMAND = [sys.executable, "-m", "friends4block"]
FIELDS = ("path", "verdict", "passed", "total", "seconds", "case", "message")
ONE_ROUND = """\
def solution(m, n, board):
    grid, total = [list(row) for row in board], 0
    while True:
        gone = set()
        for y in range(m - 1):
            for x in range(n - 1):
                if "." != grid[y][x] == grid[y][x + 1] == grid[y + 1][x] == grid[y + 1][x + 1]:
                    gone |= {(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)}
        if not gone or total:
            return total
        total += len(gone)
        for x in range(n):
            kept = [grid[y][x] for y in range(m) if (y, x) not in gone]
            for y, cell in enumerate(["."] * (m - len(kept)) + kept):
                grid[y][x] = cell
"""
FILES = {
    "right.py": ONE_ROUND.replace(" or total", ""),
    "early.py": ONE_ROUND,
    "raises.py": "def solution(m, n, board):\n    return board[m]\nprint(1 / 0)",
    "none.py": "def solution(m, n, board): pass",
    "type.py": "def solution(m, n, board): return '14'",
    "exits.py": "import os\ndef solution(m, n, board): os._exit(3)",
    "hangs.py": "def solution(m, n, board):\n    while True: pass",
    "empty.py": "",
    "A.java": "class Solution { int solution(int m, int n, String[] board) { return 14; } }",
    "a.cpp": "#include <bits/stdc++.h>\nint solution(int, int, std::vector<std::string>) { return 14; }",  # noqa: E501
    "a.js": "function solution(m, n, board) { return 14; }",
}
for name, text in FILES.items():
    Path(name).write_text(text)


def raised(kind, work, *arguments, **options):
    try:
        work(*arguments, **options)
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


def run(*words, stdin=b"", **env):
    done = subprocess.run(
        [*COMMAND, *words], input=stdin, capture_output=True, env=os.environ | env
    )
    return done.returncode, done.stdout.decode()


names = "Board BoardError Case Game Report Round backend backends cases check load parse play"
assert {*names.split(), "Grade", "grade"} <= {*globals()}
assert {"reference", "solution", "solve_many"} <= {*globals()}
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
Path("wrong.py").write_text("def solution(m, n, board): return 4")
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

assert fb.solve_many([ROWS, ["AB"]], return_rounds=True) == ([14, 0], [2, 0])
answers, rounds = fb.solve_many(np.ones((3, 2, 2), "u1"), workers=2, return_rounds=True)
assert (answers.tolist(), rounds.tolist(), rounds.dtype) == ([4] * 3, [1] * 3, np.int64)
assert fb.solve_many(iter([ROWS]), progress=True, return_rounds=False) == [14]

fb.play(ROWS).save("still.svg", still=True)
assert "<animate" not in Path("still.svg").read_text()
raised(ValueError, fb.play(ROWS).save, "still.html", still=True)

report = fb.check("early.py", seed=0, timeout=9, fix=True, lang="en")
assert (report.ok, report.verdict, report.expected, report.actual) == (False, "wrong", 8, 4)
assert (report.round, report.grid) == (2, fb.play(report.board).rounds[1].before.rows)
assert isinstance(report.hint, str) and report.notes == () and report.tried > 1
assert isinstance(report.lines, tuple) and 1 <= len(report.lines) <= 3
assert "+        if not gone:" in report.fix.splitlines()
report = fb.check("raises.py", fix=False, lang="ko")
assert report.fix is None and str(report).startswith("FAILED: ") and "풀이" in str(report)
assert (report.verdict, report.lines, report.round, report.grid) == ("exception", (2,), None, None)
assert report.actual.startswith("IndexError") and isinstance(report.notes[0], str)
report = fb.check("right.py")
assert (report.verdict, report.lines, report.notes, report.board) == ("passed", (), (), None)

case = fb.Case(fb.Board(ROWS), 14)
verdicts = ["passed", "wrong", "exception", "none", "type", "crash", "timeout", "error"]
grades = fb.grade(paths=[*FILES][:8], cases=[case], workers=-1, timeout=2)
assert [row.verdict for row in grades] == verdicts and fb.Grade._fields == FIELDS
path, verdict, passed, total, seconds, failed, message = grades[1]
assert (path, verdict, passed, total, failed) == ("early.py", "wrong", 0, 1, case)
assert isinstance(seconds, float) and message and fb.Grade(*grades[1]) == grades[1]
assert (grades[0].case, grades[0].message) == (None, "")
assert fb.grade(Path("right.py"))[0][:4] == ("right.py", "passed", 60, 60)
assert fb.grade(["missing.py"], cases=[case])[0].verdict == "error"
raised(ValueError, fb.grade, ["right.py"], cases=[fb.Case(case.board, 13)])
for name, tool in ("A.java", "javac"), ("a.cpp", "g++"), ("a.js", "node"):
    verdict = "passed" if shutil.which(tool) else "error"
    assert fb.grade([name], cases=[case], timeout=60)[0].verdict == verdict

assert run("cases", "tests", "--count", "1")[0] == 0
assert fb.grade(["right.py"], cases="tests")[0][1:4] == ("passed", 1, 1)
assert run("show", "tests/001.in", "-o", "b.svg", "--still") == (0, "")
assert run("show", "tests/001.in", "--still")[0] == 2
assert run("grade", "right.py", "--tests", "tests", "--workers", "2", "--timeout", "9")[0] == 0
assert [run("grade", name, "--tests", "tests")[0] for name in ("early.py", "empty.py")] == [1, 1]
assert run("grade")[0] == run("grade", "right.py", "--tests", "nowhere")[0] == 2
status, text = run("grade", "right.py", "early.py", "--tests", "tests", "--json")
right, wrong = map(json.loads, text.splitlines())
assert status == 1 and {*FIELDS} <= {*right}
assert [right[key] for key in FIELDS if key != "seconds"] == ["right.py", "passed", 1, 1, None, ""]
assert (wrong["verdict"], wrong["case"]) == ("wrong", {"board": ROWS, "answer": 14})

if os.name == "posix":
    started = Path("started").resolve()
    Path("waits.py").write_text(f"import time\nopen({str(started)!r}, 'w')\ntime.sleep(99)")
    with subprocess.Popen([*COMMAND, "grade", "waits.py", "--timeout", "99"]) as process:
        while not started.exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == 143

with zipfile.ZipFile("class.zip", "w") as archive:
    archive.write("right.py", "hw/s1/a.py")
    archive.write("early.py", "hw/s2/a.py")
rows = fb.grade(["class.zip"], cases=[case], lang="ko")
assert [row[:2] for row in rows] == [
    ("class.zip/hw/s1/a.py", "passed"),
    ("class.zip/hw/s2/a.py", "wrong"),
]
options = ["--csv", "marks.csv", "--reports", "out", "--no-fix", "--lang", "ko", "--json"]
status, text = run("grade", "class.zip", "--tests", "tests", *options)
objects = [json.loads(line) for line in text.splitlines()]
assert [(row["student"], row["cases"]) for row in objects] == [
    ("s1", ["passed"]),
    ("s2", ["wrong"]),
]
with open("marks.csv", encoding="utf-8-sig", newline="") as sheet:
    columns, *marks = csv.reader(sheet)
assert columns[:6] == ["student", "file", "verdict", "passed", "total", "first failure"]
assert marks[0] == ["s1", "class.zip/hw/s1/a.py", "passed", "1", "1", "", "passed"]
assert (status, sorted(os.listdir("out"))) == (1, ["index.html", "s2_a.py.html"])
assert run("check", "early.py", "--no-fix", "--lang", "ko")[0] == 1

record = {"id": 7, "board": ROWS, "expected": 14, "output": 0}
status, text = run("solve", "--json", stdin=json.dumps(record).encode())
regraded = json.loads(text)
assert [regraded[key] for key in ("line", "id", "answer", "stated", "given")] == [1, 7, 14, 14, 0]
assert status == 0 and "file" in regraded
status, text = run("solve", "--json", stdin=b'{"board": ["AA", "A"]}')
assert status == 2 and "error" in json.loads(text)
