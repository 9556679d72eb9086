"""Programs that read the judge format and print the answer, and notebooks."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import friends4block as fb
from support.boards import KNOWN
from support.checking import check, check_and_fix, few, flat
from support.languages import CPP, JAVA, JS, notebook
from support.process import need
from support.sweep import sweep
from support.wrong import RIGHT, changed, edited

CASES = [fb.Case(fb.Board(rows), answer) for rows, answer in KNOWN]
TOOLS = {".py": sys.executable, ".java": "javac", ".cpp": "g++", ".js": "node", ".mjs": "node"}
COUNT = {
    suffix: source.replace("solution", "count")
    for suffix, source in {".py": RIGHT, ".java": JAVA, ".cpp": CPP, ".js": JS, ".mjs": JS}.items()
}
IN_JAVA = """import java.io.*;
%s
class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(%s));
    public static void main(String[] arguments) throws Exception {
        String[] size = in.readLine().split(" "), rows = new String[Integer.parseInt(size[0])];
        for (int y = 0; y < rows.length; y++) rows[y] = in.readLine();
        int answer = new Solution().count(rows.length, Integer.parseInt(size[1]), rows);
        %s
    }
}"""
IN_CPP = "#include <iostream>\n%s\nint main() { int m, n; cin >> m >> n; vector<string> b(m);\n"
IN_CPP += "for (auto &row : b) cin >> row;\ncout << count(m, n, b); }"
ANSWER_IN_JS = "count(...lines[0].split(' ').map(Number), lines.slice(1))"
PROGRAMS = {
    "input.py": "%s\nm, n = map(int, input().split())\nprint(count(m, n, [input() for _ in range(m)]))",
    "open.py": "%s\nm, n, *rows = open(0).read().split()\nprint(count(int(m), int(n), rows), end='')\nexit()",
    "its own solution.py": "import sys\n%s\ndef solution():\n    m, n, *rows = sys.stdin.buffer.read().decode().split()\n"
    "    sys.stdout.write(f'{count(int(m), int(n), rows)}\\n'); print('debug', file=sys.stderr)\n"
    "if __name__ == '__main__':\n    import threading; threading.Thread(target=solution).start()",
    "raw.py": "import os\n%s\nm, n, *rows = os.read(0, os.fstat(0).st_size).decode().split()\n"
    "solution = count(int(m), int(n), rows)\nos.write(1, b'%%d' %% solution); os._exit(0)",
    "closes.java": IN_JAVA
    % (
        "%s",
        "System.in",
        "PrintWriter out = new PrintWriter(System.out); out.print(answer); out.close();",
    ),
    "exits.java": IN_JAVA % ("%s", "System.in", "System.out.println(answer); System.exit(0);"),
    "direct.java": IN_JAVA
    % ("%s", "new FileInputStream(FileDescriptor.in)", "System.out.println(answer);"),
    "method.py": "%s\nclass A:\n    def solution(self, m, n, b): return count(int(m), int(n), b)\n"
    "m, n, *rows = open(0).read().split()\nprint(A().solution(m, n, rows))",
    "main.cpp": IN_CPP.replace(
        "int m, n;", '\n#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\nint m, n;'
    ),
    "file.js": "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';\n"
    "const lines = require('fs').readFileSync(path).toString().trim().split('\\n');\n%s\n"
    f"if (require.main === module) console.log({ANSWER_IN_JS});",
    "readline.js": "%s\nconst lines = [];\nrequire('readline').createInterface({ input: process.stdin, output: process.stdout })"
    f".on('line', (line) => lines.push(line)).on('close', () => {{ console.log({ANSWER_IN_JS}); process.exit(); }});",
    "module.mjs": "import { readFileSync } from 'node:fs';\n%s\nconst lines = readFileSync(0, 'utf8').trim().split('\\n');\n"
    f"process.stdout.write(String({ANSWER_IN_JS}));",
    "direct.js": "%s\nconst data = Buffer.alloc(9999), size = require('fs').readSync(0, data);\n"
    f"const lines = data.toString('utf8', 0, size).trim().split('\\n');\nconsole.log({ANSWER_IN_JS});",
}


@pytest.fixture
def write(tmp_path):
    def write(name, *pairs):
        need(TOOLS[suffix := Path(name).suffix])
        (tmp_path / name).write_text(edited(PROGRAMS[name] % COUNT[suffix], *pairs), "utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize("name", PROGRAMS)
def test_programs_are_graded(write, name):
    assert fb.grade(write(name), cases=CASES)[0][1::5] == ("passed", "")


def test_a_program_passes_a_whole_check():
    assert fb.check(Path(__file__).with_name("solutions") / "stdin-program.py").ok


FAULTS = {
    "input.py": ('"."', '"X"'),
    "closes.java": ("'.'", "'X'"),
    "main.cpp": ("x + 1 < n", "x + 2 < n"),
    "readline.js": ("x + 1 < n", "x + 2 < n"),
}


@pytest.mark.parametrize("name", sweep(FAULTS, lambda name: name.endswith((".py", ".js"))))
def test_a_wrong_program_gets_its_input_and_a_fix(brief, write, name):
    report = check_and_fix(write(name, *FAULTS[name]), few(8))
    assert (report.verdict, report.board.shape, report.actual) == ("wrong", (2, 2), 0)
    assert f"this input:\n\n2 2\n{report.board}" in str(report)
    assert "'#'" in report.fix.replace('"', "'") or "x + 2 <= n" in report.fix


@pytest.mark.parametrize(
    ("name", "old", "new", "verdict", "words"),
    [
        ("input.py", "input().split", "input('m n? ').split", "type", "'m n? 14'"),
        ("input.py", "print(", "while 1: print(", "exception", "EOFError"),
        ("input.py", "print(", "while 1: print(1)\n(", "flood", "too much output"),
        ("input.py", "print(", "(", "type", "no output"),
        ("input.py", "print(", "exit(3)\n(", "crash", "ended with status 3"),
        ("readline.js", "lines.slice(1)", "lines.cut(1)", "exception", "function at line 21"),
        ("file.js", "lines.slice(1)", "lines.cut(1)", "exception", "function at line 22"),
        ("closes.java", "size[1]", "size[2]", "exception", "ArrayIndexOutOfBounds"),
    ],
)
def test_what_else_a_program_may_do(write, name, old, new, verdict, words):
    (row,) = fb.grade(write(name, old, new), cases=CASES[:2])
    assert (row.verdict, row.passed, words in row.message) == (verdict, 0, True), row.message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("input().split", "input('m n? ').split", "is printed too"),
        ("input().split", "input('\\n크기: ').split", "is printed too"),
        ("range(m)]))", "range(m)]))\ninput('Press Enter')", "do not wait for Enter"),
    ],
)
def test_a_program_that_talks_to_a_person_is_told_so(write, old, new, words):
    assert words in str(check(write("input.py", old, new), few(8)))


def test_a_prompt_that_was_not_printed_is_not_blamed(write):
    path = write("input.py", "print(", "# input('size? ')\nprint('debug', ")
    report = check(path, few(8))
    assert (report.verdict, "is printed too" in str(report)) == ("type", False)


@pytest.mark.parametrize(
    "definition",
    [
        RIGHT,
        "from right import solution",
        COUNT[".py"] + "solution = count",
        "from right import *",
    ],
    ids=["def", "import", "alias", "star"],
)
def test_a_file_with_a_solution_is_never_run_as_a_program(tmp_path, definition):
    (tmp_path / "right.py").write_text(RIGHT)
    (tmp_path / "mine.py").write_text(f"{definition}\nprint(input('size? '))")
    assert fb.grade(tmp_path / "mine.py", cases=CASES)[0].verdict == "passed"


SCRATCH = [
    "# 프렌즈4블록",
    "!pip install nothing\n%matplotlib inline\nfiles = !ls\nimport missing",
    "%%bash\nexit 1",
    "def solution(m, n, board):\n    return 0",
    "this is not Python (",
    "%%time\nZERO = (4\n% 2)\nfor k in range(1):\n    !echo it's \\\n      long\nsolution?",
]


def test_a_notebook_passes_whatever_its_scratch_cells_do(tmp_path):
    after = "solution(1, 2, 3)", "1 / 0", "import os; os._exit(1)"
    cells = *SCRATCH, changed("total = 0", "total = display(m) or ZERO"), *after
    (tmp_path / "mine.ipynb").write_text(notebook(*cells), "utf-8")
    assert fb.grade(tmp_path / "mine.ipynb", cases=CASES)[0].verdict == "passed"
    notes = " ".join(check(tmp_path / "mine.ipynb", few(4)).notes)
    assert all(f"cell {k}" in notes for k in ("2, line 4", "5, line 1", "9, line 1", "10, line 1"))
    assert "A whole cell was skipped, as it is not valid Python at cell 5" in notes


@pytest.mark.parametrize("layout", [{"indent": 1, "ensure_ascii": False}, {"indent": 2}, {}])
def test_a_notebooks_place_is_a_cell_and_a_line_and_its_fix_applies(brief, tmp_path, layout):
    wrong = changed("for x in range(n):", "for x in range(n + 1):  # 열")
    line = wrong.split("\n").index("        for x in range(n + 1):  # 열") + 1
    path = tmp_path / "mine.ipynb"
    path.write_text(json.dumps(json.loads(notebook(*SCRATCH, wrong)), **layout), "utf-8")
    report = check_and_fix(path, few(6))
    assert (report.verdict, report.lines) == ("exception", (line,))
    assert f"cell 7, line {line + 1}, in" in flat(report)
    assert f"cell 7, line {line}, in solution: {line} - for x" in flat(report)
    subprocess.run([need("patch"), "--binary", path], input=report.fix.encode(), check=True)
    mended = notebook(*SCRATCH, wrong.replace("n + 1", "n"))
    assert json.loads(path.read_text("utf-8")) == json.loads(mended)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            notebook(RIGHT, "x = 1\ndef solution(m, n, board)\n"),
            "not valid Python at cell 2, line 2",
        ),
        (notebook("# Only words"), "no function named solution"),
        *[(text, "not a notebook") for text in ("", "[]", '{"cells": [1]}', "[" * 9999)],
    ],
    ids=range(6),
)
def test_a_notebook_that_cannot_run(tmp_path, text, words):
    (tmp_path / "mine.ipynb").write_text(text)
    with pytest.raises(ValueError, match=words):
        fb.check(tmp_path / "mine.ipynb")
