"""Starts child processes, and sees that none of them, and no folder, outlives a check."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, NamedTuple

from ..languages.program import Start
from . import sweeper
from .fork import Fork

Child = Fork | subprocess.Popen[bytes]

# A terminal or Jupyter may set these. They would colour an answer, or leave Python at its prompt.
_QUIRKS_OF_OUR_HOST = {"CLICOLOR_FORCE", "FORCE_COLOR", "PYTHON_COLORS", "PYTHONINSPECT"}
_QUIRKS_OF_OUR_HOST |= {"PYTHONOPTIMIZE", "PYTHONSAFEPATH", "PYTHONWARNINGS"}
# A fork must close the pipes of every other check, or they would never see their end.
_PIPES: weakref.WeakSet[IO[bytes]] = weakref.WeakSet()
_STARTING = threading.Lock()


class Launch(NamedTuple):
    """All that a process starts with. A fork takes only `start`."""

    start: Start
    env: Mapping[str, str] = {}
    folder: Path | None = None
    # A file to read, as a judge gives. Without one, its standard input is a pipe from us.
    input: IO[bytes] | None = None


def start_child(launch: Launch) -> Child:
    with _STARTING:
        child: Child = (
            Fork(launch.start, list(_PIPES))
            if callable(launch.start)
            else _popen(launch.start, launch)
        )
        _PIPES.update(pipe for pipe in (child.stdin, child.stdout, child.stderr) if pipe)
    return child


def _popen(command: list[str] | str, launch: Launch) -> subprocess.Popen[bytes]:
    inherited = {
        name: value for name, value in os.environ.items() if name not in _QUIRKS_OF_OUR_HOST
    }
    return subprocess.Popen(
        command,
        bufsize=0,
        shell=isinstance(command, str),
        stdin=launch.input or subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        env={**inherited, **launch.env},
        cwd=launch.folder,
        # On Windows, Ctrl-C would reach it too, and look like a crash.
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class ChildProcesses:
    """Holds what one check or grade has started, and a folder for it. Use it in a `with`."""

    def __init__(self, pulse: Callable[[], None]) -> None:
        # Called often while anything waits for a process.
        self.pulse = pulse
        self.folder = Path(tempfile.mkdtemp(prefix="friends4block-"))
        command = [sys.executable, sweeper.__file__, str(self.folder)]
        try:
            script = start_child(Launch(command))
        except OSError:
            self.folder.rmdir()
            raise
        assert isinstance(script, subprocess.Popen)
        self._sweeper = script

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def tell_the_sweeper(self, pid: int) -> None:
        """That a process has started or, the second time, that it has ended."""
        assert self._sweeper.stdin
        with contextlib.suppress(OSError):
            self._sweeper.stdin.write(b"%d\n" % pid)

    def __enter__(self) -> ChildProcesses:
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._sweeper.communicate(timeout=10)
