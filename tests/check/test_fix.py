"""A fix is on the faulty lines, applies to the file as it is saved, and has passed every board."""

import linecache
import os
import pickle
import subprocess
import time
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check import fix
from friends4block._check.checker import Checker
from friends4block._check.fix import search
from support.checking import check, check_and_fix, few
from support.languages import CPP, JAVA, JS, SOURCES, TOOLS
from support.process import COMMAND, command, need
from support.sweep import sweep
from support.wrong import WRONG, changed, edited

SOLUTIONS = Path(__file__).with_name("solutions")
MARK = changed('"."', '"X"')


@pytest.fixture
def fixed(brief, unexplained, monkeypatch):
    """A check whose fix must pass only the small boards."""
    monkeypatch.setattr(fix, "_MOST_SECONDS", 300)  # a slow machine must not decide it
    monkeypatch.setattr(search, "compact", lambda *_: [])
    monkeypatch.setattr(search, "_BUNDLES", (0, 3, *search._BUNDLES[1:]))
    return lambda solution, timeout=5: check_and_fix(solution, timeout=timeout)


def assert_applies_and_passes(path, report, encoding="utf-8"):
    diff = report.fix.encode(encoding)
    subprocess.run([need("patch"), "--binary", "--fuzz=0", path], input=diff, check=True)
    assert check(path, few())


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("shared-rows.py", (5,)),
        ("Mark.java", (13, 22)),
        ("top-row.cpp", (24,)),
        ("last-column.js", (7,)),
    ],
)
def test_each_language_gets_a_fix_that_patch_applies(fixed, tmp_path, name, lines):
    need(TOOLS.get(SOURCES.get(Path(name).suffix), "patch"))
    (path := tmp_path / name).write_bytes(saved := (SOLUTIONS / name).read_bytes())
    report = fixed(path)
    assert (report.lines, path.read_bytes()) == (lines, saved)
    assert f"passes all {len({*few(), (report.board, report.expected)})} boards" in str(report)
    assert_applies_and_passes(path, report)


@pytest.mark.parametrize(
    ("ending", "encoding", "last"),
    [("\r\n", "utf-8", "\r\n"), ("\r\n", "utf-8-sig", ""), ("\n", "cp949", "")],
)
def test_a_fix_keeps_the_file_as_it_was_saved(fixed, tmp_path, ending, encoding, last):
    source = 'E = "X"  # 빈 칸\n' + changed('"."', "E") + 'ALSO = "X"'
    (path := tmp_path / "내 풀이.py").write_bytes(
        (source.replace("\n", ending) + last).encode(encoding)
    )
    before = path.read_bytes()
    assert_applies_and_passes(path, fixed(path), encoding.removesuffix("-sig"))
    assert path.read_bytes() == before.replace(b'"X"', b'"#"')


MENDED = [
    ("a.py", changed('grid[i][j] != "." and ', 'i < 5 and grid[i][j] != "." and '), "i < 5"),
    ("a.py", changed("if not marked:", "if not marked or total:"), "or total"),
    ("a.py", WRONG["blocks fall one step"][0], "for y in range(m - 1, 0"),
    ("a.py", changed("for x in range(n)", "for x in range(m)"), "for x in range(m)"),
    ("a.py", changed("while True:", "for _ in range(2):") + "    return total\n", "range(2)"),
    ("a.py", changed("total += len", "total = len"), "total = len"),
    ("a.js", edited(JS, "x + 1 < n", "x + 2 < n"), "x + 2 < n"),
    ("a.java", edited(JAVA, "TreeSet", "HashSet"), "HashSet"),
    (
        "a.cpp",
        edited(CPP, "y >= 0; y--)\n                if", "y > 0; y--)\n                if"),
        "y > 0",
    ),
]


@pytest.mark.parametrize(
    ("name", "source", "faulty"),
    sweep(MENDED, lambda row: row[2] == "range(2)"),
    ids=lambda value: value[-20:],
)
def test_a_fix_is_on_the_faulty_line(fixed, tmp_path, name, source, faulty):
    need(TOOLS.get(SOURCES.get(Path(name).suffix), "patch"))
    (path := tmp_path / name).write_text(source)
    report = fixed(path)
    assert faulty in source.splitlines()[report.lines[0] - 1]
    assert_applies_and_passes(path, report)


UNGUARDED = """\
def solution(m, n, board):
    b, total = [list(row) for row in board], 0
    while corners := [
        (i, j) for i in range(m - 1) for j in range(n - 1)
        if b[i][j] == b[i + 1][j] == b[i][j + 1] == b[i + 1][j + 1]
    ]:
        gone = {(i + y, j + x) for i, j in corners for y in (0, 1) for x in (0, 1)}
        total += len(gone)
        for j in range(n):
            kept = [b[i][j] for i in range(m) if (i, j) not in gone]
            for i, cell in enumerate([None] * (m - len(kept)) + kept):
                b[i][j] = cell
    return total
"""


@pytest.mark.wide
def test_a_square_of_empty_cells_gets_a_guard(fixed, tmp_path):
    (path := tmp_path / "a.py").write_text(UNGUARDED)
    report = fixed(path, timeout=1)
    assert "+        if b[i][j] != None and b[i][j] ==" in report.fix
    assert_applies_and_passes(path, report)


@pytest.mark.wide
def test_two_faults_get_two_edits(fixed, tmp_path):
    (path := tmp_path / "a.py").write_text(edited(MARK, "range(n - 1)", "range(n - 2)"))
    report = fixed(path)
    assert '"#"' in report.fix and "+            for j in range(n - 1)" in report.fix


@pytest.mark.wide
def test_an_endless_loop_gets_a_fix(fixed, tmp_path):
    (path := tmp_path / "a.py").write_text(changed("if not marked:", "if len(marked) < 0:"))
    report = fixed(path, timeout=0.5)
    assert (report.verdict, report.lines) == ("timeout", (11,))


@pytest.mark.wide
def test_a_scan_is_not_reversed_to_hide_a_missing_conversion(fixed):
    report = fixed(Path(__file__).parents[1] / "bench" / "faulty" / "first" / "py10.py")
    assert report.fix is None or report.lines == (8,)


@pytest.mark.wide
def test_an_edit_that_fails_a_board_of_the_second_suite_is_no_fix(fixed, tmp_path):
    (path := tmp_path / "a.py").write_text(MARK)
    beyond_any_edit = [fb.Case(fb.Board(["AB", "CD", "EF"]), 12345)]
    assert check_and_fix(path, few(6)).fix
    assert Checker(few(6), more_cases=lambda: beyond_any_edit).check(path).fix is None


@pytest.mark.parametrize("is_copied", [False, True])
@pytest.mark.wide
def test_a_function_from_a_cell_gets_a_fix_and_stays_as_it_is(fixed, monkeypatch, is_copied):
    if is_copied:
        monkeypatch.delattr(os, "fork", raising=False)
    source = 'E = "X"\nran.append("<b>")\n' + changed('"."', "E")
    linecache.cache["<cell>"] = (0, None, source.splitlines(keepends=True), "<cell>")
    exec(compile(source, "<cell>", "exec"), names := {"ran": []})
    report = fixed(names["solution"])
    assert (report.lines, names["E"], names["ran"]) == ((1,), "X", ["<b>"])
    assert "E = &quot;#&quot;" in report._repr_html_()
    assert pickle.loads(pickle.dumps(report)).fix == report.fix
    assert b"friends4block._" not in pickle.dumps(report)


def test_a_lambda_and_a_right_function_get_no_fix_and_no_line(fixed):
    for solution in lambda m, n, board: 0, lambda m, n, board: (row for row in board), fb.solution:
        report = fixed(solution)
        assert (report.fix, report.lines) == (None, ())


def test_a_failing_search_costs_only_the_fix(fixed, tmp_path, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setattr(search, "ranked", lambda *_: 1 / 0)
    (path := tmp_path / "a.py").write_text(MARK)
    report = fixed(path)
    assert (report.board.rows, report.fix) == (("XX", "XX"), None)
    assert "ZeroDivisionError" in report.notes[0]


@pytest.mark.wide
def test_the_command_shows_the_board_before_the_search_ends(tmp_path):
    waits = "    if m == 30: __import__('time').sleep(99)\n    total = 0"
    (tmp_path / "a.py").write_text(edited(MARK, "    total = 0", waits))
    words = [*COMMAND, "check", "a.py", "--timeout", "99"]
    with subprocess.Popen(words, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        assert any(line.startswith(b"Actual:") for line in process.stdout)
        process.terminate()
    status, text, _ = command("check", "a.py", "--no-fix", cwd=tmp_path)
    assert (status, "#" in text, text.count("Actual:")) == (1, False, 1)
    assert fb.check(tmp_path / "a.py", fix=False).fix is None


def test_a_right_python_file_loads_no_parser(tmp_path):
    (tmp_path / "a.py").write_text("from friends4block import solution")
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    status, _, imports = command("check", "a.py", cwd=tmp_path, env=env)
    assert (status, "psutil" in imports, "tree_sitter" in imports) == (0, True, False)


@pytest.mark.wide
def test_a_solution_that_is_only_too_slow_is_caught_before_the_end_of_the_suite(unexplained):
    def solution(m, n, board):
        time.sleep(4 if m * n == 900 else 0.5 if m * n > 400 else 0.01)
        return fb.solution(m, n, board)

    report = fb.check(solution, timeout=3)
    assert (report.verdict, report.board.shape, report.fix) == ("timeout", (30, 30), None)
    assert report.tried < 1000


@pytest.mark.parametrize("call", range(1, 10, 2))
@pytest.mark.wide
def test_one_stall_is_not_chance(tmp_path, brief, call):
    stalls = f"""
        open({str(tmp_path / "calls")!r}, "a").write("x")
        if os.path.getsize({str(tmp_path / "calls")!r}) == {call}: time.sleep(9)
        return 0"""
    (tmp_path / "a.py").write_text(f"import os, time\ndef solution(m, n, board):{stalls}")
    report = check(tmp_path / "a.py", few()[:1], 0.5)
    assert (report.verdict, "chance" in str(report.hint)) == ("wrong", False)


MODULES = {
    "late import.mjs": JS
    + 'import * as os from "node:os"; import {\n  EOL as end } from "os";\nos.type(end);',
    "default.mjs": "const here = import.meta.url;\nexport default " + JS.replace("solution", ""),
    "alias.mjs": JS.replace("solution", "solve") + "export { solve as solution };",
    "words in a string.js": 'const text = `\nimport x from "y"\nsolution(1)`;\n'
    + edited(JS, "total = 0", "total = text.length - 30"),
    "no semicolons.js": JS
    + "console.log(1) // one\nconst a = [1] // two\nconsole.log(a) /* three */ // four",
    "a comment.js": "function zero() { return 0; /* for solution() */ }\nconst Z = zero();\n"
    + edited(JS, "total = 0", "total = Z"),
    "a callback.js": JS
    + "function run(x) { while (solution(...x)); }\n[[2, 2, ['AA', 'AA']]].forEach(run);",
    "a main function.js": JS + "function main() { while (solution(2, 2, ['AA', 'AA'])); }\nmain();",
    "a prototype.js": "Array.prototype.zero = function () { return 0 }\n"
    + edited(JS, "total = 0", "total = [].zero()")
    + "console.log(1)",
    **{
        name: (SOLUTIONS / name).read_text()
        for name in ("reads-input-first.js", "import-both.mjs", "top-await.mjs")
    },
}


@pytest.mark.parametrize("name", MODULES)
def test_any_valid_script_or_module_loads(tmp_path, name):
    need("node")
    (tmp_path / name).write_text(MODULES[name])
    (row,) = fb.grade(tmp_path / name, cases=few()[::40], timeout=2)
    assert (row.verdict, row.message) == ("passed", "")


def test_java_keeps_the_word_public_in_a_string(tmp_path):
    need("javac")
    (tmp_path / "a.java").write_text(
        edited(
            JAVA,
            "total = 0",
            'total = "public class ".indexOf("p")',
            "class Solution",
            "public class Solution",
        )
    )
    assert fb.grade(tmp_path / "a.java", cases=few()[:1])[0].verdict == "passed"
