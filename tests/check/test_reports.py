"""A report says what would really happen, and gives tests that a learner can use."""

import functools
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check.checker import Checker
from support.checking import check, few, flat
from support.languages import CPP
from support.process import command, linux_only, need, unix_only
from support.wrong import changed

SOLUTIONS = Path(__file__).with_name("solutions")
COMPILERS = ["g++", pytest.param("clang++", marks=[pytest.mark.wide, linux_only])]


@pytest.fixture(params=COMPILERS)
def compiler(request, monkeypatch):
    monkeypatch.setenv("CXX", request.param)
    return need(request.param)


def test_the_values_for_the_form_on_programmers(brief, unexplained):
    report = check(lambda m, n, board: 0)
    assert '    m       2\n    n       2\n    board   ["AA", "AA"]\n    Return  4' in str(report)
    values = re.findall("user-select:all[^>]*>(.*?)<", report._repr_html_())
    assert values == ["2", "2", "[&quot;AA&quot;, &quot;AA&quot;]", "4"]


def test_the_seed_is_named_only_if_it_was_set(brief, unexplained):
    texts = [str(Checker(few(), seed=seed).check(lambda m, n, board: 0)) for seed in (0, 7)]
    assert ("seed" in texts[0], "seed 7" in texts[1]) == (False, True)


NAMED = lambda m, n, board: 1  # noqa: E731


class Holder:
    def solution(self, m, n, board):
        return 1


@pytest.mark.parametrize("solution", [NAMED, lambda m, n, board: m // n, Holder().solution])
def test_the_line_to_paste_runs(brief, unexplained, solution):
    (line,) = re.findall("^assert .*", str(check(solution)), re.MULTILINE)
    with pytest.raises(AssertionError):
        exec(line, globals())


def test_a_function_with_no_name_is_to_be_given_one(brief, unexplained):
    assert "name your function `solution`" in flat(check(functools.partial(NAMED)))


def test_the_first_and_last_prints_are_shown_as_whole_lines(brief, unexplained):
    def solution(m, n, board):
        for k in range(100_000 if m * n == 4 else 0):
            print("줄", k, "끝")

    lines = re.findall(
        "^    (줄.*|[.]{3})$", str(check(solution, few(4)[:1], timeout=60)), re.MULTILINE
    )
    assert lines == [
        "..." if k is None else f"줄 {k} 끝" for k in [*range(12), None, *range(99_994, 100_000)]
    ]


KEPT = {
    "a global": ("total", 2, ("    total = 0", "    global total"), "calls = []\ntotal = 0\n"),
    "a default": (
        "seen",
        1,
        ("board):", "board, spare=[], seen=[]):", "total = 0", "total = len(seen); seen.append(1)"),
        "",
    ),
    "an attribute": ("K.k", 2, ("total = 0", "total = K.k; K.k += 1"), "class K:\n    k = 0\n"),
}


@pytest.mark.parametrize("kind", KEPT)
def test_the_variable_that_keeps_state_is_named(brief, tmp_path, kind):
    name, line, pairs, before = KEPT[kind]
    (tmp_path / "mine.py").write_text(changed(*pairs, before=before))
    report = check(tmp_path / "mine.py", few(6))
    assert (report.verdict, report.lines) == ("state", (line,))
    assert f"`{name}`, at line {line}, keeps" in flat(report)
    assert "accept" not in str(report)


def test_no_variable_is_named_if_resetting_it_is_no_cure(brief, tmp_path):
    pairs = "total = 0", "total = len(sys.argv) - 1; sys.argv.append('')"
    (tmp_path / "mine.py").write_text(changed(*pairs, before="import sys\nspare = []\n"))
    report = check(tmp_path / "mine.py", few(6))
    assert (report.verdict, report.lines, report.hint[:8]) == ("state", (), "Possibly")


def test_a_static_field_is_named(brief):
    need("javac")
    report = check(SOLUTIONS / "Static.java", few(6))
    assert (report.verdict, report.lines) == ("state", (4,))
    assert "`answer`, at line 4" in flat(report)


@linux_only
def test_the_options_given_do_show_what_a_plain_build_hides(brief, no_hints, tmp_path):
    need("g++")
    report = check(SOLUTIONS / "from-one.cpp", [c for c in few(60) if c.board.shape == (2, 30)])
    assert (report.lines, "SIGILL" in str(report)) == ((8,), False)
    assert "index 30 is out of bounds" in flat(report)
    assert "A plain build may hide this" in flat(report)
    (options,) = re.findall(r"(?m)^-g .*", str(report))
    (main,) = re.findall(r"(?s)\n#include <cassert>.*?\n}", str(report))
    (tmp_path / "a.cpp").write_text((SOLUTIONS / "from-one.cpp").read_text("utf-8") + main)
    subprocess.run(["g++", *options.split(), "a.cpp"], cwd=tmp_path, check=True)
    assert b"a.cpp:8:" in subprocess.run([tmp_path / "a.out"], capture_output=True).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="MinGW may be too old for C++20")
def test_new_and_old_cpp_both_build(compiler, tmp_path):
    (tmp_path / "old.cpp").write_text(CPP.replace("columns", "requires"))
    rows = fb.grade([SOLUTIONS / "cpp20.cpp", tmp_path / "old.cpp"], workers=2)
    assert [row.verdict for row in rows] == ["passed", "passed"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_a_compiler_quotes_the_users_own_line(compiler, tmp_path, encoding):
    text = (SOLUTIONS / "typo.cpp").read_text("utf-8").replace("answr++;", "answr++; // 개수 세기")
    (tmp_path / "내 풀이.cpp").write_text(text, encoding)
    status, _, message = command("check", "내 풀이.cpp", cwd=tmp_path)
    assert (status, "\n내 풀이.cpp:20:21: error" in message) == (2, True)
    assert "answr++; // 개수 세기\n" in message
    assert not re.search(r"call\.cpp|harness|solution\.cpp", message)


@unix_only
def test_java_comes_from_the_jdk_of_javac(tmp_path, monkeypatch):
    need("javac")
    (tmp_path / "java").write_text("#!/bin/sh\nexit 1")
    (tmp_path / "java").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert shutil.which("java") == str(tmp_path / "java")
    assert fb.grade(SOLUTIONS / "Right.java.txt")[0].verdict == "passed"


@pytest.mark.parametrize("name", ["a.swift", "a.kt", "a.c", "a.cs", "a.go", "A.RB", "a.kt.txt"])
def test_other_languages_are_told_to_use_a_command(tmp_path, name):
    shutil.copy(SOLUTIONS / "stub.swift", tmp_path / name)
    with pytest.raises(ValueError, match=r"is written in \S+, which needs --command"):
        fb.check(tmp_path / name)
