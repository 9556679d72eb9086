"""Asks a program about boards, and judges what comes back."""

from __future__ import annotations

import contextlib
import itertools
import numbers
import re
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any, TypeVar

from ..._case import Case
from ..._core import Board
from ..._windows import message_encoding
from ..._words import both_ends, excerpt
from ..facts import Ending, Fact, WindowsCrash
from ..languages.program import Program
from ..outcome import Outcome, Verdict
from .children import ChildProcesses
from .process import Process, Stopped

DEFAULT_TIMEOUT = 5.0
MOST_OUTPUT = 1 << 16
_Session = TypeVar("_Session", bound="Session")
_CRASHES: dict[int, object] = {-one: one.name for one in signal.Signals if one.name[:3] == "SIG"}
_CRASHES |= {crash.value: crash() for crash in WindowsCrash}


class Mode(Enum):
    # In the state that earlier calls have left.
    SHARED = "shared"
    FRESH = "fresh"
    # With what it prints going to standard error.
    WATCHED = "watched"
    # With fresh state. It says `tracing` now and then, and gives a `trace`.
    TRACED = "traced"


def seconds(timeout: float) -> float:
    if not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout has type {type(timeout).__name__}; pass a number of seconds")
    if not 0 < timeout < threading.TIMEOUT_MAX:
        raise ValueError(f"timeout is {timeout}; it must be a number of seconds above 0")
    return timeout


def printed_answer(output: bytes | bytearray) -> Outcome:
    if re.fullmatch(r"[+-]?[0-9]{1,100}", text := output.decode(errors="replace").strip()):
        return Outcome(Verdict.WRONG, int(text))
    said = Ending.OUTPUT(text=excerpt(text, 100)) if text else Ending.NO_OUTPUT()
    return Outcome(Verdict.NOT_INTEGER, said)


class Session(ABC):
    """Keeps one process for as long as it lives. Use it in a `with`."""

    # Which variant to call, if the program is a bundle.
    variant = 0

    def __init__(self, program: Program, children: ChildProcesses, timeout: float) -> None:
        self.program, self.children, self.timeout = program, children, timeout
        # For each line of demo code that was skipped, why.
        self.skipped: dict[int, str | Fact] = {}
        # The time of all its calls, and of the slowest that ended by itself.
        self.seconds = self.slowest = 0.0
        self._process: Process | None = None
        self._messages = ""
        self._asked: deque[Case] = deque()
        self._mode, self._since = Mode.SHARED, 0.0
        # Each process orders its sets differently, and yet every check goes the same way.
        self._hash_seeds = itertools.count()

    def __enter__(self: _Session) -> _Session:
        return self

    def __exit__(self, *_: object) -> None:
        self.restart()

    @contextlib.contextmanager
    def beside(self) -> Iterator[Session]:
        """Another session with this program, whose memory is measured while this one is used."""
        pulse = self.children.pulse

        def also_guard() -> None:
            pulse()
            if other._process:
                other._process.guard()

        with type(self)(self.program, self.children, self.timeout) as other:
            other.skipped, self.children.pulse = self.skipped, also_guard
            try:
                yield other
            finally:
                self.children.pulse = pulse

    def restart(self) -> str:
        """The next board will go to a new process. Gives the messages of the last one."""
        process, self._process = self._process, None
        if process:
            # Our harnesses write UTF-8, and other programs what the system expects.
            encoding = message_encoding() if self.program.is_command else "utf-8"
            self._messages = process.close().decode(encoding, "replace")
        return self._messages

    def ask(self, cases: Iterable[Case], mode: Mode = Mode.SHARED) -> None:
        """Sets it to work, in place of any that is left. `answer` gives each outcome in turn."""
        if self._asked or mode is not self._mode:
            self.restart()
        self._asked, self._mode = deque(cases), mode
        self._send()
        self._since = time.monotonic()

    def answer(self, limit: float) -> Outcome:
        if self._process is None:
            self._send()
            self._since = time.monotonic()
        try:
            outcome = self._outcome(limit)
        except Stopped as stopped:
            outcome = self._stopped(stopped, limit)
        since, self._since = self._since, time.monotonic()
        self.seconds += self._since - since
        if outcome.verdict not in (Verdict.TIMEOUT, Verdict.MEMORY):
            self.slowest = max(self.slowest, self._since - since)
        if self.one_at_a_time:
            self.restart()
        if outcome[:2] == (Verdict.WRONG, self._asked.popleft().answer):
            return Outcome(Verdict.PASSED, outcome.value)
        return outcome

    def alone(self, calls: list[Case], limit: float) -> Outcome:
        """The outcome of the last call, in a process that has seen only the others."""
        self.restart()
        self.ask(calls)
        return [self.answer(limit) for _ in calls][-1]

    def watch(self, case: Case, limit: float) -> str:
        """What a call prints, in a new process."""
        self.restart()
        self.ask([case], Mode.WATCHED)
        was_stopped = self.answer(limit).verdict in (Verdict.TIMEOUT, Verdict.FLOOD)
        printed = self.restart()
        # It may have been in the middle of a line.
        return printed[: printed.rfind("\n") + 1 or None] if was_stopped else printed

    def trace(self, case: Case, limit: float) -> dict[str, Any] | None:
        return None

    @property
    def one_at_a_time(self) -> bool:
        """Whether each board takes a process of its own."""
        return True

    @abstractmethod
    def _send(self) -> None:
        """Sets a process to work on the boards that have been asked for, or on the first."""

    @abstractmethod
    def _outcome(self, limit: float) -> Outcome:
        """The next one. Every integer is `WRONG` here, as it has not been judged yet."""

    def _size(self, board: Board) -> str:
        return f"{len(board)} {board.shape[1] + 100 * self.variant}"

    def _start(self, env: dict[str, str]) -> Process:
        env = {**self.program.language.env, **env, "PYTHONHASHSEED": str(next(self._hash_seeds))}
        folder = self.program.source.working_folder if self.program.source else None
        return Process(self.program.start, self.children, env, folder)

    def _crashed(self, status: int) -> Outcome:
        cause = _CRASHES.get(status, f"0x{status:08X}" if status >= 0xC0000000 else None)
        ending = Ending.CRASH(cause=cause) if cause else Ending.STATUS(status=status)
        ending = Ending.TRAPPED() if cause in self.program.language.traps else ending
        messages = both_ends(self.restart(), 4, 4)
        return Outcome(Verdict.CRASHED, ending, messages=messages)

    def _stopped(self, stopped: Stopped, limit: float) -> Outcome:
        self.restart()
        endings = {Verdict.MEMORY: Ending.MEMORY(), Verdict.FLOOD: Ending.FLOOD()}
        return Outcome(stopped.verdict, endings.get(stopped.verdict, Ending.TIME(seconds=limit)))
