"""This computer's troubles are our errors. They never become a student's marks."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check.run import private_copy, stopwatch
from support.classes import save
from support.languages import CPP, JAVA
from support.process import COMMAND, command, linux_only, need, unix_only
from support.wrong import RIGHT, changed

ONE = [fb.Case(fb.Board(["AA", "AA"]), 4)]


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"marks.csv": "old", "tests/1.in": "2 2\nAA\nAA\n", "tests/1.out": "4"})
    yield
    assert Path("marks.csv").read_text() == "old"


def counted(monkeypatch, cpu_share, seconds):
    """What a stopwatch makes of a process that gets this share of a core, in ticks of 10 ms."""
    now = 0.0
    monkeypatch.setattr(stopwatch.time, "monotonic", lambda: now)
    watch = stopwatch.Stopwatch()
    while now < seconds:
        now += 0.05
        watch.note(int(now * cpu_share * 100) / 100)
    return next(tenths / 10 for tenths in range(999) if watch.seconds_left(tenths / 10) >= 0)


@pytest.mark.parametrize(("cpu_share", "expected"), [(1, 10), (0.1, 1), (0, 10), (2, 10)])
def test_computing_and_sleeping_count_but_waiting_for_a_core_does_not(
    monkeypatch, cpu_share, expected
):
    assert counted(monkeypatch, cpu_share, 10) == pytest.approx(expected, abs=0.3)


@linux_only
def test_a_busy_core_fails_no_right_file():
    burns = (
        "end = time.process_time() + 0.3\n    while time.process_time() < end: pass\n    total = 0"
    )
    save({"a.py": changed("total = 0", burns, before="import time\n")})
    on_one_core = ["taskset", "--cpu-list", "0"]
    spin = [*on_one_core, sys.executable, "-c", "while True: pass"]
    busy = [subprocess.Popen(spin) for _ in range(4)]
    try:
        words = [*on_one_core, *COMMAND, "grade", "a.py", "--tests", "tests", "--timeout", "0.6"]
        assert subprocess.run(words, capture_output=True).returncode == 0
    finally:
        for process in busy:
            process.kill()
            process.wait()


@unix_only
@pytest.mark.parametrize(
    ("name", "tool"), [("b.java", "javac"), ("b.cpp", "g++"), ("b.js", "node")]
)
def test_a_tool_that_only_says_to_install_one_stops_the_marking(name, tool):
    save({"a.py": RIGHT, name: "", f"bin/{tool}": "#!/bin/sh\necho Please install me >&2; exit 1"})
    Path("bin", tool).chmod(0o755)
    Path("bin/java").symlink_to(Path("bin", tool).resolve())
    env = {"PATH": str(Path("bin").resolve()), "CXX": ""}
    status, text, message = command("grade", "a.py", name, "--csv", "marks.csv", env=env)
    assert (status, name in text) == (2, False)
    assert "this computer cannot run" in message and "Please install me" in message
    assert "a.py,passed" in Path("marks.part1.csv").read_text("utf-8")
    assert "this computer cannot run" in command("check", name, env=env)[2]


@linux_only
@pytest.mark.parametrize(
    ("limit", "name", "source", "words"),
    [
        ("-v 400000", "a.java", JAVA, "cannot run Java|memory"),
        ("-v 400000", "a.py", "TABLE = bytes(500_000_000)\n" + RIGHT, "memory limit"),
        ("-v 400000", "a.py", changed("total = 0", "total = bytes(5 * 10**8)[0]"), "memory limit"),
        ("-n 12", "a.py", RIGHT, "open files"),
        ("-f 16", "a.cpp", CPP, "disk is full|cannot run C"),
    ],
    ids=range(5),
)
def test_a_limit_on_this_computer_is_named(limit, name, source, words):
    need({"a.java": "javac", "a.cpp": "g++"}.get(name, "sh"))
    save({name: source})
    grade = [*COMMAND, "grade", name, "--tests", "tests", "--csv", "marks.csv"]
    done = subprocess.run(
        ["sh", "-c", f'ulimit {limit}; exec "$@"', "sh", *grade], capture_output=True, text=True
    )
    assert (done.returncode, name in done.stdout, "Traceback" in done.stderr) == (2, False, False)
    assert any(cause in done.stderr for cause in words.split("|")), done.stderr


def test_a_full_disk_is_an_error_and_no_row(monkeypatch):
    def write_text(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    save({"a.py": RIGHT})
    monkeypatch.setattr(private_copy, "write_text", write_text)
    with pytest.raises(OSError, match="No space left"):
        fb.grade("a.py", cases=ONE)


@pytest.mark.parametrize("error", ["MemoryError", "OSError(28, 'No space left on device')"])
def test_a_shortage_of_the_solutions_own_making_is_its_own(error):
    save({"a.py": f"def solution(m, n, board): raise {error}"})
    assert fb.grade("a.py", cases=ONE)[0].verdict == "exception"
