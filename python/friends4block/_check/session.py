"""The one client of the protocol that every harness serves.

A request is a line with a `Mode`, and then a board in the judge format. A reply is one line: the
character RS, and then `[kind, value, detail]` in JSON. Any other line is passed over.

    kind        value                       detail
    answer      an integer
    a Verdict   a few words, or null        [[line, function, maybe its text], ...], innermost last
    record      null                        what `harness/recorder.py` gives

Where it may be slow to put an outcome into words, a harness first sends `over`: the call has ended,
and the time until the reply is not the solution's.

Before its first request, a harness says how it is getting on:

    loading     the line that it runs now   [whether that is demo code, whether it is an import]
    skipped     why that line failed        such lines, or null for the line last named
    unusable    why it cannot be checked    such lines, or null
    ready       whether it can do `fresh`   how to call it, if not as `solution`

A command has no harness. It is started for one board, prints its answer, and ends.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import numbers
import re
import signal
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any

from .._case import Case
from .._text.judge import judge_format
from .._windows import crash
from .._words import excerpt, printable
from .process import Keeper, Process, Stopped
from .programs import Program
from .verdict import CannotRun, Line, Outcome, Verdict

DEFAULT_TIMEOUT = 5.0

# Starting a runtime and importing libraries are not the solution's time.
_SECONDS_TO_START = 60.0
# For each other statement of a file, however short the time for a board is.
_LEAST_SECONDS = 2.0
# From `over` to the reply. That takes imports, and may run the solution's own `__repr__`.
_SECONDS_TO_DESCRIBE = 5.0
_MOST_SKIPPED = 5
_MOST_OUTPUT = 1 << 16


class Mode(Enum):
    # In the state that earlier calls have left.
    SHARED = "shared"
    FRESH = "fresh"
    # With what it prints going to standard error.
    WATCHED = "watched"
    # Python only: with fresh state. It says `recording` now and then, and gives a `record`.
    RECORDED = "recorded"


class Reply(Enum):
    """The kinds of reply that are not a `Verdict`."""

    ANSWER = "answer"
    OVER = "over"
    RECORDING = "recording"
    RECORD = "record"
    LOADING = "loading"
    SKIPPED = "skipped"
    UNUSABLE = "unusable"
    READY = "ready"


_KINDS: dict[str, Reply | Verdict] = {
    kind.value: kind for kinds in (Reply, Verdict) for kind in kinds
}


def seconds(timeout: float) -> float:
    if not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout has type {type(timeout).__name__}; pass a number of seconds")
    if not 0 < timeout < threading.TIMEOUT_MAX:
        raise ValueError(f"timeout is {timeout}; it must be a number of seconds above 0")
    return timeout


class _Ended(Exception):
    """The process is gone, for the reason that the outcome gives."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Session:
    """Keeps one process for as long as it lives. Use it in a `with`."""

    def __init__(self, program: Program, keeper: Keeper, timeout: float) -> None:
        self.program, self.keeper, self.timeout = program, keeper, timeout
        # For each line of demo code that was passed over, why.
        self.skipped: dict[int, str] = {}
        # The time of all its calls, and of the slowest that ended by itself.
        self.seconds = self.slowest = 0.0
        self._process: Process | None = None
        self._messages = ""
        self._asked: deque[Case] = deque()
        self._mode, self._since, self._can_refresh = Mode.SHARED, 0.0, False
        # Each process orders its sets differently, and yet every check goes the same way.
        self._hash_seeds = itertools.count()

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *_: object) -> None:
        self.restart()

    @contextlib.contextmanager
    def beside(self) -> Iterator[Session]:
        """Another session with this program, whose memory is measured while this one is used."""
        pulse = self.keeper.pulse

        def also_guard() -> None:
            pulse()
            if other._process:
                other._process.guard()

        with Session(self.program, self.keeper, self.timeout) as other:
            other.skipped, self.keeper.pulse = self.skipped, also_guard
            try:
                yield other
            finally:
                self.keeper.pulse = pulse

    def restart(self) -> str:
        """The next board will go to a new process. Gives the messages of the last one."""
        process, self._process = self._process, None
        if process:
            self._messages = process.close()
        return self._messages

    def ask(self, cases: Iterable[Case], mode: Mode = Mode.SHARED) -> None:
        """Sets it to work, in place of any that is left. `answer` gives each outcome in turn."""
        if self._asked or mode is not self._mode:
            self.restart()
        self._asked, self._mode = deque(cases), mode
        self._send()

    def answer(self, limit: float) -> Outcome:
        if self._process is None:
            self._send()
        try:
            outcome = self._of_command(limit) if self.program.is_command else self._reply(limit)
        except _Ended as ended:
            outcome = ended.outcome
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
        self.answer(limit)
        return self.restart()

    def record(self, case: Case, limit: float) -> dict[str, Any] | None:
        """What `harness/recorder.py` makes of a call, unless that crashes or stalls for `limit`."""
        self.ask([case], Mode.RECORDED)
        self._asked.clear()
        try:
            kind, _, record = self._read(latest := self._since + _SECONDS_TO_START)
            while kind is Reply.RECORDING and time.monotonic() < latest:
                kind, _, record = self._read(time.monotonic() + limit)
        except (_Ended, Stopped):
            kind = None
        if kind is not Reply.RECORD:
            self.restart()
        return record if kind is Reply.RECORD else None

    @property
    def one_at_a_time(self) -> bool:
        return self.program.is_command or (self._mode is Mode.FRESH and not self._can_refresh)

    def _send(self) -> None:
        while self._process is None:
            self._start()
        cases = [self._asked[0]] if self.one_at_a_time else self._asked
        mode = "" if self.program.is_command else f"{self._mode.value}\n"
        self._process.write("".join(mode + judge_format(case.board) for case in cases).encode())
        self._since = time.monotonic()

    def _start(self) -> None:
        """Leaves a process that is ready, or none if demo code ended it: the next skips that."""
        env = {**self.program.language.env, "PYTHONHASHSEED": str(next(self._hash_seeds))}
        env["FRIENDS4BLOCK_SKIPPED"] = " ".join(map(str, self.skipped))
        self._process = Process(self.program.start, self.keeper, env, not self.program.is_command)
        line, is_demo, limit = 0, False, _SECONDS_TO_START
        while not self.program.is_command:
            kind, value, detail = self._while_loading(limit)
            if kind is Reply.READY:
                self._can_refresh = value
                self.program = self.program._replace(callee=detail or self.program.callee)
                return
            if kind is Reply.LOADING:
                line, (is_demo, is_import) = value, detail
                limit = _SECONDS_TO_START if is_import else max(self.timeout, _LEAST_SECONDS)
            elif kind is Reply.UNUSABLE:
                raise self._unusable(value, detail[-1][0] if detail else 0)
            elif is_demo and (self._process or len(self.skipped) <= _MOST_SKIPPED):
                self.skipped[line] = value
                if self._process is None:
                    return
            else:
                raise self._unusable(f"does not load: {value}", detail[-1][0] if detail else line)

    def _while_loading(self, limit: float) -> tuple[Reply | Verdict, Any, Any]:
        try:
            return self._read(time.monotonic() + limit)
        except _Ended as ended:
            cause = f"{ended.outcome.value}. {ended.outcome.messages}".strip(". ")
            return Reply.SKIPPED, cause, None
        except Stopped as stopped:
            return Reply.SKIPPED, self._stopped(stopped, limit).value, None

    def _unusable(self, cause: str, line: int = 0) -> CannotRun:
        self.restart()
        name, text = self.program.name, self.program.line(line).strip()
        where = f", at {name}:{line}: {text}" if line else ""
        return CannotRun(printable(f"{name} {cause}{where}"))

    def _read(self, deadline: float) -> tuple[Reply | Verdict, Any, Any]:
        assert self._process
        while line := self._process.read_line(deadline):
            if b"\x1e" in line:
                try:
                    kind, value, detail = json.loads(
                        line.partition(b"\x1e")[2].decode(errors="replace")
                    )
                    return _KINDS[kind], value, detail
                except (ValueError, TypeError, KeyError):
                    raise Stopped(Verdict.FLOOD) from None
            if time.monotonic() > deadline:
                raise Stopped(Verdict.TIMEOUT)
        raise self._ended(self._process.status(deadline))

    def _reply(self, limit: float) -> Outcome:
        assert self._process
        kind, value, detail = self._read(self._since + limit)
        if kind is Reply.OVER:
            over = time.monotonic()
            while kind is Reply.OVER:
                kind, value, detail = self._read(over + max(limit, _SECONDS_TO_DESCRIBE))
            self._since += time.monotonic() - over
        if len(self._asked) == 1:
            self._process.hold_to_memory_limit()
        if kind is Reply.UNUSABLE:
            raise self._unusable(value)
        if kind is Reply.ANSWER:
            return Outcome(Verdict.WRONG, value)
        lines = (
            Line(number, function, text[0] if text else self.program.line(number))
            for number, function, *text in detail or ()
        )
        return Outcome(Verdict(kind), value, tuple(dict.fromkeys([*lines][::-1]))[2::-1])

    def _of_command(self, limit: float) -> Outcome:
        assert self._process
        self._process.write(b"")
        output = self._process.read_all(_MOST_OUTPUT, self._since + limit)
        status, text = self._process.status(self._since + limit), output.decode(errors="replace")
        if status in (126, 127, 9009):  # how a shell says that it found nothing to run
            raise CannotRun(printable(f"cannot run the command: {self.restart().strip()}"))
        if status != 0:
            raise self._ended(status)
        if re.fullmatch(r"[+-]?[0-9]{1,100}", text := text.strip()):
            return Outcome(Verdict.WRONG, int(text))
        return Outcome(
            Verdict.NOT_INTEGER, f"the output {excerpt(text, 100)}" if text else "no output"
        )

    def _ended(self, status: int) -> _Ended:
        names = {-member.value: member.name for member in signal.Signals}
        cause = names.get(status) if status < 0 else crash(status)
        how = f"crashed with {cause}" if cause else f"ended with status {status}"
        messages = "\n".join(self.restart()[-1000:].splitlines()[-6:])
        return _Ended(Outcome(Verdict.CRASHED, f"the process {how}", messages=messages))

    def _stopped(self, stopped: Stopped, limit: float) -> Outcome:
        self.restart()
        words = {
            Verdict.TIMEOUT: f"no answer in {limit:g} s",
            Verdict.MEMORY: "more than 1 GiB of memory in use",
            Verdict.FLOOD: "a flood of output",
        }
        return Outcome(stopped.verdict, words[stopped.verdict])
