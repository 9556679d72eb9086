"""What differs on Windows. The parts that other systems can run, they run too."""

import functools
import os
import subprocess
import sys
import time

import psutil
import pytest

import friends4block as fb
from friends4block._check.checker import Command
from support.checking import check
from support.process import COMMAND, command

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="is about Windows itself")


def test_a_copied_function_keeps_its_recursion_limit_and_its_cached_helpers(monkeypatch):
    names = {"__name__": "__main__", "functools": functools, "fb": fb}
    exec(
        "@functools.lru_cache(maxsize=None)\n"
        "def depth(k): return k and depth(k - 1)\n"
        "def down(k): return k and down(k - 1)\n"
        "def solution(m, n, board): return depth(9) + down(m == n == 2 and 1500) + fb.solution(m, n, board)",
        names,
    )
    monkeypatch.delattr(os, "fork", raising=False)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(5000)
    try:
        assert check(names["solution"]).verdict == "passed"
    finally:
        sys.setrecursionlimit(limit)


def test_a_function_that_cannot_be_copied_says_why(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    cells = (cell for cell in "AB")
    with pytest.raises(ValueError, match=r"cannot be copied to another process: .*generator"):
        fb.check(lambda m, n, board: next(cells))


@pytest.mark.parametrize("typed", ["jvaa Main", pytest.param("&", marks=windows_only)])
def test_a_mistyped_command_blames_no_board(typed):
    status, text, message = command("check", "--command", typed)
    assert (status, text, "cannot run the command" in message) == (2, "", True)


def test_a_hanging_solution_ends_with_a_killed_check(tmp_path):
    (tmp_path / "mine.py").write_text(
        f"import os\ndef solution(m, n, board):\n    os.chdir({str(tmp_path)!r})\n"
        "    os.mkdir(str(os.getpid()))\n    while True: pass"
    )
    with subprocess.Popen(
        [*COMMAND, "check", "mine.py", "--timeout", "99"], cwd=tmp_path
    ) as checking:
        while not (pids := [int(name) for name in os.listdir(tmp_path) if name.isdigit()]):
            assert checking.poll() is None
            time.sleep(0.02)
        checking.kill()
    deadline = time.monotonic() + 60
    while any(
        p.pid in pids and p.info["status"] != "zombie" for p in psutil.process_iter(["status"])
    ):
        assert time.monotonic() < deadline
        time.sleep(0.05)


@windows_only
def test_a_crash_has_a_name(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import os\nsolution = lambda *_: os._exit(0xC00000FD - 2**32)"
    )
    (graded,) = fb.grade([tmp_path / "mine.py"], cases=[fb.Case(fb.Board(["AA"]))])
    assert graded.message.endswith("crashed with a stack overflow")


@windows_only
def test_patterns_are_expanded(tmp_path):
    for name, row in ("[1].in", "AA"), ("[2].in", "AB"):
        (tmp_path / name).write_text(f"2 2\nAA\n{row}\n")
    (tmp_path / "a.py").write_text("from friends4block import solution")
    assert command("solve", "[?].in", cwd=tmp_path) == (0, "4\n0\n", "")
    assert "a.py" in command("grade", "*.py", cwd=tmp_path)[1]


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("print(4)", "Expected: 0\nActual:   4"),
        ("import sys; sys.exit('oh no')", "ended with status 1\n  oh no"),
        pytest.param(
            "import os, ctypes; page = ctypes.windll.kernel32.GetConsoleOutputCP() or ctypes.windll.kernel32.GetOEMCP()\n"
            "os.write(2, '\\xb0'.encode(f'cp{page}')); os._exit(3)",
            "ended with status 3\n  °",
            marks=windows_only,
        ),
    ],
)
def test_a_command_with_spaces_and_its_messages(
    brief, no_hints, tmp_path, monkeypatch, program, words
):
    (tmp_path / "my program.py").write_text(program)
    typed = f'"{sys.executable}" "my program.py"'
    monkeypatch.chdir(tmp_path)
    assert words in str(check(Command(typed)))
