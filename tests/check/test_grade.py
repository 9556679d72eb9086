"""`grade`: many files, every case, fresh state, and a row whatever happens."""

import json
import pickle
import sys

import pytest

import friends4block as fb
from support.boards import FIRST, KNOWN
from support.languages import JAVA, JS, SOURCES, TOOLS
from support.process import command, need, unix_only
from support.terminal import on_a_terminal
from support.wrong import RIGHT, changed

CASES = [fb.Case(fb.Board(rows), answer) for rows, answer in KNOWN]
CLASS = {
    "right.py": (RIGHT, "passed", 9),
    "state.py": (changed("    total = 0", "    global total", before="total = 0\n"), "passed", 9),
    "borrows from another.py": ("from state import solution", "error", 0),
    "blocks an import.py": ("import sys; sys.modules['x'] = None\n" + RIGHT, "passed", 9),
    "letter.py": (changed('"."', '"X"'), "wrong", 8),
    "hangs.py": (changed("    total = 0", "    total = 0\n    while m == 6: pass"), "timeout", 8),
    "exits.py": (
        changed("    total = 0", "    total = __import__('os')._exit(1) if m == 4 else 0"),
        "crash",
        7,
    ),
    "raises.py": (changed("range(n):", "range(n + 1):"), "exception", 0),
    "syntax.py": ("def solution(:", "error", 0),
    "imports.py": ("from collection import deque\n" + RIGHT, "error", 0),
    "missing.py": (None, "error", 0),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name, (source, _, _) in CLASS.items():
        if source:
            (tmp_path / name).write_text(source)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("workers", [1, 3])
def test_every_file_gets_its_row_in_order(folder, workers):
    grades = fb.grade(CLASS, cases=CASES, workers=workers, timeout=1)
    assert [row[:4] for row in grades] == [(name, *CLASS[name][1:], 9) for name in CLASS]
    rows = {row.path: row for row in grades}
    assert rows["right.py"][5:] == (None, "")
    assert rows["letter.py"][5:] == (CASES[2], "case 3: expected 4, got 0")
    assert rows["raises.py"].message.endswith("IndexError: list index out of range at line 17")
    assert rows["hangs.py"].seconds >= 1
    assert "at line 1" in rows["imports.py"].message
    assert pickle.loads(pickle.dumps(grades)) == grades
    assert b"friends4block._" not in pickle.dumps(grades)


SLOW_DISK = """import sys, time
class Disk:
    def find_spec(*_):
        sys.meta_path.remove(Disk)
        time.sleep(1.2)
for name in "json", "numbers", "traceback":
    sys.modules.pop(name, None)
sys.meta_path.insert(0, Disk)
"""


@pytest.mark.parametrize(
    ("result", "verdict"),
    [("board[9]", "exception"), ("None", "none"), ("4.0", "passed"), ("10**200", "type")],
)
def test_the_time_to_describe_a_result_is_not_the_solutions(folder, result, verdict):
    (folder / "mine.py").write_text(f"{SLOW_DISK}def solution(m, n, board): return {result}")
    (row,) = fb.grade("mine.py", cases=[fb.Case(fb.Board(["AA", "AA"]), 4)], timeout=1)
    assert row.verdict == verdict
    assert row.seconds < 1.2


def test_a_result_that_never_finishes_describing_itself(folder, monkeypatch):
    monkeypatch.setattr("friends4block._check.run.harnessed._SECONDS_TO_DESCRIBE", 1)
    endless = "class Endless:\n    def __repr__(self):\n        while True: pass\n"
    (folder / "mine.py").write_text(f"{endless}def solution(m, n, board): return Endless()")
    assert fb.grade("mine.py", cases=CASES[:1], timeout=1)[0].verdict == "timeout"


WRAPPED = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.%s, encoding='utf-8')\n"
HABITS = {
    "wraps its output": (WRAPPED % "buffer", "print(m) or 0"),
    "detaches its output": (WRAPPED % "detach()", "print(m) or 0"),
    "a class with a demo": (
        "class G:\n    zero = 0\n    def demo(self): solution()\ng = G()\n",
        "g.zero",
    ),
    "a guard with an else": ("if __name__ == '__main__': solution()\nelse: ZERO = 0\n", "ZERO"),
    "input, and its use": ("def read(): return input()\na = read()\nb = a.split()\n", "0"),
    "input through a file of its own": ("data = open(0).read()\n", "0"),
    "a folder of its own computer": ("import os\nos.chdir('D:/nowhere')\n", "0"),
    "state in a package": (
        "from helpers import kept\n",
        "kept.calls.append(1) or len(kept.calls) - 1",
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_habits_that_a_judge_accepts(folder, habit):
    (folder / "helpers").mkdir()
    (folder / "helpers" / "__init__.py").touch()
    (folder / "helpers" / "kept.py").write_text("calls = []")
    before, zero = HABITS[habit]
    (folder / "mine.py").write_text(changed("total = 0", f"total = {zero}", before=before))
    assert fb.grade("mine.py", cases=CASES)[0][1:3] == ("passed", 9)


def test_the_command_prints_a_table_or_json(folder):
    status, text, message = command("grade", "right.py", "letter.py", "syntax.py")
    rows = [line.split()[:3] for line in text.splitlines()]
    assert (status, message, rows[:2]) == (
        1,
        "",
        [["file", "verdict", "passed"], ["right.py", "passed", "60/60"]],
    )
    assert [row[1] for row in rows[2:]] == ["wrong", "error"]
    assert command("grade", "right.py", "state.py", "--workers", "-1")[0] == 0
    _, text, _ = command("grade", "right.py", "letter.py", "--json")
    right, wrong = map(json.loads, text.splitlines())
    assert (tuple(right), right["case"]) == ((*fb.Grade._fields, "student", "cases"), None)
    assert (right["student"], wrong["cases"].count("passed")) == ("right", wrong["passed"])
    assert fb.solve_many([wrong["case"]["board"]]) == [wrong["case"]["answer"]]


def test_a_judges_own_tests(folder):
    (folder / "data" / "secret").mkdir(parents=True)
    for name, rows, answer in (
        ("2.out", ["XX"] * 2, "4"),
        ("10.ans", ["XX"] * 3, "6\r\n"),
        ("secret/1.ans", FIRST, "14\n"),
    ):
        (folder / "data" / name).write_text(answer, "utf-16")
        (folder / "data" / name).with_suffix(".in").write_text(
            "{} {}\n{}".format(*fb.Board(rows).shape, fb.Board(rows))
        )
    (row,) = fb.grade(["letter.py"], cases="data")
    assert (row.passed, row.total, row.message.endswith("2.in: expected 4, got 0")) == (1, 3, True)
    for name, text, words in [
        ("2.out", "5", "2.out: the stated answer is 5, but the right one is 4"),
        ("2.out", "four", "2.out must hold one number"),
        ("1.in", "2 2\nAA\nAA", "1.in has no .out or .ans"),
        ("0.in", "2 2\nAA\nA", "0.in: line 3 is one cell short"),
    ]:
        (folder / "data" / name).write_text(text)
        status, shown, message = command("grade", "right.py", "--tests", "data")
        assert (status, shown, words in message) == (2, "", True)
    for tests in "nowhere", "right.py", folder / "empty":
        (folder / "empty").mkdir(exist_ok=True)
        assert command("grade", "right.py", "--tests", tests)[:2] == (2, "")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"cases": [fb.Case(fb.Board(FIRST), 13)]}, ValueError),
        ({"cases": [FIRST]}, TypeError),
        ({"cases": []}, ValueError),
        ({"workers": 0}, ValueError),
        ({"workers": "2"}, TypeError),
        ({"timeout": 0}, ValueError),
    ],
)
def test_wrong_arguments(folder, options, error):
    with pytest.raises(error):
        fb.grade(["right.py"], **{"cases": CASES, **options})


@unix_only
@pytest.mark.parametrize("name", ["grade", "check"])
def test_a_bar_shows_while_the_first_board_still_runs(folder, name):
    (folder / "slow.py").write_text(
        f"import os, time\ndef solution(m, n, board):\n    os.chdir({str(folder)!r})\n"
        "    if not os.path.exists('slept'): time.sleep(1.5); os.mkdir('slept')\n"
        "    return -1"
    )
    assert " 0/" in on_a_terminal(name, "slow.py")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import time; time.sleep(0.4)\n" + RIGHT),
        ("a.py", "import time, threading as t; t.Timer(9, int).start(); time.sleep(0.4)\n" + RIGHT),
        ("a.js", "for (const end = Date.now() + 400; Date.now() < end; );\n" + JS),
        (
            "a.java",
            JAVA.replace(
                "char[][] grid;",
                "char[][] grid; static long end = System.nanoTime() + 400000000;"
                "static { while (System.nanoTime() < end); }",
            ),
        ),
    ],
    ids=["Python", "Python with a thread", "JavaScript", "Java"],
)
def test_loading_is_not_billed_to_a_case(folder, name, source):
    need({"a.js": "node", "a.java": "javac"}.get(name, sys.executable))
    (folder / name).write_text(source)
    assert fb.grade(name, cases=CASES[:3], timeout=0.3)[0][1:3] == ("passed", 3)


@pytest.mark.parametrize("suffix", [".py", ".java", ".cpp", ".js"])
def test_empty_boards_and_cells_beyond_ascii_are_served(folder, suffix):
    source = SOURCES.get(suffix, RIGHT)
    need(TOOLS.get(source, sys.executable))
    (folder / f"a{suffix}").write_text(source)
    boards = [[], ["가가A", "가가A", "나AA"], ["", ""], ["🍎🍎", "🍎🍎"], FIRST]
    cases = [fb.Case(fb.Board(rows)) for rows in boards]
    assert fb.grade(f"a{suffix}", cases=cases)[0][1:4] == ("passed", 5, 5)


def test_a_case_that_a_language_cannot_be_given_is_refused_by_name(folder):
    wide = fb.Case(fb.Board(["".join(chr(0xAC00 + k) for k in range(63))]))
    assert fb.grade("right.py", cases=[wide])[0].verdict == "passed"
    with pytest.raises(ValueError, match="case 2 has too many kinds of block"):
        fb.grade(["right.py", "a.cpp"], cases=[CASES[0], wide])


def test_timeouts_on_hard_cases_leave_an_easier_one_its_full_time(tmp_path):
    waits = "    time.sleep(99 if m > 2 else 0.5)\n    total = 0"
    (tmp_path / "slow.py").write_text("import time\n" + changed("    total = 0", waits))
    hard, easy = fb.Case(fb.cases.cascade(12, 12)), fb.Case(fb.Board(["AA", "AA"]))
    (row,) = fb.grade(tmp_path / "slow.py", cases=[hard, hard, hard, easy], timeout=1)
    assert (row.verdict, row.passed) == ("timeout", 1)


def test_after_three_timeouts_the_limit_is_short_and_other_marks_are_kept(folder):
    hang, fine = fb.Case(fb.Board(["AA"] * 6)), fb.Case(fb.cases.cascade(12, 12))
    (row,) = fb.grade("hangs.py", cases=[hang, fine] * 4, timeout=1)
    assert (row.verdict, row.passed) == ("timeout", 4)
    assert row.message.endswith("(after 3 timeouts, harder cases had a short limit)")
    assert "short" not in fb.grade("hangs.py", cases=[hang, fine], timeout=0.5)[0].message
