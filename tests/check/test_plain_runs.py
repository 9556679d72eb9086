"""A right solution gets full marks however it is written, and only its own code can earn them."""

import os
import textwrap
import warnings
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check.run import sweeper
from support.boards import KNOWN
from support.checking import check, few
from support.classes import save, zipped
from support.downloads import CALLS, CLASSES, COUNT, COUNT_JS, READS, RIGHT, TALLY, WRONG
from support.languages import CPP, JAVA, JS, TOOLS, notebook
from support.process import command, linux_only, need
from support.sweep import sweep
from support.wrong import edited

CASES = [fb.Case(fb.Board(rows), answer) for rows, answer in KNOWN]
SOLUTIONS = Path(__file__).with_name("solutions")
TOOL_FOR = {".java": TOOLS[JAVA], ".cpp": TOOLS[CPP], ".js": TOOLS[JS], ".mjs": TOOLS[JS]}

GRID_JAVA = edited(JAVA, "class Solution", "public class Grid", "solution", "count")
CALLS_JAVA = "class Solution { int solution(int m, int n, String[] b) { return new Grid().count(m, n, b); } }"
MAIN_JAVA = """public class Main { public static void main(String[] none) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int m = in.nextInt(), n = in.nextInt();
    String[] rows = new String[m];
    for (int y = 0; y < m; y++) rows[y] = in.next();
    System.out.println(new Grid().count(m, n, rows));
} }"""
GRID_CPP = edited(CPP, "solution", "play")
HEADER = "#include <string>\n#include <vector>\nint play(int, int, std::vector<std::string>);\n"
CALLS_CPP = "int solution(int m, int n, std::vector<std::string> b) { return play(m, n, b); }"
MAIN_CPP = """#include <iostream>
int main() { int m, n; std::cin >> m >> n; std::vector<std::string> b(m);
for (auto &row : b) std::cin >> row;
std::cout << play(m, n, b); }"""
CALLS_JS = "\nfunction solution(m, n, board) { return count(m, n, board); }\n"

# The first file of each is the solution.
AUTHORS = {
    "relative imports": {"hw/a.py": "from .grid import count\n" + CALLS, "hw/grid.py": COUNT},
    "%run and %cd": {
        "a.ipynb": notebook(
            "%run ./common.ipynb", "%cd lib", "from grid import count as real", CALLS
        ),
        "common.ipynb": notebook("def count(*given): return real(*given)"),
        "lib/grid.py": COUNT,
    },
    "a class by its full name": {
        "src/Solution.java": CALLS_JAVA.replace("Grid", "model.Grid"),
        "src/model/Grid.java": "package model;\n" + GRID_JAVA,
    },
    "a Maven resource": {
        "src/main/java/Solution.java": CALLS_JAVA.replace(
            "return ", 'if (getClass().getResource("/zero.txt") == null) return -1; return '
        ),
        "src/main/java/Grid.java": GRID_JAVA,
        "src/main/resources/zero.txt": "0",
    },
    "include and src": {
        "src/main.cpp": '#include "grid.h"\n' + MAIN_CPP,
        "src/grid.cpp": '#include "grid.h"\n' + GRID_CPP,
        "include/grid.h": HEADER,
    },
    "input chosen by the platform": {
        "a.js": COUNT_JS
        + """const from = process.platform === "none" ? "./input.txt" : 0;
        const [m, n, ...rows] = require("fs").readFileSync(from, "utf8").trim().split(/\\s+/);
        console.log(count(+m, +n, rows));""",
    },
    "data above it": {
        "src/a.py": "EMPTY = open('data/empty.txt').read()\n" + RIGHT.replace('"-"', "EMPTY"),
        "data/empty.txt": "-",
    },
    "a helper above it": {
        "src/a.py": "import sys\nsys.path.append('..')\nfrom grid import count\n" + CALLS,
        "grid.py": COUNT,
    },
    "a package with state": {
        "a.py": "from lib import count\n" + CALLS,
        "lib/__init__.py": "from .grid import count",
        "lib/grid.py": TALLY,
    },
    "a helper in CP949": {
        "a.py": "from grid import count\n" + CALLS,
        "grid.py": ("# -*- coding: cp949 -*-\n# 개수를 세는 함수\n" + COUNT).encode("cp949"),
    },
    "its own tests": {
        "a.py": RIGHT,
        "run.py": "from a import solution\n" + READS + "print(solution(m, n, board))",
    },
    "a file that must be new": {
        "a.py": COUNT + READS + "open('log', 'x').close()\nprint(count(m, n, board))"
    },
    "an answer at exit": {
        "a.py": COUNT + READS + "import atexit\natexit.register(print, count(m, n, board))"
    },
    "the name of a standard module": {
        "copy.py": "import dataclasses, copy\ncopy.copy(1)\n" + RIGHT
    },
    "a timing of itself": {
        "a.py": TALLY.replace("count", "solution")
        + "import timeit\ntimeit.timeit(lambda: solution(2, 2, ['AA', 'AA']), number=1)"
    },
    "a notebook that runs a file": {
        "a.ipynb": notebook("%run grid.py", CALLS),
        "grid.py": COUNT,
    },
    "a notebook that only writes its solution": {
        "a.ipynb": notebook("%%writefile answer.py\n" + RIGHT, "!python answer.py")
    },
    "a notebook that writes data": {
        "a.ipynb": notebook(
            "%%writefile zero.txt\n0",
            "%%capture\nZERO = %time int(open('zero.txt').read())",
            'if __name__ == "__main__":\n' + textwrap.indent(RIGHT.replace("= 0", "= ZERO"), " "),
        )
    },
    "a notebook that awaits": {
        "a.ipynb": notebook(
            "import asyncio\nZERO = await asyncio.sleep(0, 0)\nTEXT = '''\n%time'''\n!ls",
            RIGHT.replace("= 0", "= ZERO + len(TEXT) - 6"),
        )
    },
    "a required helper": {
        "a.js": "const { count } = require('./lib');" + CALLS_JS,
        "lib/index.js": COUNT_JS + "module.exports = { count };",
    },
    "a Java helper": {"Solution.java": CALLS_JAVA, "Grid.java": GRID_JAVA},
    "Java packages": {
        "src/app/Main.java": "package app;\nimport util.*;\n" + MAIN_JAVA,
        "src/util/Grid.java": "package util;\n" + GRID_JAVA,
    },
    "a C++ header and its file": {
        "a.cpp": '#include "grid.h"\n' + CALLS_CPP,
        "grid.h": HEADER,
        "grid.cpp": GRID_CPP,
    },
    "an included C++ file": {"a.cpp": '#include "grid.cpp"\n' + MAIN_CPP, "grid.cpp": GRID_CPP},
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (here := tmp_path / "a" / "here").mkdir(parents=True)
    monkeypatch.chdir(here)
    return here


def need_tools(names):
    for name in names:
        if tool := TOOL_FOR.get(Path(name).suffix):
            need(tool)


def files_here():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["right", "flat"])
def test_every_right_student_gets_one_row_with_full_marks(name):
    need_tools(CLASSES[name])
    save({"class.zip": zipped(CLASSES[name])})
    students = {path.split("/")[0] for path in CLASSES[name]}
    rows = fb.grade("class.zip", cases=CASES, workers=2)
    assert sorted(row.path.split("/")[1] for row in rows) == sorted(students)
    assert {(row.verdict, row.message) for row in rows} == {("passed", "")}


@pytest.mark.parametrize("author", AUTHORS)
@pytest.mark.parametrize("way", sweep(["in a folder", "loose"], lambda way: way == "loose"))
def test_a_solution_finds_its_own_files_and_leaves_them_alone(author, way):
    files = AUTHORS[author]
    need_tools(files)
    save({f"class/kim/{name}": text for name, text in files.items()} | {"class/lee/a.py": RIGHT})
    before = files_here()
    main = os.path.join("class", "kim", *next(iter(files)).split("/"))
    rows = fb.grade(main if way == "loose" else "class", cases=CASES)
    assert [row[:2] + row[6:] for row in rows if "lee" not in row.path] == [(main, "passed", "")]
    assert files_here() == before


def test_nobody_elses_files_are_found():
    borrows = "from lee import solution"
    peeks = "EMPTY = open('../lee/empty.txt').read()\n" + RIGHT.replace('"-"', "EMPTY")
    save({"flat/kim.py": borrows, "flat/lee.py": RIGHT})
    save({"class/kim/a.py": peeks, "class/lee/a.py": RIGHT, "class/lee/empty.txt": "-"})
    assert [row.verdict for row in fb.grade("flat", cases=CASES)] == ["error", "passed"]
    assert [row.passed for row in fb.grade("class", cases=CASES)] == [0, len(CASES)]


def test_a_loose_helper_is_no_student():
    save({"flat/kim.py": "from grid import count\n" + CALLS, "flat/grid.py": COUNT})
    save({"flat/lee.py": RIGHT})
    rows = fb.grade("flat", cases=CASES)
    assert [(Path(row.path).name, row.verdict) for row in rows] == [
        ("kim.py", "passed"),
        ("lee.py", "passed"),
    ]


def test_a_notebook_neither_runs_the_shell_nor_writes_a_real_file(folder):
    cells = [f"!touch {folder}/a", f"%%bash\ntouch {folder}/b", f"%%writefile {folder}/c\nx"]
    cells += ["%%writefile ../../d\nx", "%%writefile notes.txt\nx", f"%sx touch {folder}/e"]
    save({"a.ipynb": notebook(*cells, RIGHT), "notes.txt": "mine"})
    before = files_here()
    assert check("a.ipynb", few(4))
    assert (files_here(), sorted(os.listdir(folder.parents[1]))) == (before, ["a"])


@pytest.mark.parametrize("student", ["fileinput/a.py", "logging/a.py", "callback/a.js"])
def test_check_fails_no_program_for_a_gap_in_a_shortcut(student):
    need_tools([student])
    save({student: CLASSES["right"][student]})
    assert check(student, CASES, timeout=1).verdict == "passed"


def test_a_wrong_program_with_such_a_gap_gets_a_board_that_it_really_fails(brief, unexplained):
    program = CLASSES["right"]["logging/a.py"].replace("answer += ", "answer = ")
    save({"a.py": program})
    report = check("a.py", CASES)
    assert (report.verdict, report.board.shape, report.actual) == ("wrong", (4, 2), 4)


def test_a_pass_that_needs_earlier_calls_earns_no_mark():
    save(
        {
            "a.py": "calls = []\ndef solution(m, n, board):\n    calls.append(4)\n    return sum(calls)"
        }
    )
    boards = ["AA"] * 2, ["AA"] * 4, ["AA"] * 2
    (row,) = fb.grade("a.py", cases=[fb.Case(fb.Board(rows)) for rows in boards])
    assert (row.passed, row.message) == (2, "case 2: expected 8, got 4")


@pytest.mark.parametrize(
    "later",
    [
        "from friends4block import solution, solve_many",
        "from friends4block import *",
        "import friends4block as fb\nsolution = fb.reference.mask_pull",
    ],
)
def test_importing_ours_does_not_replace_the_files_own(later):
    save({"a.ipynb": notebook(WRONG, later), "b.py": WRONG + later})
    assert [row.verdict for row in fb.grade(["a.ipynb", "b.py"], cases=CASES)] == ["wrong"] * 2


@pytest.mark.parametrize(
    "source",
    [
        "from friends4block import solution",
        "from friends4block.reference import rotate_filter as solution",
    ],
)
def test_a_file_that_only_imports_ours_is_an_error_or_gets_a_note(source):
    save({"a.py": source})
    (row,) = fb.grade("a.py", cases=CASES)
    assert (row.verdict, "no solution of its own" in row.message) == ("error", True)
    report = check("a.py", CASES)
    assert (report.ok, "no solution of its own" in report.notes[0]) == (True, True)


def test_colour_that_is_forced_on_us_is_not_forced_on_a_program():
    need("node")
    # With `readSync`, only a plain run gives it its input.
    reads = 'require("fs").readFileSync(0, "utf8")'
    plainly = (
        '((data) => data.toString("utf8", 0, require("fs").readSync(0, data)))(Buffer.alloc(999))'
    )
    program = (SOLUTIONS / "logs-a-number.js").read_text()
    save({"a.js": program, "b.js": edited(program, reads, plainly)})
    assert command("cases", "tests", "--count", 3)[0] == 0
    assert command("grade", "a.js", "b.js", "--tests", "tests", env={"FORCE_COLOR": "1"})[0] == 0


def test_typescript_is_told_to_use_a_command():
    status, _, message = command("check", SOLUTIONS / "stub.ts")
    assert (status, "TypeScript, which needs --command" in message) == (2, True)


def test_a_long_file_is_parsed():
    need("node")
    save({"a.js": "\n" * 300 + JS + "console.log(1);\n" * 300})
    assert fb.grade("a.js", cases=CASES)[0].verdict == "passed"


def test_workers_leave_the_callers_warnings_as_they_were():
    save({f"class/{k}.py": "x = '\\d' is 1\n" * 50 + RIGHT for k in range(12)})
    filters = list(warnings.filters)
    assert {row.verdict for row in fb.grade("class", cases=CASES[:1], workers=6)} == {"passed"}
    assert warnings.filters == filters


@linux_only
def test_no_process_is_looked_up_by_an_id_that_may_be_anothers(monkeypatch):
    looked_up = []

    def family(leader):
        looked_up.append(Path(f"/proc/{leader}").exists())
        return real_family(leader)

    real_family = sweeper.family
    monkeypatch.setattr(sweeper, "family", family)
    save({"a.py": "input()\nprint(0)", "b.py": "import os\nsolution = lambda *_: os._exit(1)"})
    fb.grade(["a.py", "b.py"], cases=CASES[:2])
    assert looked_up and all(looked_up)


def test_what_a_program_prints_as_it_exits_counts(tmp_path):
    (tmp_path / "a.py").write_text(
        "import atexit\natexit.register(print, 'done')\n" + COUNT + READS
    )
    assert fb.grade([tmp_path / "a.py"], cases=CASES)[0].verdict == "type"


def test_a_file_too_large_to_copy_cannot_be_overwritten_either():
    save({"a.py": "open('big.log', 'w').close()\n" + RIGHT, "big.log": bytes(17 << 20)})
    assert fb.grade("a.py", cases=CASES)[0].verdict == "passed"
    assert os.path.getsize("big.log") == 17 << 20
