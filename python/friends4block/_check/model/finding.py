"""What came of a whole check."""

from enum import IntEnum
from typing import NamedTuple

from ..._case import Case
from ..sentences import Fact
from .outcome import Line, Outcome, Verdict
from .source import SourceFile


class Observation(NamedTuple):
    """What a trace saw."""

    title: Fact
    lines: tuple[Line, ...] = ()
    round: int | None = None
    yours: tuple[str, ...] | None = None
    right: tuple[str, ...] | None = None
    # The cells to look at.
    cells: frozenset[tuple[int, int]] = frozenset()
    values: Fact | None = None


class Change(IntEnum):
    """Kinds of edit. Several may pass, and the earlier is more often what a person would do."""

    MARK = 0
    IDIOM = 10
    SIDE = 20
    COMPARISON = 21
    BOUND = 22
    BLANK = 30
    JUMP = 32
    DELETE = 34
    CONDITION = 36
    WRAP = 38
    RESET = 40
    ORDER = 42
    MOVE = 46
    VALUE = 52
    COUNTER = 54
    REPEAT = 56
    NAME = 80


class Fix(NamedTuple):
    """A text with which the solution passes that many boards."""

    source: SourceFile
    after: str
    kind: Change
    boards: int


class Finding(NamedTuple):
    verdict: Verdict
    # Calls in one process, the last of which gave the outcome.
    calls: list[Case]
    outcome: Outcome
    hint: Fact | None = None
    notes: tuple[Fact, ...] = ()
    observation: Observation | None = None
    printed: str = ""
    # What its language has to say of the outcome.
    remark: Fact | None = None
    # The variables that keep state, each with its line.
    kept: tuple[tuple[str, int], ...] = ()
    fix: Fix | None = None

    @property
    def fails_alone(self) -> bool:
        return len(self.calls) == 1 and self.verdict is not Verdict.CHANCE

    def with_note(self, note: Fact) -> "Finding":
        return self._replace(notes=(*self.notes, note))


class Result(NamedTuple):
    # The number of the suite's boards that were tried.
    tried: int
    finding: Finding | None
