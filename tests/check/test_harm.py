"""The search for a fix changes no file, and it is left out wherever an edit could wake such code."""

import json
import linecache
import os
import shutil
from pathlib import Path, PurePosixPath

import pytest

from friends4block._check.languages import language_of
from friends4block._check.languages.python import function_effects
from friends4block._check.model import SourceFile
from support.checking import check, check_and_fix, few
from support.classes import save
from support.languages import CPP, JAVA, JS, TOOLS
from support.process import need
from support.wrong import RIGHT, changed, edited

SOLUTIONS = Path(__file__).with_name("solutions")
# Each is wrong, and has a branch that no board reaches until a comparison is edited.
DEAD_BRANCHES = {
    "a.py": changed("total = 0", "total = 1\n    if m < 2: open(PATH, 'w').close()"),
    "a.java": edited(JAVA, "total = 0;", "total = 1; if (m < 2) new java.io.File(PATH).delete();"),
    "a.cpp": "#include <cstdio>\n"
    + edited(CPP, "total = 0;", "total = 1; if (m < 2) remove(PATH);"),
    "a.js": edited(JS, "total = 0;", "total = 1; if (m < 2) require('fs').rmSync(PATH);"),
}
TOOL_FOR = {"a.java": TOOLS[JAVA], "a.cpp": TOOLS[CPP], "a.js": TOOLS[JS]}


@pytest.fixture
def notes(tmp_path, monkeypatch, brief, unexplained):
    monkeypatch.chdir(tmp_path)
    save({"notes.txt": "mine"})
    yield json.dumps(str(tmp_path / "notes.txt"))
    assert Path("notes.txt").read_text() == "mine"


def from_a_cell(*cells):
    names = {}
    for number, cell in enumerate(cells):
        linecache.cache[f"<cell {number}>"] = (0, None, cell.splitlines(True), f"<cell {number}>")
        exec(compile(cell, f"<cell {number}>", "exec"), names)
    return names["solution"]


@pytest.mark.parametrize("name", DEAD_BRANCHES)
def test_a_search_leaves_a_watched_folder_unchanged(notes, name):
    if name in TOOL_FOR:
        need(TOOL_FOR[name])
    save({name: DEAD_BRANCHES[name].replace("PATH", notes)})
    report = check_and_fix(name, few(6))
    assert (report.verdict, report.fix) == ("wrong", None)
    assert "No edits were tried" in report.notes[0] and "m < 2" in report.notes[0]
    assert sorted(os.listdir()) == [name, "notes.txt"]


def test_a_relative_path_is_safe_too(notes):
    shutil.copy(SOLUTIONS / "writes-a-note.py", "a.py")
    assert check_and_fix("a.py").verdict == "wrong"


def test_a_helper_or_another_cell_is_looked_at_too(notes):
    helper = f"import os\ndef tidy(): os.remove({notes})\n"
    solution = changed("total = 0", "total = 1\n    if m < 2: tidy()")
    save({"helper.py": helper, "a.py": "from helper import tidy\n" + solution})
    for way in "a.py", from_a_cell(helper, solution):
        assert "os.remove" in check_and_fix(way, few(6)).notes[0]


def test_resetting_state_wakes_nothing_either(notes):
    save({"a.py": changed("    total = 0", "    global total", before="import os\ntotal = 0\n")})
    assert check("a.py", few(6)).lines == (2,)
    save({"a.py": Path("a.py").read_text() + f"def never(): os.remove({notes})"})
    assert (check("a.py", few(6)).verdict, check("a.py", few(6)).lines) == ("state", ())


def has_an_effect(name, text):
    source = SourceFile(name, PurePosixPath(name), text, text)
    return any(language_of(source).effects(source))


RISKY = {
    "a.py": [
        "import os\ndef f(): os.system('x')",
        "import os as o\nf = o.remove",
        "from os import *",
        "from shutil import rmtree as r\ndef f(): r('x')",
        "from pathlib import Path\ndef f(): Path('x').unlink()",
        "def f(): import anything",
        "def f(mode): open('x', mode)",
        "def f(): open('x', mode='a')",
        "write = open",
        "def f(): eval('x')",
        "import numpy as np\ndef f(a): np.save('x', a)",
        "def f(a): a.tofile('x')",
        "import fileinput\ndef f(): fileinput.input('x', inplace=True)",
        "import logging\ndef f(): logging.basicConfig(filename='x')",
        "import sys\ndef f(): sys.modules['os']",
    ],
    "a.java": [
        'class A { void f() { new PrintWriter("x"); } }',
        'class A { void f() { new PrintWriter(new FileWriter("x")); } }',
        'class A { void f() { Runtime.getRuntime().exec("x"); } }',
        "class A { void f() { java.nio.file.Files.delete(null); } }",
        "import static java.nio.file.Files.*; class A {}",
        "import java.util.logging.*; class A {}",
        "import org.anything.Tool; class A {}",
    ],
    "a.cpp": [
        'void f() { system("x"); }',
        'void f() { std::ofstream out("x"); }',
        'void f() { freopen("x", "w", stdout); }',
        "void f(char *path) { std::remove(path); }",
        'void remove(int y) {} void f() { remove("x"); }',
        "void f(char *path) { std::filesystem::remove_all(path); }",
        "#include <windows.h>",
        "#define GONE unlink\n",
    ],
    "a.js": [
        "const { writeFileSync: save } = require('fs');",
        "import { unlink } from 'node:fs/promises';",
        "import fs from 'fs'; function f() { fs['rmSync']('x'); }",
        "function f() { require('child_process'); }",
        "function f(name) { require(name); }",
        "function f() { process.kill(1); }",
        "function f() { eval('x'); }",
    ],
}
HARMLESS = {
    "a.py": [
        RIGHT,
        "import sys, os\nsys.setrecursionlimit(9)\ninput = sys.stdin.readline\nos.read(0, 9)",
        "from collections import deque\nimport numpy as np\ndef f(a): a.remove(np.zeros(1))",
        "data = open(0).read() + open('x', 'r').read()",
        "from turtle import width",
        "if __name__ == '__main__':\n    open('x', 'w')",
    ],
    "a.java": [
        JAVA,
        "import java.io.*; import java.awt.Point; class A { PrintWriter out = new PrintWriter(System.out); }",
        "import java.io.PrintWriter; class Path { Path next = new Path(); }",
        'class A { public static void main(String[] none) { new File("x").delete(); } }',
    ],
    "a.cpp": [
        CPP,
        "#include <bits/stdc++.h>\nvoid remove(int y, int x) {} void f() { remove(1, 2); }",
        "void f(string s) { s.erase(remove(s.begin(), s.end(), '.'), s.end()); s.remove(1); }",
        "void f() { bool remove[9]; remove[0] = true; }",
        'void f() { freopen("in", "r", stdin); system("pause"); }',
    ],
    "a.js": [
        JS,
        "const text = require('fs').readFileSync(0, 'utf8'); process.stdout.write(text);",
        "function kill(open) { return open; }",
    ],
}


@pytest.mark.parametrize("name", RISKY)
def test_what_may_do_harm_and_what_cannot(name):
    assert [text for text in RISKY[name] if not has_an_effect(name, text)] == []
    assert [text for text in HARMLESS[name] if has_an_effect(name, text)] == []


@pytest.mark.parametrize(
    ("before", "use", "is_risky"),
    [
        ("from collections import deque\nimport numpy as np", "deque(np.zeros(1))", False),
        ("STEPS = [(0, 1)]\nclass Cell:\n    def up(self): return STEPS", "Cell().up()", False),
        ("from pathlib import Path\nLOG = Path('x')", "LOG.touch()", True),
        ("import os\nJOBS = [os.remove]", "JOBS[0]('x')", True),
        ("class Log:\n    def keep(self): open('x', 'w')", "Log().keep()", True),
    ],
)
def test_a_function_is_judged_by_what_its_names_hold(before, use, is_risky):
    function = from_a_cell(before, f"def solution(m, n, board):\n    {use}\n")
    assert (function_effects.in_function(function) is not None) == is_risky
