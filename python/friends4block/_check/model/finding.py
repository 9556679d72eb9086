"""What came of a whole check."""

from enum import IntEnum
from typing import NamedTuple

from ..._case import Case
from ..._core import Board
from ..sentences import Fact, Sentence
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


class Sighting(NamedTuple):
    """Where a game shows a trait. One of the whole game, such as its size, has no rows."""

    # 0 for a board on which no round follows.
    round: int
    rows: tuple[str, ...]
    cells: frozenset[tuple[int, int]]


class Pattern(NamedTuple):
    """What all the boards that a solution failed have in common."""

    trait: Fact
    # Where to look in the code.
    look: Sentence
    # The numbers of boards. It passed all those without the trait.
    failed: int
    with_it: int
    without_it: int
    # In the game of the board that is reported.
    sighting: Sighting | None
    # That board with one cell changed, so that it lacks the trait and passes.
    twin: Board | None


class Change(IntEnum):
    """Kinds of edit. Several may pass, and the earlier is more often what a person would do."""

    MARK = 0
    GUARD = 5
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
    # Whether it passes them only if it is started again for each.
    keeps_state: bool = False


class KeptAt(NamedTuple):
    """A variable that keeps state, and where it gets its first value."""

    name: str
    line: int
    place: Fact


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
    kept: tuple[KeptAt, ...] = ()
    pattern: Pattern | None = None
    # The known mistake that gives the same answers.
    mistake: object = None
    fix: Fix | None = None
    # Why there is no fix, if one was looked for.
    searched: Fact | None = None

    @property
    def fails_alone(self) -> bool:
        return len(self.calls) == 1 and self.verdict not in (Verdict.CHANCE, Verdict.STATE)

    def with_note(self, note: Fact) -> "Finding":
        return self._replace(notes=(*self.notes, note))


class Result(NamedTuple):
    # The number of the suite's boards that were tried.
    tried: int
    finding: Finding | None
