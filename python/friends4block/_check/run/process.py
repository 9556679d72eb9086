"""One child process, which is held to limits of time, memory and output.

Threads move the bytes, as Windows cannot wait on a pipe with a time limit.
"""

import contextlib
import queue
import threading
import time
from collections.abc import Callable
from typing import IO

from ..model import Verdict
from .children import ChildProcesses, Launch, start_child
from .family import Family, cpu_seconds, use_more_memory_than
from .stopwatch import Stopwatch

MAX_MEMORY = 1 << 30
_MAX_UNREAD = 16 << 20
# So much is kept from the start of a process's messages, and as much from their end.
_MESSAGES_KEPT = 256 << 10
_PIECE = 64 << 10
_POLL_SECONDS = 0.05
_CPU_TICK = 0.01


class Stopped(Exception):
    """A process went past a limit."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Process:
    """Each `limit` is in seconds of its `stopwatch`."""

    def __init__(self, launch: Launch, children: ChildProcesses) -> None:
        self._children = children
        child = start_child(launch)
        self._family = Family(child, children)
        self.stopwatch = Stopwatch(cpu_seconds=0.0)
        self.is_closed = False
        self._next_poll = time.monotonic() + _POLL_SECONDS
        self._stopped: Stopped | None = None

        self._to_write: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._arrived = threading.Condition()
        self._output = bytearray()
        self._output_ended = False
        self._messages = bytearray()
        self._pumps: list[threading.Thread] = []
        self._start_pump(self._pump_input, child.stdin)
        self._start_pump(self._pump_output, child.stdout)
        self._start_pump(self._pump_messages, child.stderr)

    def restart_the_stopwatch(self, exactly: bool = False) -> None:
        """Reading the CPU time takes longer than a fast run does."""
        self.stopwatch = Stopwatch(cpu_seconds(self._family.members()) if exactly else None)

    def write(self, data: bytes) -> None:
        """Never waits. No bytes at all close its input."""
        self._to_write.put(data)

    def read_line(self, limit: float) -> bytes:
        """The next line of its output. At the end that is what is left, and then nothing."""
        self._wait_for(lambda: b"\n" in self._output, limit)
        with self._arrived:
            length = self._output.find(b"\n") + 1 or len(self._output)
            line = bytes(self._output[:length])
            del self._output[:length]
        return line

    def read_all(self, most: int, limit: float) -> bytes:
        self._wait_for(lambda: len(self._output) > most, limit)
        if len(self._output) > most:
            raise Stopped(Verdict.FLOOD)
        return bytes(self._output)

    def status(self, limit: float) -> int:
        """Waits for its end."""
        pause = 1e-4
        while not self._family.has_ended():
            self._poll(limit)
            self.hold_to_time_limit(limit)
            time.sleep(pause)
            pause = min(1.3 * pause, _POLL_SECONDS)
        return self._family.end()

    def hold_to_time_limit(self, limit: float) -> None:
        if self.stopwatch.seconds_left(limit) < 0:
            raise Stopped(Verdict.TIMEOUT)

    def hold_to_memory_limit(self) -> None:
        """A quick look between two polls."""
        if use_more_memory_than(MAX_MEMORY, self._family.leader_alone()):
            raise Stopped(Verdict.MEMORY)

    def guard(self, limit: float) -> None:
        """Holds it to its limits while nobody waits for it. The next read tells of a stop."""
        try:
            self._measure()
            if not (self._output or self._output_ended):
                self.hold_to_time_limit(limit)
        except Stopped as stopped:
            self._stopped = stopped
            self._family.end()

    def close(self) -> bytes:
        """Ends it, and all that it started. Gives its messages, less the middle of long ones."""
        self.is_closed = True
        self._family.end()
        self.write(b"")
        for pump in self._pumps:
            pump.join(1)
        return bytes(self._messages)

    def _wait_for(self, is_enough: Callable[[], bool], limit: float) -> None:
        self._poll(limit)

        def can_go_on() -> bool:
            return is_enough() or self._output_ended

        while not can_go_on():
            with self._arrived:
                if self._arrived.wait_for(can_go_on, self._next_poll - time.monotonic()):
                    break
            self._poll(limit)
            self.hold_to_time_limit(limit)
        if self._stopped:
            raise self._stopped
        if len(self._output) > _MAX_UNREAD:
            raise Stopped(Verdict.FLOOD)

    def _poll(self, limit: float) -> None:
        """Goes by the clock, so that a process which never falls silent is measured too."""
        if time.monotonic() < self._next_poll:
            return
        self._children.pulse()
        if self._family.has_ended():
            self._family.end()  # whatever it started may still hold a pipe
        self._measure()
        until_the_limit = max(_CPU_TICK, self.stopwatch.seconds_left(limit))
        self._next_poll = time.monotonic() + min(_POLL_SECONDS, until_the_limit)

    def _measure(self) -> None:
        members = self._family.members()
        self.stopwatch.note(cpu_seconds(members))
        if use_more_memory_than(MAX_MEMORY, members):
            raise Stopped(Verdict.MEMORY)

    def _start_pump(self, pump: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> None:
        if pipe is not None:
            thread = threading.Thread(target=pump, args=[pipe], daemon=True)
            thread.start()
            self._pumps.append(thread)

    def _pump_input(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:  # it has ended, which the next read will show
            while data := memoryview(self._to_write.get()):
                while data:
                    data = data[pipe.write(data) :]

    def _pump_output(self, pipe: IO[bytes]) -> None:
        with pipe:
            while not self._output_ended:
                data = pipe.read(_PIECE)
                with self._arrived:
                    self._output += data
                    self._output_ended = not data or len(self._output) > _MAX_UNREAD
                    self._arrived.notify()

    def _pump_messages(self, pipe: IO[bytes]) -> None:
        with pipe:
            while data := pipe.read(_PIECE):
                self._messages += data
                del self._messages[_MESSAGES_KEPT:-_MESSAGES_KEPT]
