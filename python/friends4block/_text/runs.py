"""The seam to the native reader of the judge format, which goes from bytes to answers."""

from __future__ import annotations

from .._core import solve_run
from .file import PIECE, refuse_too_much

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Run:
    """Cases that follow one another."""

    def __init__(self, first_line: int, answers: list[int], heights: list[int]) -> None:
        self.first_line = first_line
        self.answers = answers
        # For each case, the lines from its start to that of the next.
        self.heights = heights


class JudgeRuns:
    """Takes the plain cases at the start of a file. At the first doubt, it leaves all the rest."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces
        self._left = b""
        self._has_ended = False
        # The first line that it has not taken.
        self.line = 1

    def __iter__(self) -> Iterator[Run]:
        # A case that is longer than a piece goes to the reader.
        while not self._has_ended and len(self._left) < PIECE and self._may_go_on():
            piece = next(self._pieces, b"")
            self._has_ended = not piece
            text = self._left + piece
            answers, heights, length = solve_run(text, self._has_ended)
            yield Run(self.line, answers, heights)
            self._left = text[length:]
            self.line += sum(heights)
            refuse_too_much(lines=self.line - 1)

    def _may_go_on(self) -> bool:
        return not self._left or self._left[:1].isdigit()

    @property
    def took_everything(self) -> bool:
        return self._has_ended and self.line > 1 and not self._left

    def rest(self) -> Iterator[bytes]:
        if self._left:
            yield self._left
        if not self._has_ended:
            yield from self._pieces
