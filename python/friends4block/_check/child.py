"""A child process that is watched for time, memory and output, and is never left behind."""

from __future__ import annotations

import contextlib
import mmap
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, BinaryIO

from .fork import Fork
from .keeper import Keeper

MAX_MEMORY = 1 << 30
MAX_OUTPUT = 1 << 16
MAX_MESSAGES = 1 << 28
_GLANCE = 0.05


class Stopped(Exception):
    """The child went past a limit: "timeout", "memory" or "flood"."""


class Child:
    """Runs a list of arguments, a shell command, or a function in a fork, in its own group."""

    def __init__(
        self, work: list[str] | str | Callable[[BinaryIO, BinaryIO], None], keeper: Keeper
    ) -> None:
        self._keeper, self._messages = keeper, tempfile.TemporaryFile()  # noqa: SIM115  # see close
        # A fork starts out with all of our memory.
        self._allowed = MAX_MEMORY + (_memory(os.getpid()) if callable(work) else 0)
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._process: Fork | subprocess.Popen[bytes]
        if callable(work):
            self._process = Fork(work, keeper)
        else:
            self._process = subprocess.Popen(
                work,
                shell=isinstance(work, str),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._messages,
                start_new_session=True,
                env={**os.environ, "PYTHONHASHSEED": str(next(keeper.hash_seeds))},
            )
        keeper.watch(self._process.pid)
        assert self._process.stdin and self._process.stdout
        self._input = self._process.stdin
        self._reader = threading.Thread(target=self._pump, args=[self._process.stdout], daemon=True)
        self._wanted = threading.Semaphore(1000)
        self._closing = False
        self._reader.start()

    def _pump(self, output: IO[bytes]) -> None:
        """A thread, as Windows cannot wait on a pipe with a time limit."""
        with output:
            while (
                self._wanted.acquire()
                and not self._closing
                and (line := output.readline(MAX_OUTPUT))
            ):
                self._lines.put(line)
        self._lines.put(b"")

    def write(self, data: bytes, last: bool = False) -> None:
        with contextlib.suppress(OSError):  # it has ended, which the next read will show
            self._input.write(data)
            self._input.close() if last else self._input.flush()

    def read_line(self, deadline: float) -> bytes:
        """The next line of its output, or nothing at the end."""
        while True:
            try:
                line = self._lines.get(timeout=max(0, min(_GLANCE, deadline - time.monotonic())))
            except queue.Empty:
                self._enforce(deadline)
                if self._process.poll() is not None:
                    self._kill()  # whatever it started may still hold the pipe
            else:
                self._wanted.release()
                return line

    def status(self, deadline: float) -> int:
        pause = 1e-4
        while (status := self._process.poll()) is None:
            if pause >= _GLANCE or time.monotonic() > deadline:
                self._enforce(deadline)
            time.sleep(pause := min(1.3 * pause, _GLANCE))
        return status

    def last_messages(self) -> str:
        """The end of its standard error."""
        self._messages.seek(max(0, os.fstat(self._messages.fileno()).st_size - 1000))
        return "\n".join(self._messages.read(1000).decode(errors="replace").splitlines()[-6:])

    def _enforce(self, deadline: float) -> None:
        if _group_memory(self._process.pid) > self._allowed:
            raise Stopped("memory")
        if os.fstat(self._messages.fileno()).st_size > MAX_MESSAGES:
            raise Stopped("flood")
        if time.monotonic() > deadline:
            raise Stopped("timeout")

    def _kill(self) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        elif self._process.poll() is None:
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True
            )
        self._process.kill()

    def close(self) -> None:
        self._kill()
        self._process.wait()
        self._keeper.watch(None)
        self._closing = True
        self._wanted.release()
        self._reader.join(1)
        with contextlib.suppress(OSError):
            self._input.close()
        self._messages.close()


def _memory(pid: int | str, group: int | None = None) -> int:
    """A process's resident bytes, if it is in `group`. Only Linux tells; elsewhere this is 0."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        return int(fields[21]) * mmap.PAGESIZE if group in (None, int(fields[2])) else 0
    except (OSError, IndexError):
        return 0


def _group_memory(group: int) -> int:
    return sum(_memory(entry.name, group) for entry in Path("/proc").glob("[0-9]*"))
