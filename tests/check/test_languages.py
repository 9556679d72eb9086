"""Java, C++ and JavaScript files are checked as they are, with real compilers."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check.languages import cpp, java, js
from support.boards import KNOWN
from support.checking import check, few, flat
from support.languages import CPP, JAVA, JS, SOURCES, TOOLS
from support.process import command, linux_only, need
from support.sweep import sweep
from support.wrong import edited

CASES = [fb.Case(fb.Board(rows), answer) for rows, answer in KNOWN]
ONE_ROUND = {
    JAVA: ("total += marked.size();", "if (total == 0) total += marked.size();"),
    CPP: ("before != total;", "before < 0;"),
    JS: ("total += marked.size;", "total ||= marked.size;"),
}


@pytest.fixture
def write(tmp_path):
    def write(name, *pairs, before="", after="", encoding="utf-8"):
        source = SOURCES[Path(name).suffix]
        need(TOOLS[source])
        text = before + edited(source, *pairs) + after
        (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
        return tmp_path / name

    yield write
    assert all(path.suffix in SOURCES for path in tmp_path.iterdir()), "nothing is left beside it"


def line_of(path, words):
    lines = path.read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if words in line)


@pytest.mark.parametrize("name", ["Solution.java", "mine.cpp", "mine.js"])
def test_a_right_file_passes_and_a_wrong_one_gets_a_hint_and_its_own_line_to_paste(
    brief, write, name
):
    report = fb.check(write(name))
    assert (report.verdict, report.tried, report.notes) == ("passed", len(fb.cases.suite()), ())
    report = check(write(name, *ONE_ROUND[SOURCES[Path(name).suffix]]))
    assert (report.verdict, report.board.shape, report.expected, report.actual) == (
        "wrong",
        (4, 2),
        8,
        4,
    )
    assert "after round 1" in report.hint
    (pasted,) = re.findall(r"^ *(\S.*solution\(4, 2, .*)", str(report), re.MULTILINE)
    rows = ", ".join(f'"{row}"' for row in report.board)
    assert (
        pasted
        == {
            "Solution.java": f"System.out.println(new Solution().solution(4, 2, new String[] {{{rows}}})); // should be 8",
            "mine.cpp": f"assert(solution(4, 2, {{{rows}}}) == 8);",
            "mine.js": f"console.assert(solution(4, 2, [{rows}]) === 8);",
        }[name]
    )


DEMO_MAIN = "public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextInt()); }"
NESTED = (
    "package 카카오.y2018;\nimport java.util.*;\npublic class 프렌즈4블록 { %s class Solution {"
)
SHAPES = {
    "a Korean class in a package.java": {
        "pairs": ["class Solution {", f"public final class 프렌즈4블록 {{ // 풀이\n{DEMO_MAIN}"],
        "before": "package programmers.level2;\n",
        "encoding": "cp949",
    },
    "nested.java": {
        "pairs": ["import java.util.*;", "", "class Solution {", NESTED % "static"],
        "after": "}",
    },
    "inner.java": {
        "pairs": ["import java.util.*;", "", "class Solution {", NESTED % "private"],
        "after": "}",
    },
    "static, with prints.java": {
        "pairs": [
            *["char[][] grid", "static char[][] grid", "public int", "private static int"],
            *["int total = 0;", 'int total = 0; System.out.print("\\036[" + m);'],
        ],
        "after": "interface Other { int solution(int m, int n, String[] board); } class Point {}",
        "encoding": "utf-8-sig",
    },
    "its own main.cpp": {
        "pairs": [
            "int total = 0;",
            'int total = 0; cout << "\\036[" << m << endl; printf("풀이");',
        ],
        "before": "#include <bits/stdc++.h>\n",
        "after": 'int first = scanf("%*d");\nint main() { int m; cin >> m; while (true); }',
        "encoding": "cp949",
    },
    "macros and globals.cc": {
        "pairs": [
            "using namespace std;",
            "using namespace std;\n#define int long long\nint dup, read[9], pipe;",
            "vector<string> board",
            "vector<string> &board",
        ],
        "after": "#define board 1\nsigned main() {}\n// no line ending",
    },
    "an arrow, with demos.js": {
        "pairs": [
            "function solution(m, n, board) {",
            "const solution = (m, n, board) => { console.log(board);",
        ],
        "before": 'const input = require("fs").readFileSync(0, "utf8");\n',
        "after": "console.log(\n  solution(1, 2, 3)\n);\ntest('it', () => {});\nconst x = solution();",
        "encoding": "utf-16",
    },
    "globals that a demo would leave.js": {
        "pairs": [
            "let total = 0;",
            "total = globalThis.total ?? 0; process.stdout.write('\\x1e[');",
        ],
        "before": '#!/usr/bin/env node\nconsole.log(solution(2, 2, ["AA", "AA"]));\n',
        "after": "process.exit(1);",
    },
    "a module.mjs": {
        "pairs": ["function solution", "export default function solution"],
        "before": 'import assert from "node:assert";\nimport { inspect as show } from "util";\n',
        "after": 'export { solution };\nassert.equal(solution(2, 2, ["AA", "AA"]), 4, show(1));',
    },
    "an inner helper, and input.js": {
        "pairs": ["let total = 0;", "function solution() { return 0; } let total = solution();"],
        "before": 'import "os";\nconst module = 1;\n',
        "after": 'const a = require("fs").readFileSync(0, "utf8").split("\\n");\nconst b = a[1].trim();',
    },
    "exports.cjs": {
        "pairs": [],
        "before": '"use strict";\n',
        "after": "module.exports = { solution };",
    },
}


@pytest.mark.parametrize(
    "name", sweep(SHAPES, lambda name: "js" in name or "encoding" in SHAPES[name])
)
def test_files_work_as_they_are(write, name):
    shape = dict(SHAPES[name])
    pairs, wrong = shape.pop("pairs"), ONE_ROUND[SOURCES[Path(name).suffix]]
    files = [write(name, *pairs, **shape), write(f"wrong {name}", *pairs, *wrong, **shape)]
    right, wrong = fb.grade(files, cases=CASES, workers=2)
    assert (right.verdict, right.message) == ("passed", "")
    assert (wrong.verdict, wrong.case) == ("wrong", CASES[0])


@pytest.mark.parametrize(
    ("name", "old", "new", "verdict", "words"),
    sweep(
        [
            (
                "a.java",
                "x + 1 < n",
                "x < n",
                "exception",
                "ArrayIndexOutOfBoundsException: Index 2",
            ),
            ("a.js", "x + 1 < n", "x < n", "exception", "TypeError: Cannot read"),
            ("a.cpp", "x + 1 < n", "x < n", "crash", "out of bounds for a vector"),
            ("a.cpp", "board[y][x]", "board.at(x).at(y)", "exception", "std::out_of_range"),
            (
                "a.cpp",
                "    return left[y] ==",
                "    bool same = left[y] ==",
                "crash",
                "without returning",
            ),
        ],
        lambda row: row[1] == "x + 1 < n",
    ),
)
def test_exceptions_and_crashes_show_the_line(
    brief, no_hints, write, name, old, new, verdict, words
):
    if name == "a.cpp" and sys.platform == "win32":
        pytest.skip("MinGW has no sanitizers")
    path = write(name, old, new)
    report = fb.check(path, fix=False)
    blamed = {"a.java": "c != '.'", "a.js": "=== right[y]"}.get(name) or {
        "x + 1 < n": "&right = columns",
        "board[y][x]": "board.at",
    }.get(old, "bool square")
    assert (report.verdict, report.lines[-1]) == (verdict, line_of(path, blamed))
    assert words in flat(report)
    assert blamed in str(report)
    assert "it printed" not in str(report)


@pytest.mark.parametrize(
    ("name", "pairs"),
    [
        ("a.java", ["int total = 0;", "", "char[][] grid;", "char[][] grid; static int total;"]),
        ("a.cpp", ["int total = 0;", "static int total = 0;"]),
        ("a.js", ["let total = 0;", "", "function solution", "let total = 0; function solution"]),
    ],
)
def test_state_does_not_hide_a_bug(brief, unexplained, write, name, pairs):
    cases = [*few(6)[::4], fb.Case(fb.Board(["AA", "BB", "BB", "AA"]), 8)]
    report = check(write(name, *pairs), cases)
    assert (report.verdict, report.board, report.tried) == ("state", None, len(cases))
    assert "only when it is called more than once" in report.notes[0]
    assert "in `total`" in report.hint
    assert report.lines == (line_of(write(name, *pairs), pairs[-1]),)
    report = check(write(name, *pairs, *ONE_ROUND[SOURCES[Path(name).suffix]]), cases)
    assert (report.verdict, report.expected, report.actual) == ("wrong", 8, 4)
    assert "keeps state" in report.notes[0]


@pytest.mark.parametrize(
    ("name", "misdeed", "verdict"),
    sweep(
        [
            ("a.java", "while (m > 0) System.out.println(m);", "timeout"),
            ("a.java", "System.exit(0);", "crash"),
            (
                "a.java",
                "for (List<int[]> all = new ArrayList<>(); m > 0;) all.add(new int[1 << 24]);",
                "memory",
            ),
            ("a.cpp", "for (volatile int k = 0;;) k = 1;", "timeout"),
            ("a.cpp", "exit(0);", "crash"),
            ("a.js", "for (;;) console.log(m);", "timeout"),
            ("a.js", "return;", "none"),
            ("a.js", "return '4';", "type"),
        ],
        lambda row: row[2] in ("crash", "none", "type"),
    ),
)
def test_misdeeds_become_findings(write, name, misdeed, verdict):
    path = write(name, " total = 0;", f" total = 0; if (m > 1) {{ {misdeed} }}")
    (graded,) = fb.grade([path], cases=CASES[:1], timeout=1 if verdict == "timeout" else 60)
    assert graded.verdict == verdict


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("내 풀이.java", "total = 0;", "total = 0", "내 풀이.java:9: error: ';' expected"),
        ("mine.cpp", "total = 0;", "total = zero;", "mine.cpp:15:17: error:"),
        ("mine.js", "total = 0;", "total = 0 0;", "SyntaxError: Unexpected number, at line 3"),
        ("mine.js", "function s", "const _ = require('nothing');\nfunction s", "at line 1"),
        (
            "mine.js",
            "function s",
            "const steps = [1].flip();\nfunction s",
            "not a function, at line 1",
        ),
        (
            "mine.java",
            "char[][] grid;",
            "char[][] grid; static int k = 1 / 0;",
            "by zero, at line 4",
        ),
        ("mine.java", "int solution", "int solve", "has no method int solution("),
        ("mine.cpp", "int solution", "int solve", "has no function int solution("),
        ("mine.js", "function solution", "function solve", "has no function named solution"),
    ],
)
def test_a_file_that_cannot_run_blames_no_board(write, name, old, new, words):
    path = write(name, old, new)
    status, text, message = command("check", name, cwd=path.parent)
    assert (status, text, words in message) == (2, "", True), message


@pytest.mark.parametrize(
    ("name", "words"), [("a.java", "JDK"), ("a.cpp", "GCC"), ("a.js", "Node.js")]
)
def test_a_missing_tool_is_named(tmp_path, name, words):
    (tmp_path / name).touch()
    status, text, message = command("check", tmp_path / name, env={"PATH": "", "CXX": ""})
    assert (status, text) == (2, "")
    assert re.search(f"was not found in PATH. Install.* {words}", message)


@linux_only
def test_a_compiler_with_no_sanitizers_still_names_the_check_that_fails(brief, write, monkeypatch):
    monkeypatch.setenv("CXX", "g++ -static")
    report = fb.check(write("a.cpp", "x + 1 < n", "x < n"), fix=False)
    assert (report.verdict, report.lines) == ("crash", ())
    assert "an index is out of bounds for a vector" in flat(report)
    assert "-fsanitize=address" not in str(report)


def test_cxx_chooses_the_compiler_and_its_options(write, monkeypatch):
    path = write("a.cpp", "total = 0", "total = ZERO")
    monkeypatch.setenv("CXX", "g++ -DZERO=0")
    assert fb.grade([path], cases=CASES)[0].verdict == "passed"


def test_the_time_to_describe_a_java_exception_is_not_the_solutions(tmp_path):
    need(TOOLS[JAVA])
    (tmp_path / "Solution.java").write_text("""class Solution {
        int solution(int m, int n, String[] board) {
            throw new RuntimeException() {
                public String getMessage() {
                    try { Thread.sleep(1200); } catch (InterruptedException woken) {}
                    return null;
                }
            };
        }
    }""")
    (row,) = fb.grade(tmp_path / "Solution.java", cases=CASES[:1], timeout=1)
    assert row.verdict == "exception"


@pytest.mark.parametrize("tool", ["javac", "g++", "g++ for the call", "node"])
def test_the_harnesses_compile_with_warnings_as_errors(tmp_path, tool):
    (tmp_path / "submitted.cpp").write_text(CPP)
    strict = ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
    options = {
        "javac": ["-Xlint:all", "-Werror", "-d", tmp_path, java.HARNESS],
        "g++": [*strict, cpp.HARNESS, "-include", cpp.HARNESS.parent / "include/bits/stdc++.h"],
        "g++ for the call": [*strict, "-I", tmp_path, cpp.HARNESS.with_name("call.cpp")],
        "node": ["--check", js.HARNESS],
    }[tool]
    done = subprocess.run([need(tool.split()[0]), *map(os.fspath, options)], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_the_outermost_solution_counts_in_whatever_order_files_are_listed(write):
    nested = (
        "class A { static class Solution { int solution(int m, int n, String[] b) { return 1; } } }"
    )
    assert fb.grade(write("a.java", after=nested), cases=CASES)[0].verdict == "passed"
