"""One child process: every read and write has a deadline, and its memory has a limit.

Threads move the bytes, as Windows cannot wait on a pipe with a time limit.
"""

import contextlib
import queue
import sys
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO

import psutil

from ..._windows import JobObject
from ..languages.program import Start
from ..outcome import Verdict
from . import sweeper
from .children import ChildProcesses, start_child

MAX_MEMORY = 1 << 30
_MAX_UNREAD = 1 << 24
# So much is kept from the start of a process's messages, and as much from their end.
_KEPT = 1 << 18
_POLL_SECONDS = 0.05


class Stopped(Exception):
    """A process went past a limit."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Process:
    def __init__(
        self,
        start: Start,
        children: ChildProcesses,
        env: Mapping[str, str] = {},
        folder: Path | None = None,
    ) -> None:
        self._children, self._child = children, start_child(start, env, folder)
        sweeper.mark(self._child.pid)
        children.tell(self._child.pid)
        self._job = JobObject(self._child.pid)
        self._to_write: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._arrived = threading.Condition()
        self._output, self._output_ended = bytearray(), False
        self._messages = bytearray()
        self._stopped: Stopped | None = None
        self._next_poll = time.monotonic() + _POLL_SECONDS
        self._pumps = [
            threading.Thread(target=pump, args=[pipe], daemon=True)
            for pump, pipe in [
                (self._pump_input, self._child.stdin),
                (self._pump_output, self._child.stdout),
                (self._pump_messages, self._child.stderr),
            ]
        ]
        for pump in self._pumps:
            pump.start()

    def _pump_input(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:  # it has ended, which the next read will show
            while data := memoryview(self._to_write.get()):
                while data:
                    data = data[pipe.write(data) :]

    def _pump_output(self, pipe: IO[bytes]) -> None:
        with pipe:
            while not self._output_ended:
                data = pipe.read(1 << 16)
                with self._arrived:
                    self._output += data
                    self._output_ended = not data or len(self._output) > _MAX_UNREAD
                    self._arrived.notify()

    def _pump_messages(self, pipe: IO[bytes]) -> None:
        with pipe:
            while data := pipe.read(1 << 16):
                self._messages += data
                del self._messages[_KEPT:-_KEPT]

    def write(self, data: bytes) -> None:
        """Never waits. No bytes at all close its input."""
        self._to_write.put(data)

    def read_line(self, deadline: float) -> bytes:
        """The next line of its output. At the end that is what is left, and then nothing."""
        self._wait(lambda: b"\n" in self._output, deadline)
        with self._arrived:
            line = self._output[: self._output.find(b"\n") + 1 or None]
            del self._output[: len(line)]
        return bytes(line)

    def read_all(self, most: int, deadline: float) -> bytes:
        self._wait(lambda: len(self._output) > most, deadline)
        if len(self._output) > most:
            raise Stopped(Verdict.FLOOD)
        return bytes(self._output)

    def _wait(self, enough: Callable[[], bool], deadline: float) -> None:
        while True:
            self._poll()
            with self._arrived:
                patience = max(0, min(self._next_poll, deadline) - time.monotonic())
                if self._arrived.wait_for(lambda: enough() or self._output_ended, patience):
                    break
            if time.monotonic() > deadline:
                raise Stopped(Verdict.TIMEOUT)
        if self._stopped:
            raise self._stopped
        if len(self._output) > _MAX_UNREAD:
            raise Stopped(Verdict.FLOOD)

    def status(self, deadline: float) -> int:
        pause = 1e-4
        while (status := self._child.poll()) is None:
            self._poll()
            if time.monotonic() > deadline:
                raise Stopped(Verdict.TIMEOUT)
            time.sleep(pause := min(1.3 * pause, _POLL_SECONDS))
        return status

    def _poll(self) -> None:
        """Goes by the clock, so that a process which never falls silent is measured too."""
        if time.monotonic() < self._next_poll:
            return
        self._children.pulse()
        if self._child.poll() is not None:
            sweeper.kill_family(self._child.pid)  # whatever it started may still hold a pipe
        self.hold_to_memory_limit(sweeper.family(self._child.pid))
        self._next_poll = time.monotonic() + _POLL_SECONDS

    def hold_to_memory_limit(self, family: list[psutil.Process] | None = None) -> None:
        """Resident memory is quick to read, but counts what a fork shares with us once more."""
        with contextlib.suppress(psutil.Error):
            family = [psutil.Process(self._child.pid)] if family is None else family
            resident = sum(process.memory_info().rss for process in family)
            if resident > MAX_MEMORY and sum(map(_own_memory, family)) > MAX_MEMORY:
                raise Stopped(Verdict.MEMORY)

    def guard(self) -> None:
        """Ends it if it has too much memory, though nobody waits for it. The next read says so."""
        try:
            self.hold_to_memory_limit(sweeper.family(self._child.pid))
        except Stopped as stopped:
            self._stopped = stopped
            sweeper.kill_family(self._child.pid)

    def close(self) -> bytes:
        """Ends it, and all that it started. Gives its messages, less the middle of long ones."""
        sweeper.kill_family(self._child.pid)
        self._job.close()
        self._child.kill()
        self._child.wait()
        self._children.tell(self._child.pid)
        self.write(b"")
        for pump in self._pumps:
            pump.join(1)
        return bytes(self._messages)


def _own_memory(process: psutil.Process) -> int:
    if sys.platform == "win32":  # where nothing is forked
        return process.memory_info().rss
    try:
        return process.memory_full_info().uss
    except psutil.AccessDenied:  # as on macOS
        return max(0, process.memory_info().rss - psutil.Process().memory_info().rss)
