"""What came of a call, and of a whole check, as plain data."""

from collections.abc import Iterable
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from .._case import Case
from .facts import Change, Fact

if TYPE_CHECKING:
    from .languages.program import SourceFile


class Verdict(Enum):
    """The values are public, and harnesses send them too."""

    PASSED = "passed"
    WRONG = "wrong"
    NONE = "none"
    NOT_INTEGER = "type"
    RAISED = "exception"
    CRASHED = "crash"
    TIMEOUT = "timeout"
    MEMORY = "memory"
    FLOOD = "flood"
    # These two take more than one call to tell.
    STATE = "state"
    CHANCE = "chance"
    # A grade has this where a check raises `CannotRun`.
    ERROR = "error"


class CannotRun(Exception):
    """A solution cannot be run at all, so no board is to blame. Its one argument is a `Fact`."""


class Line(NamedTuple):
    """A line of the solution."""

    number: int
    function: str
    text: str


def innermost(lines: Iterable[Line]) -> tuple[Line, ...]:
    """The last three different lines of a stack."""
    return tuple(dict.fromkeys([*lines][::-1]))[2::-1]


class Outcome(NamedTuple):
    verdict: Verdict
    # The integer that it gave, or else its own words for what it gave or raised, or an `Ending`.
    value: int | str | Fact | None
    # Where an exception came through, innermost last.
    lines: tuple[Line, ...] = ()
    # The last messages of a process that ended.
    messages: str | Fact = ""

    @property
    def failure(self) -> tuple[Verdict, str] | None:
        """What shrinking must keep: the verdict, and an exception's type."""
        kind = str(self.value).partition(":")[0] if self.verdict is Verdict.RAISED else ""
        return None if self.verdict is Verdict.PASSED else (self.verdict, kind)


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


class Fix(NamedTuple):
    """A text with which the solution passes that many boards."""

    source: "SourceFile"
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
