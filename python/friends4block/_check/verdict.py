"""What came of a call, and of a whole check, as plain data."""

from enum import Enum
from typing import NamedTuple

from .._case import Case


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


class CannotRun(ValueError):
    """A solution that cannot be run at all, so that no board is to blame."""


class Line(NamedTuple):
    """A line of the solution."""

    number: int
    # The function that it is in, or else its part in a failure.
    label: str
    text: str


class Outcome(NamedTuple):
    verdict: Verdict
    # The integer that it gave, and otherwise None or a few words.
    value: int | str | None
    # Where an exception came through, innermost last.
    lines: tuple[Line, ...] = ()
    # The last messages of a process that ended.
    messages: str = ""

    @property
    def failure(self) -> tuple[Verdict, str] | None:
        """What shrinking must keep: the verdict, and an exception's type."""
        kind = str(self.value).partition(":")[0] if self.verdict is Verdict.RAISED else ""
        return None if self.verdict is Verdict.PASSED else (self.verdict, kind)


class Sighting(NamedTuple):
    """What a trace saw."""

    title: str
    lines: tuple[Line, ...] = ()
    round: int | None = None
    yours: tuple[str, ...] | None = None
    right: tuple[str, ...] | None = None
    # The cells to look at.
    cells: frozenset[tuple[int, int]] = frozenset()


class Finding(NamedTuple):
    verdict: Verdict
    # Calls in one process, the last of which gave the outcome.
    calls: list[Case]
    outcome: Outcome
    hint: str | None = None
    notes: tuple[str, ...] = ()
    sighting: Sighting | None = None
    printed: str = ""

    @property
    def fails_alone(self) -> bool:
        return len(self.calls) == 1 and self.verdict is not Verdict.CHANCE
