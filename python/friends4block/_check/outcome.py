"""What came of one call of a solution."""

from typing import NamedTuple


class Outcome(NamedTuple):
    # "answer", "none", "other" (not an integer), "raised", "ended", "timeout", "memory" or "flood".
    kind: str
    # The integer of an answer, and otherwise a few words.
    value: int | str | None
    # The learner's own lines, or a program's last messages.
    detail: str = ""

    def failure(self, expected: int | None) -> str | None:
        """The kind of failure that this is, which shrinking keeps. A right answer is None."""
        if self.kind == "raised":
            return str(self.value).partition(":")[0]
        return None if (self.kind, self.value) == ("answer", expected) else self.kind
