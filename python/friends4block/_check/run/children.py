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
from typing import IO

from ..languages.program import Start
from . import sweeper
from .fork import Fork

# A fork must close the pipes of every other check, or they would never see their end.
_PIPES: weakref.WeakSet[IO[bytes]] = weakref.WeakSet()
_STARTING = threading.Lock()


def start_child(
    start: Start, env: Mapping[str, str], folder: Path | None = None
) -> Fork | subprocess.Popen[bytes]:
    with _STARTING:
        child = (
            Fork(start, list(_PIPES))
            if callable(start)
            else subprocess.Popen(
                start,
                bufsize=0,
                shell=isinstance(start, str),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                env={**os.environ, **env},
                cwd=folder,
                # On Windows, Ctrl-C would reach it too, and look like a crash.
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        )
        _PIPES.update(filter(None, [child.stdin, child.stdout, child.stderr]))
    return child


class ChildProcesses:
    """Holds what one check or grade has started, and a folder for it. Use it in a `with`."""

    def __init__(self, pulse: Callable[[], None]) -> None:
        # Called often while anything waits for a process.
        self.pulse = pulse
        self._folder = tempfile.mkdtemp(prefix="friends4block-")
        script = start_child([sys.executable, sweeper.__file__, self._folder], {})
        assert isinstance(script, subprocess.Popen)
        self._script = script

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._folder))

    def tell(self, pid: int) -> None:
        """That a process has started or, the second time, that it has ended."""
        assert self._script.stdin
        with contextlib.suppress(OSError):
            self._script.stdin.write(b"%d\n" % pid)

    def __enter__(self) -> ChildProcesses:
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._script.communicate(timeout=10)
