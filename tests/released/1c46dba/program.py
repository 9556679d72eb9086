"""Uses every public name, keyword, flag and exit status that this release added, in any folder."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import friends4block as fb
from friends4block import *  # noqa: F403

ROWS = ["CCBDE", "AAADE", "AAABF", "CCBBF"]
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
    "right.py": "from friends4block import solution",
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


def run(*words):
    done = subprocess.run([*COMMAND, *words], capture_output=True)
    return done.returncode, done.stdout.decode()


assert {"Grade", "grade"} <= {*globals()}

assert fb.solve_many([ROWS, ["AB"]], return_rounds=True) == ([14, 0], [2, 0])
answers, rounds = fb.solve_many(np.ones((3, 2, 2), "u1"), workers=2, return_rounds=True)
assert (answers.tolist(), rounds.tolist(), rounds.dtype) == ([4] * 3, [1] * 3, np.int64)
assert fb.solve_many(iter([ROWS]), progress=True, return_rounds=False) == [14]

fb.play(ROWS).save("still.svg", still=True)
assert "<animate" not in Path("still.svg").read_text()
raised(ValueError, fb.play(ROWS).save, "still.html", still=True)

report = fb.check("early.py", seed=0, timeout=9)
assert (report.ok, report.verdict, report.expected, report.actual) == (False, "wrong", 8, 4)
assert (report.round, report.grid) == (2, fb.play(report.board).rounds[1].before.rows)
assert isinstance(report.hint, str) and report.notes == () and report.tried > 1
assert isinstance(report.lines, tuple) and 1 <= len(report.lines) <= 3
report = fb.check("raises.py")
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

assert run("cases", "data", "--count", "1")[0] == 0
assert fb.grade(["right.py"], cases="data")[0][1:4] == ("passed", 1, 1)
assert run("show", "data/001.in", "-o", "b.svg", "--still") == (0, "")
assert run("show", "data/001.in", "--still")[0] == 2
assert run("grade", "right.py", "--tests", "data", "--workers", "2", "--timeout", "9")[0] == 0
assert [run("grade", name, "--tests", "data")[0] for name in ("early.py", "empty.py")] == [1, 1]
assert run("grade")[0] == run("grade", "right.py", "--tests", "nowhere")[0] == 2
status, text = run("grade", "right.py", "early.py", "--tests", "data", "--json")
right, wrong = map(json.loads, text.splitlines())
assert status == 1 and {*FIELDS} <= {*right}
assert [right[key] for key in FIELDS if key != "seconds"] == ["right.py", "passed", 1, 1, None, ""]
assert (wrong["verdict"], wrong["case"]) == ("wrong", {"board": ROWS, "answer": 14})

if os.name == "posix":
    Path("waits.py").write_text("import time\nopen('started', 'w')\ntime.sleep(99)")
    with subprocess.Popen([*COMMAND, "grade", "waits.py", "--timeout", "99"]) as process:
        while not Path("started").exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == 143
