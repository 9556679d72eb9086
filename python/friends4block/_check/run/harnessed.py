"""The one client of the protocol that every harness serves.

A request is a line with a `Mode`, and then a board in the judge format. A reply is one line: the
character RS, and then `[kind, value, detail]` in JSON. Any other text is a program's output.

    kind        value                       detail
    answer      an integer, or null if it is in that output
    a Verdict   a few words, or null        [[line, function, maybe its text], ...], innermost last
    trace       null                        what `languages/python/tracer.py` gives

Where it may be slow to put an outcome into words, a harness first sends `over`: the call has ended,
and the time until the reply is not the solution's. Nor is the time from `reloading` to `ready`, in
which it gets fresh state.

Before its first request, a harness says how it is getting on:

    loading     the line that it runs now   [whether that is demo code, whether it is an import]
    skipped     why that line failed        such lines, or null for the line last named
    unusable    [a `Refusal`, its cause]    such lines, or null
    ready       whether it can do `fresh`   how to call it, if not as `solution`
"""

import json
import time
from enum import Enum
from typing import Any

from ..._case import Case
from ..facts import Ending, Refusal
from ..languages.program import Program
from ..outcome import CannotRun, Line, Outcome, Verdict, innermost
from .children import ChildProcesses
from .command import CommandSession
from .process import Process, Stopped
from .session import MOST_OUTPUT, Mode, Session, printed_answer

# Starting a runtime and importing libraries are not the solution's time.
_SECONDS_TO_START = 60.0
# For each statement of demo code and each other one, however short the time for a board is.
_SECONDS_FOR_A_DEMO, _SECONDS_TO_SET_UP = 2.0, 10.0
# From `over` to the reply. That takes imports, and may run the solution's own `__repr__`.
_SECONDS_TO_DESCRIBE = 5.0
_MOST_SKIPPED = 5


class Reply(Enum):
    """The kinds of reply that are not a `Verdict`."""

    ANSWER = "answer"
    OVER = "over"
    TRACING = "tracing"
    TRACE = "trace"
    LOADING = "loading"
    RELOADING = "reloading"
    SKIPPED = "skipped"
    UNUSABLE = "unusable"
    READY = "ready"


_KINDS: dict[str, Reply | Verdict] = {kind.value: kind for kind in [*Reply, *Verdict]}


class HarnessSession(Session):
    _can_refresh = False
    _output = b""

    @property
    def one_at_a_time(self) -> bool:
        return self._mode is Mode.FRESH and not self._can_refresh

    def trace(self, case: Case, limit: float) -> dict[str, Any] | None:
        """What the tracer makes of a call, unless that crashes or stalls for `limit`."""
        self.ask([case], Mode.TRACED)
        self._asked.clear()
        kind, _, found = self._read(latest := self._since + _SECONDS_TO_START, limit)
        while kind in (Reply.TRACING, Reply.RELOADING, Reply.READY) and time.monotonic() < latest:
            kind, _, found = self._read(time.monotonic() + limit, limit)
        if kind is not Reply.TRACE:
            self.restart()
        return found if kind is Reply.TRACE else None

    def _send(self) -> None:
        while self._process is None:
            self._load()
        cases = [self._asked[0]] if self.one_at_a_time else self._asked
        requests = (
            "\n".join([self._mode.value, self._size(board), *board.rows, ""]) for board, _ in cases
        )
        self._process.write("".join(requests).encode())

    def _load(self) -> None:
        """Leaves a process that is ready, or none if demo code ended it: the next skips that."""
        self._process = self._start({"FRIENDS4BLOCK_SKIPPED": " ".join(map(str, self.skipped))})
        line, is_demo, limit = 0, False, _SECONDS_TO_START
        while True:
            kind, value, detail = self._read(time.monotonic() + limit, limit)
            if isinstance(value, Outcome):
                crash = Ending.WITH_MESSAGES(ending=value.value, messages=value.messages)
                value = crash if value.messages else value.value
            if kind is Reply.READY:
                self._can_refresh = value
                self.program = self.program._replace(callee=detail or self.program.callee)
                return
            if kind is Reply.LOADING:
                line, (is_demo, is_import) = value, detail
                least = _SECONDS_FOR_A_DEMO if is_demo else _SECONDS_TO_SET_UP
                limit = _SECONDS_TO_START if is_import else max(self.timeout, least)
            elif kind is Reply.UNUSABLE:
                raise self._unusable(value[0], value[1], detail[-1][0] if detail else 0)
            elif is_demo and (self._process or len(self.skipped) <= _MOST_SKIPPED):
                self.skipped[line] = value
                if self._process is None:
                    return
            else:
                raise self._unusable("DOES_NOT_LOAD", value, detail[-1][0] if detail else line)

    def _unusable(self, refusal: str, cause: object, line: int = 0) -> CannotRun:
        self.restart()
        name, code = self.program.name, self.program.line(line).strip()
        reason = Refusal[refusal](name=name, cause=cause)
        placed = Refusal.AT_LINE(reason=reason, place=self.program.place(line), code=code)
        return CannotRun(placed if line else reason)

    def _read(self, deadline: float, limit: float) -> tuple[Reply | Verdict | None, Any, Any]:
        """The next reply. If the process ends first, it has no kind, and its value says why."""
        assert self._process
        try:
            if reply := self._next_reply(self._process, deadline):
                return reply
            if (status := self._process.status(deadline)) == 0 and self.program.reads_input:
                self.restart()
                return None, printed_answer(self._output), None
            return None, self._crashed(status), None
        except Stopped as stopped:
            return None, self._stopped(stopped, limit), None

    def _outcome(self, limit: float) -> Outcome:
        kind, value, detail = self._read(self._since + limit, limit)
        if kind is Reply.RELOADING:
            kind, value, detail = self._read(time.monotonic() + _SECONDS_TO_START, limit)
        if kind is Reply.READY:
            self._since = time.monotonic()
            kind, value, detail = self._read(self._since + limit, limit)
        if kind is Reply.OVER:
            over = time.monotonic()
            while kind is Reply.OVER:
                kind, value, detail = self._read(over + max(limit, _SECONDS_TO_DESCRIBE), limit)
            self._since += time.monotonic() - over
        if isinstance(value, Outcome):
            return value
        if self._process and len(self._asked) == 1:
            self._process.hold_to_memory_limit()
        if kind is Reply.UNUSABLE:
            raise self._unusable(*value)
        if kind is Reply.ANSWER:
            return printed_answer(self._output) if value is None else Outcome(Verdict.WRONG, value)
        if kind is Verdict.NOT_INTEGER and value is None:
            value = Ending.NO_RESULT()
        lines = (
            Line(number, function, text[0] if text else self.program.line(number))
            for number, function, *text in detail or ()
        )
        return Outcome(Verdict(kind), value, innermost(lines))

    def _next_reply(
        self, process: Process, deadline: float
    ) -> tuple[Reply | Verdict, Any, Any] | None:
        self._output = b""
        while line := process.read_line(deadline):
            output, mark, reply = line.partition(b"\x1e")
            self._output += output if self.program.reads_input else b""
            if len(self._output) > MOST_OUTPUT:
                raise Stopped(Verdict.FLOOD)
            if mark:
                try:
                    kind, value, detail = json.loads(reply.decode(errors="replace"))
                    return _KINDS[kind], value, detail
                except (ValueError, TypeError, KeyError):
                    raise Stopped(Verdict.FLOOD) from None
            if time.monotonic() > deadline:
                raise Stopped(Verdict.TIMEOUT)
        return None


def session_for(program: Program, children: ChildProcesses, timeout: float) -> Session:
    return (HarnessSession if program.has_harness else CommandSession)(program, children, timeout)
