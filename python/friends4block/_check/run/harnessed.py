"""The one client of the protocol that every harness serves.

A request is a line with a `Mode`, and then a board in the judge format. For a bundle, that line
also has the variant and its fuel. A reply is one line: the character RS, and then
`[kind, value, detail]` in JSON. Any other text is a program's output.

    kind        value                       detail
    answer      an integer, or null if it is in that output
    a Verdict   a few words, or null        [[line, function, its text], ...], innermost last
    exception   the runtime's own report    null
    trace       null                        what `languages/python/tracer.py` gives

Where it may be slow to put an outcome into words, a harness first sends `over`: the call has ended,
and the time until the reply is not the solution's. Nor is the time from `reloading` to `ready`, in
which it gets fresh state.

Before its first request, a harness says how it is getting on:

    loading     the line that it runs now   [whether that is demo code, whether it is an import]
    skipped     why that line failed        as for an exception
    unusable    [a `Refusal`, its cause]
    ready       whether `solution` is ours  how to call it, if not as `solution`
"""

import json
from enum import Enum
from typing import Any, NamedTuple

from ..languages.program import Program
from ..model import CannotRun, Line, Outcome, Verdict, innermost
from ..sentences import Ending, Fact, Refusal
from . import endings
from .process import Process, Stopped
from .request import Mode, Request

# Starting a runtime and importing libraries are not the solution's time.
_SECONDS_TO_START = 60.0
# For each statement of demo code and each other one, however short the time for a board is.
_SECONDS_FOR_A_DEMO = 2.0
_SECONDS_TO_SET_UP = 10.0
# From `over` to the reply. That takes imports, and may run the solution's own `__repr__`.
_SECONDS_TO_DESCRIBE = 5.0
# Demo code that ends the process costs a new start each time.
_MOST_SKIPPED = 5
_START_OF_A_REPLY = b"\x1e"


class Kind(Enum):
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


_KINDS: dict[str, Kind | Verdict] = {kind.value: kind for kind in [*Kind, *Verdict]}


class Reply(NamedTuple):
    kind: Kind | Verdict
    value: Any
    detail: Any


class Loaded(NamedTuple):
    """What loading a file has shown."""

    callee: str
    # Whether its `solution` is one of this package's own.
    is_borrowed: bool


class _Ended(Exception):
    """The process ended, or had to be stopped, before its next reply."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class HarnessRun:
    def __init__(self, program: Program, process: Process) -> None:
        self._program = program
        self.process = process
        # The time of its last call.
        self.seconds = 0.0
        # What a program printed before the last reply.
        self._output = b""

    def load(self, skipped: dict[int, str | Fact], timeout: float) -> Loaded | None:
        """Adds to `skipped`. Gives None if demo code ended the process: the next one skips that."""
        line, is_demo = 0, False
        limit = _SECONDS_TO_START
        while True:
            try:
                kind, value, detail = self._next_reply(limit)
            except _Ended as ended:
                if not is_demo or len(skipped) > _MOST_SKIPPED:
                    raise self._does_not_load(ended.outcome, line) from None
                skipped[line] = _in_words(ended.outcome)
                return None
            if kind is Kind.READY:
                return Loaded(detail or self._program.callee, bool(value))
            if kind is Kind.UNUSABLE:
                raise self._unusable(value)
            if kind is Kind.LOADING:
                line = value
                is_demo, is_import = detail
                least = _SECONDS_FOR_A_DEMO if is_demo else _SECONDS_TO_SET_UP
                limit = _SECONDS_TO_START if is_import else max(timeout, least)
            elif is_demo:
                skipped[line] = _in_words(self._exception(value, detail))
            else:
                raise self._does_not_load(self._exception(value, detail), line)

    def send(self, requests: list[Request]) -> None:
        self.process.restart_the_stopwatch(exactly=requests[0].mode is Mode.PLAIN)
        self.process.write(b"".join(request.for_a_harness() for request in requests))

    def outcome(self, limit: float) -> Outcome:
        """The next one. Every integer is `WRONG` here, as it has not been judged yet."""
        try:
            kind, value, detail = self._reply_to_a_call(limit)
        except _Ended as ended:
            return ended.outcome
        if kind is Kind.UNUSABLE:
            raise self._unusable(value)
        if kind is Kind.ANSWER and value is None:
            return endings.printed_answer(self._output)
        if kind is Kind.ANSWER:
            return Outcome(Verdict.WRONG, value)
        if kind is Verdict.RAISED:
            return self._exception(value, detail)
        if kind is Verdict.NOT_INTEGER and value is None:
            value = Ending.NO_RESULT()
        return Outcome(Verdict(kind), value)

    def trace(self, limit: float) -> dict[str, Any] | None:
        """What the tracer makes of a call, unless that crashes or stalls for `limit`."""
        try:
            reply = self._next_reply(_SECONDS_TO_START)
            while reply.kind in (Kind.TRACING, Kind.RELOADING, Kind.READY):
                reply = self._next_reply(limit)
        except _Ended:
            return None
        return dict(reply.detail) if reply.kind is Kind.TRACE else None

    def _reply_to_a_call(self, limit: float) -> Reply:
        reply = self._timed_reply(limit)
        if reply.kind is Kind.RELOADING:
            self._next_reply(_SECONDS_TO_START)
            reply = self._timed_reply(limit)
        while reply.kind is Kind.OVER:
            reply = self._next_reply(max(limit, _SECONDS_TO_DESCRIBE))
        return reply

    def _timed_reply(self, limit: float) -> Reply:
        stopwatch = self.process.stopwatch
        try:
            return self._next_reply(limit)
        finally:
            self.seconds = stopwatch.elapsed

    def _next_reply(self, limit: float) -> Reply:
        try:
            reply = self._read_reply(limit)
            if reply is None:
                raise _Ended(self._ending(self.process.status(limit)))
        except Stopped as stop:
            self.process.close()
            raise _Ended(endings.stopped(stop, limit)) from None
        self.process.restart_the_stopwatch()
        return reply

    def _read_reply(self, limit: float) -> Reply | None:
        self._output = b""
        while line := self.process.read_line(limit):
            output, has_a_reply, reply = line.partition(_START_OF_A_REPLY)
            if self._program.reads_input:
                self._output += output
            if len(self._output) > endings.MOST_OUTPUT:
                raise Stopped(Verdict.FLOOD)
            if has_a_reply:
                return _parsed(reply)
            self.process.hold_to_time_limit(limit)
        return None

    def _ending(self, status: int) -> Outcome:
        messages = endings.messages_of(self.process, self._program)
        if status == 0 and self._program.reads_input:
            return endings.printed_answer(self._output)
        return endings.crashed(self._program, status, messages)

    def _exception(self, words: str, lines: list[Any] | None) -> Outcome:
        if lines is not None:
            return Outcome(Verdict.RAISED, words, innermost(Line(*line) for line in lines))
        source = self._program.source
        found = source and self._program.language.exception_in(source, words + "\n")
        return found or Outcome(Verdict.RAISED, words.partition("\n")[0][:200])

    def _unusable(self, refusal_and_cause: list[Any]) -> CannotRun:
        refusal, cause = refusal_and_cause
        return CannotRun(getattr(Refusal, refusal)(name=self._program.name, cause=cause))

    def _does_not_load(self, outcome: Outcome, line: int) -> CannotRun:
        program = self._program
        reason = Refusal.DOES_NOT_LOAD(name=program.name, cause=_in_words(outcome))
        if outcome.lines:
            line = outcome.lines[-1].number
        if not line:
            return CannotRun(reason)
        code = program.line(line).strip()
        return CannotRun(Refusal.AT_LINE(reason=reason, place=program.place(line), code=code))


def _parsed(reply: bytes) -> Reply:
    try:
        kind, value, detail = json.loads(reply.decode(errors="replace"))
        return Reply(_KINDS[kind], value, detail)
    except (ValueError, TypeError, KeyError):
        raise Stopped(Verdict.FLOOD) from None  # the solution has written into our replies


def _in_words(outcome: Outcome) -> str | Fact:
    if outcome.messages:
        return Ending.WITH_MESSAGES(ending=outcome.value, messages=outcome.messages)
    return outcome.value if isinstance(outcome.value, Fact) else str(outcome.value)
