"""`solve`, `show` and `validate`, and how the command ends."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig

import pytest

import friends4block as fb
from support.boards import FIRST, SECOND
from support.process import COMMAND, command, installed_only, linux_only, unix_only
from support.terminal import on_a_terminal

JUDGE = b"4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n"


@installed_only
def test_the_installed_command_is_the_same_program():
    installed = shutil.which("friends4block", path=sysconfig.get_path("scripts"))
    assert subprocess.check_output([installed, "solve"], input=JUDGE) == b"14\n"
    assert command("--version") == (0, f"friends4block {fb.__version__}\n", "")


@pytest.mark.parametrize(
    "words", [[], ["solve"], ["show"], ["validate"], ["check"], ["grade"], ["cases"]]
)
def test_help_shows_examples(words):
    status, text, _ = command(*words, "--help")
    assert status == 0
    assert " ".join(["friends4block", *words]) in text.partition("examples:")[2]


@pytest.mark.parametrize("words", [[], ["nothing"], ["solve", "--\x1b"], ["show", "a", "b"]])
def test_bad_arguments(words):
    status, text, message = command(*words)
    assert (status, text) == (2, "")
    assert "usage:" in message
    assert "\x1b" not in message


def test_solve_prints_only_answers(tmp_path):
    (tmp_path / "two.txt").write_text(f"{FIRST}\n{SECOND}")
    assert command("solve", stdin=JUDGE) == (0, "14\n", "")
    assert command("solve", tmp_path / "two.txt", "-", stdin=JUDGE) == (0, "14\n15\n14\n", "")


def test_solve_imports_next_to_nothing():
    script = """import sys; old = {*sys.modules}
from friends4block._cli import main
sys.argv[1:] = ["solve"]; main(); print(*{*sys.modules} - old)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], input=JUDGE).decode().split()
    assert {name for name in loaded if not name.startswith("friends4block")} <= {
        "14",
        "__future__",
        "gc",
        "io",
    }


@pytest.mark.parametrize("name", ["solve", "show"])
def test_a_stated_answer_that_differs(name):
    status, text, message = command(name, stdin=f"\nassert solution(4, 5, {FIRST}) == 13".encode())
    assert (status, "14" in text) == (1, True)
    assert (
        message == "friends4block: standard input: line 2: "
        "the stated answer is 13, but the right one is 14\n"
    )


@pytest.mark.parametrize("name", ["solve", "show"])
def test_unusable_input(name, tmp_path):
    files = {
        "binary": b"\x7fELF\0\0\1",
        "late": JUDGE + b"2 2\nAA\n",
        "escape": b"A\x1b[2J\nA\x1b]0;\a\n",
    }
    for file, data in files.items():
        (tmp_path / file).write_bytes(data)
    for file in [*files, "missing\x1b", "."]:
        status, text, message = command(name, file, cwd=tmp_path)
        assert (status, text) == (2, "")
        assert message.startswith(f"friends4block: {ascii(file)[1:-1]}: ")
        assert message[:-1].isprintable()


def test_show_draws_or_saves(tmp_path):
    assert command("show", stdin=JUDGE, env={"COLUMNS": "80"}) == (0, f"{fb.play(FIRST)}\n", "")
    assert command("show", stdin="가가\n가가".encode(), env={"PYTHONIOENCODING": "ascii"})[0] == 0
    assert command("show", "-o", tmp_path / "a.svg", stdin=JUDGE) == (0, "", "")
    assert "Round 2" in (tmp_path / "a.svg").read_text()
    for name, data in ("a.png", JUDGE), ("no/a.svg", JUDGE), ("two.html", JUDGE * 2):
        assert command("show", "-o", tmp_path / name, stdin=data)[0] == 2
    assert os.listdir(tmp_path) == ["a.svg"]
    assert command("show", "--still", stdin=JUDGE)[0] == 2
    assert command("show", "-o", tmp_path / "a.svg", "--still", stdin=JUDGE) == (0, "", "")
    assert "<animate" not in (tmp_path / "a.svg").read_text()


@unix_only
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_show_has_colour_on_a_terminal(tmp_path, no_color, coloured):
    (tmp_path / "a.in").write_bytes(JUDGE)
    shown = on_a_terminal("show", tmp_path / "a.in", NO_COLOR=no_color)
    assert ("14 removed" in shown, "\x1b[" in shown) == (True, coloured)


@pytest.mark.parametrize("data", [JUDGE, b"2 2\nAZ\nZA\n", b"30 30\n" + (b"A" * 30 + b"\n") * 30])
def test_valid_files(data):
    assert command("validate", stdin=data) == (0, "", "")
    assert command("validate", "--kattis", stdin=data) == (42, "", "")


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "line 1 is ''"),
        (b"\xef\xbb\xbf" + JUDGE, "line 1 starts with a byte order mark"),
        (JUDGE.replace(b"F\n", b"F\r\n"), "line 4 holds a carriage return"),
        *[
            (size + JUDGE[3:], "line 1 is")
            for size in (b"04 5", b"4  5", b"4 5 ", b"+4 5", b"4\t5")
        ],
        (b"1 2\nAA\n", "line 1 is '1 2'"),
        (b"2 31\n" + (b"A" * 31 + b"\n") * 2, "line 1 is '2 31'"),
        (JUDGE.lower(), "line 2, cell 1 is 'c'"),
        (b"2 2\nA\x1b\nAA\n", "line 2, cell 2 is '\\x1b'"),
        (b"2 2\nAA\n\nAA\n", "line 3 has 0 cells"),
        (b"2 2\n" + b"A" * 9999, "line 2 has more than 30 cells"),
        (b"2 2", "line 1: 2 rows announced, 0 found"),
        (JUDGE[:-6], "line 1: 4 rows announced, 3 found"),
        (JUDGE[:-1], "line 5 does not end in LF"),
        (JUDGE + b"\n", "line 6 comes after"),
        (JUDGE * 2, "line 6 comes after"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_files(data, fault):
    status, text, message = command("validate", stdin=data)
    assert (status, text) == (1, "")
    assert message.startswith(f"friends4block: standard input: {fault}")
    assert command("validate", "--kattis", stdin=data)[0] == 43


@pytest.mark.parametrize("words", [["solve"], ["show"]])
def test_a_closed_pipe_ends_quietly(words):
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run([*COMMAND, *words], input=JUDGE, stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, b"")


@linux_only
@pytest.mark.parametrize("redirect", ["> /dev/full", ">&-", "<&-"])
def test_streams_that_cannot_be_used(redirect):
    done = subprocess.run(
        ["sh", "-c", f'"$@" {redirect}', "sh", *COMMAND, "solve"], input=JUDGE, capture_output=True
    )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@unix_only
def test_ctrl_c_ends_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "solve"], **pipes) as process:
        process.stdin.write(JUDGE * 100_000)  # more than a pipe holds, so it is reading by now
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60), process.returncode) == ((b"", b""), 130)


@linux_only
def test_a_short_write_is_not_ignored(tmp_path):
    (tmp_path / "many.in").write_bytes(JUDGE * 60_000)
    script = 'ulimit -f 8; "$@" > out; echo $?; ("$@"; echo $? >&2) | head -c 1 > /dev/null'
    done = subprocess.run(
        ["sh", "-c", script, "sh", *COMMAND, "solve", "many.in"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
    )
    assert (done.stdout, done.stderr) == (b"2\n", b"friends4block: File too large\n141\n")
