"""Runs what could kill or hang a process in one of its own."""

import importlib.metadata
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's /proc and limits")
unix_only = pytest.mark.skipif(os.name != "posix", reason="uses Unix's signals, fork or terminals")
installed_only = pytest.mark.skipif(
    not any(importlib.metadata.distributions(name="friends4block")) and not os.environ.get("CI"),
    reason="needs the package installed by pip, and not just copied",
)


def need(program):
    """Skips a test that lacks a program, unless this is CI, which must install it."""
    if found := shutil.which(program):
        return found
    assert not os.environ.get("CI"), f"CI must install {program}"
    return pytest.skip(f"needs {program} on the PATH")


PRELUDE = f"""\
import sys
sys.path.insert(0, {str(Path(__file__).parents[1])!r})
import friends4block as fb
"""


def python(script, *arguments, timeout=120, env=None):
    """What a script prints. It has `fb`, and it must end well with nothing on standard error."""
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + textwrap.dedent(script), *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "OPENBLAS_NUM_THREADS": "1", **(env or {})},
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout.strip()


COMMAND = [sys.executable, "-m", "friends4block"]


def command(*arguments, stdin=b"", env=None, cwd=None):
    """The status, output and messages of `friends4block`, which must print no traceback of ours."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        timeout=300,
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    assert b"a bug in friends4block" not in done.stdout, done.stdout.decode()
    return done.returncode, done.stdout.decode(), done.stderr.decode().replace(os.linesep, "\n")
