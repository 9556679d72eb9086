"""Whatever a solution does becomes a finding, and no process is left behind."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check.checker import Command
from friends4block._check.run.children import ChildProcesses, Launch
from friends4block._check.run.process import Process
from support.checking import check, few
from support.process import COMMAND, command, linux_only, need, python, unix_only
from support.sweep import sweep
from support.terminal import on_a_terminal
from support.wrong import function

MISDEEDS = {
    "while True: pass": "no answer in 0.5 s",
    "while True: print('x' * 9999)": "no answer in 0.5 s",
    "signal.pthread_sigmask(0, [2, 15]); time.sleep(99)": "no answer in 0.5 s",
    "sys.exit(0)": "SystemExit: 0",
    "raise KeyboardInterrupt": "KeyboardInterrupt",
    "input()": "EOFError",
    "solution(m, n, board)": "RecursionError",
    "os._exit(0)": "the program ended with status 0",
    "os.kill(os.getpid(), signal.SIGKILL)": "the program crashed with SIGKILL",
}


def doing(misdeed, when="m > 2"):
    return (
        "import os, signal, subprocess, sys, time, friends4block\n"
        "def solution(m, n, board):\n"
        f"    if {when}:\n        {misdeed}\n"
        "    return friends4block.solution(m, n, board)\n"
    )


@pytest.fixture(params=["file", pytest.param("function", marks=pytest.mark.wide)])
def checked(brief, unexplained, request, tmp_path):
    def checked(source, **options):
        (tmp_path / "mine.py").write_text(source)
        solution = tmp_path / "mine.py" if request.param == "file" else function(source)
        return check(solution, **options)

    return checked


@pytest.mark.parametrize(
    "misdeed", [pytest.param(m, marks=unix_only) if "signal" in m else m for m in MISDEEDS]
)
def test_misdeeds_become_findings(checked, misdeed):
    report = checked(doing(misdeed), timeout=0.5)
    assert report.board.rows == ("AA", "AA", "AA")
    assert report.actual.startswith(MISDEEDS[misdeed])


@linux_only
def test_runaway_memory_is_a_finding(checked):
    report = checked(
        doing("for _ in range(40): board.append(b'x' * 10**8)", "True"),
        timeout=60,
    )
    assert "1 GiB" in report.actual


def test_one_slow_moment_accuses_nobody(checked, tmp_path):
    once = f"m == 3 and not os.path.exists({str(tmp_path / 'slept')!r})"
    assert checked(doing(f"os.mkdir({str(tmp_path / 'slept')!r}); time.sleep(99)", once), timeout=1)


def test_one_slow_moment_among_fresh_starts_hides_no_bug(tmp_path):
    square, slow = fb.Case(fb.Board(["AA", "AA"]), 4), fb.Case(fb.Board(["AB"]), 0)
    cases = [square, square, slow, fb.Case(fb.Board(["AA", "AA", "AA"]), 6)]
    slept = tmp_path / "slept"
    (tmp_path / "mine.py").write_text(
        "import os, time, friends4block\n"
        "total = 0\n"
        "def solution(m, n, board):\n"
        "    global total\n"
        f"    if m == 1 and total == 0 and not os.path.exists({str(slept)!r}):\n"
        f"        os.mkdir({str(slept)!r}); time.sleep(99)\n"
        "    total += min(4, friends4block.solution(m, n, board))\n"
        "    return total\n"
    )
    report = check(tmp_path / "mine.py", cases)
    assert slept.exists()
    assert (report.verdict, report.expected, report.actual) == ("wrong", 6, 4)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@linux_only
def test_the_guard_counts_the_memory_of_a_child(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("friends4block._check.run.process.MAX_MEMORY", 1 << 26)
    child = (
        "import os, time; held = b'x' * 10**8; os.symlink(str(os.getpid()), 'pid'); time.sleep(99)"
    )
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    with (
        ChildProcesses(lambda: None) as children,
        contextlib.closing(Process(Launch([sys.executable, "-c", parent]), children)) as process,
    ):
        eventually(Path("pid").is_symlink)
        process.guard(99)
        eventually(lambda: not is_running(Path("pid").readlink()))


@linux_only
@pytest.mark.parametrize("name", sweep(["SIGINT", "SIGTERM", "SIGKILL"], lambda n: n != "SIGTERM"))
@pytest.mark.parametrize("way", ["file", "command", "function"])
def test_no_process_outlives_an_interrupted_check(tmp_path, way, name):
    number = getattr(signal, name)
    tell = "open('new', 'w').write(f\"{os.getpid()} {subprocess.Popen(['sleep', '99']).pid}\")"
    (tmp_path / "mine.py").write_text(
        doing(
            f"os.chdir({str(tmp_path)!r}); {tell}; os.rename('new', 'pids'); time.sleep(99)", "True"
        )
    )
    call = shlex.join([sys.executable, "-c", "import mine; mine.solution(0, 0, [])"])
    words = {
        "file": [*COMMAND, "check", "mine.py", "--timeout", "99"],
        "command": [*COMMAND, "check", "--command", call, "--timeout", "99"],
        "function": [
            sys.executable,
            "-c",
            "import mine; mine.friends4block.check(mine.solution, timeout=99)",
        ],
    }[way]
    with subprocess.Popen(words, cwd=tmp_path, stderr=subprocess.PIPE) as process:
        eventually((tmp_path / "pids").exists)
        process.send_signal(number)
        messages = process.communicate(timeout=30)[1].decode().splitlines()
    # Only a script of the user's own that is interrupted shows a traceback, as it should.
    interrupted = (way, number) == ("function", signal.SIGINT)
    assert messages[-1:] == (["KeyboardInterrupt"] if interrupted else [])
    eventually(lambda: not any(map(is_running, (tmp_path / "pids").read_text().split())))


@unix_only
@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("echo 4", "Expected: 0\nActual:   4"),
        ("echo 5", "this input:\n\n2 2\nAA\nAA\n"),
        ("echo answer: 4", "the output 'answer: 4'"),
        ("true", "no output"),
        ("echo 4; printf 'oh\\033no' >&2; exit 3", "ended with status 3\n  oh\\x1bno"),
        ("yes", "too much output"),
        ("sleep 99 & sleep 99", "no answer in 0.3 s"),
    ],
)
def test_commands_that_fail(brief, unexplained, program, words):
    assert words in str(check(Command(program), timeout=0.3))


@unix_only
@pytest.mark.parametrize("program", ["", "no-such-program-anywhere"])
def test_a_command_that_cannot_run_is_no_wrong_answer(program):
    assert command("check", "--command", program)[:2] == (2, "")


@pytest.mark.wide
@unix_only
def test_a_compiled_program_is_checked_with_a_bar_on_a_terminal(tmp_path):
    naive = Path(__file__).parents[1] / "support" / "naive.rs"
    (tmp_path / "main.rs").write_text(
        f'#[path = "{naive}"] mod naive;\n'
        """fn main() {
            let mut rows: Vec<String> = std::io::stdin().lines().skip(1).flatten().collect();
            if std::env::args().len() > 1 { rows[0] = rows[0].replace('X', "Y"); }
            if std::env::args().len() > 1 { std::thread::sleep(std::time::Duration::from_millis(50)); }
            let rounds = naive::rounds(rows.iter().map(|row| row.chars().collect()).collect());
            println!("{}", rounds.concat().len());
        }"""
    )
    subprocess.run(["rustc", "--edition=2024", "-O", "main.rs"], cwd=tmp_path, check=True)
    assert check(Command(str(tmp_path / "main")), few(6))
    shown = on_a_terminal("check", "--command", f"{tmp_path / 'main'} wrong")
    assert ('["XX", "XX"]' in shown, "/3579" in shown) == (True, True)


@pytest.mark.parametrize(("when", "megabytes"), [("not KEPT", 120), ("m * n == 4", 6)])
def test_memory_counts_though_a_solution_is_never_silent(tmp_path, monkeypatch, when, megabytes):
    monkeypatch.setattr("friends4block._check.run.process.MAX_MEMORY", 10**8)
    source = "KEPT = []\n" + doing(f"KEPT.append(b'x' * {megabytes} * 10**6)", when)
    (tmp_path / "mine.py").write_text(source)
    assert fb.check(tmp_path / "mine.py", timeout=60).verdict == "memory"


@linux_only
@pytest.mark.wide
def test_memory_that_forks_share_is_not_the_solutions():
    script = """
        import multiprocessing, time
        ours = b"x" * 700_000_000
        def solution(m, n, board):
            if board == ["AA", "AA"]:
                with multiprocessing.get_context("fork").Pool(2) as pool:
                    pool.map(time.sleep, [0.1, 0.1])
            return fb.solution(m, n, board)
        print(fb.check(solution, timeout=60).verdict)
    """
    assert python(script) == "passed"


@linux_only
def test_a_command_that_starts_its_own_group_leaves_nothing(tmp_path):
    words = "timeout 60 sh -c 'echo $$ >> pids; exec sleep 99'; :"
    assert command("check", "--command", words, "--timeout", 0.3, cwd=tmp_path)[0] == 1
    assert not any(map(is_running, (tmp_path / "pids").read_text().split()))


@linux_only
def test_checks_in_several_threads_leave_nothing_when_killed(tmp_path):
    script = """if True:
        import os, threading, time, friends4block as fb
        def solution(m, n, board):
            os.mkdir(str(os.getpid()))
            time.sleep(99)
        for _ in range(4):
            threading.Thread(target=fb.check, args=[solution], kwargs={"timeout": 99}).start()
    """
    (tmp_path / "temporary").mkdir()
    env = {**os.environ, "TMPDIR": str(tmp_path / "temporary")}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, env=env) as process:
        eventually(lambda: len(os.listdir(tmp_path)) > 12)
        process.kill()
    eventually(lambda: not any(map(is_running, os.listdir(tmp_path))))
    eventually(lambda: not os.listdir(tmp_path / "temporary"))


@linux_only
@pytest.mark.parametrize("end", ["os._exit(1)", "return 4"])
def test_a_child_that_detaches_itself_does_not_outlive_its_solution(tmp_path, monkeypatch, end):
    monkeypatch.chdir(tmp_path)
    orphan = "subprocess.run('setsid sleep 99 >/dev/null 2>&1 & echo $! >> pids', shell=True)"
    Path("mine.py").write_text(
        doing(f"os.chdir({str(tmp_path)!r}); {orphan}; time.sleep(0.1); {end}", "True")
    )
    with subprocess.Popen(["sleep", "99"], start_new_session=True) as bystander:
        fb.grade("mine.py", cases=few(4)[:1])
        assert bystander.poll() is None
        bystander.kill()
    eventually(lambda: not any(map(is_running, Path("pids").read_text().split())))


@linux_only
@pytest.mark.parametrize("number", [signal.SIGINT, getattr(signal, "SIGKILL", 0)])
def test_an_interrupted_compile_leaves_no_file(tmp_path, number):
    need("g++")
    (tmp_path / "mine.cpp").write_text('#include <regex>\nstd::regex slow("to compile");')
    (temporary := tmp_path / "temporary").mkdir()
    env = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen([*COMMAND, "check", "mine.cpp"], cwd=tmp_path, env=env) as process:
        eventually(lambda: any(temporary.rglob("cc*.s")))
        process.send_signal(number)
    eventually(lambda: not os.listdir(temporary))
