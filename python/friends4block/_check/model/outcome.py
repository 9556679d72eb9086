"""What came of one call."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from ..sentences import Fact

# A report shows this many lines of a stack.
_LINES_SHOWN = 3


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

    @property
    def runs_away(self) -> bool:
        """Whether the call had to be stopped, which makes it costly to repeat."""
        return self in (Verdict.TIMEOUT, Verdict.MEMORY)


class Line(NamedTuple):
    """A line of the solution."""

    number: int
    function: str
    text: str


def innermost(stack: Iterable[Line]) -> tuple[Line, ...]:
    """The last few different lines of a stack, in their order."""
    latest_first = list(dict.fromkeys(reversed(list(stack))))
    return tuple(reversed(latest_first[:_LINES_SHOWN]))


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
        if self.verdict is Verdict.PASSED:
            return None
        if self.verdict is Verdict.RAISED:
            return self.verdict, str(self.value).partition(":")[0]
        return self.verdict, ""

    def is_like(self, other: "Outcome") -> bool:
        """The words of a failure may hold an address or a path, and differ from run to run."""
        same_answer = self.verdict is not Verdict.WRONG or self.value == other.value
        return self.failure == other.failure and same_answer
