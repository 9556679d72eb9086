"""A case as it was written. The core checks its board, and this says on which line it fails."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._core import Board, BoardError
from .._words import count, excerpt
from .lines import error_at

if TYPE_CHECKING:
    from . import Found

Row = str | Sequence[str] | Sequence[int]


class Draft:
    def __init__(self, line: int, rows: Sequence[Row], row_lines: Sequence[int]) -> None:
        self.line, self.rows, self.row_lines = line, rows, row_lines
        # Any of "m", "n" and "answer".
        self.stated: dict[str, int] = {}

    def state(self, field: str, value: int, line: int) -> None:
        if value < 0:
            raise error_at(line, f"{field} is {value}, but it cannot be negative")
        if self.stated.setdefault(field, value) != value:
            raise error_at(line, f"{field} is stated both as {self.stated[field]} and as {value}")

    def finish(self) -> Found:
        widths = [len(row.rstrip() if isinstance(row, str) else row) for row in self.rows]
        m, n = self.stated.get("m", len(widths)), self.stated.get("n")
        if m != len(widths):
            cause = f"{count(m, 'row')} announced, {len(widths):,} found"
            if n == len(widths) and set(widths) == {m}:
                cause += "; m and n look swapped: m counts rows and n counts columns"
            elif m < len(widths) and self.row_lines[m] != self.line:
                cause += f"; line {self.row_lines[m]} is the first too many"
            raise error_at(self.line, cause)
        if len(set(widths)) > 1:
            raise self._ragged(widths, n)
        if widths and n not in (None, widths[0]):
            assert n is not None
            raise error_at(self.line, f"{count(n, 'column')} announced, {widths[0]:,} found")
        try:
            return self.line, Board(self.rows), self.stated.get("answer")
        except BoardError as error:
            cause = str(error).partition(" ")[2]
            raise self._error(error.row, error.column, cause) from None

    def _ragged(self, widths: list[int], n: int | None) -> BoardError:
        """The odd row is the one that differs from the stated width, or else from most rows."""
        usual = Counter(widths).most_common(1)[0][0] if n is None else n
        row = next(row for row, width in enumerate(widths) if width != usual)
        gap = abs(widths[row] - usual)
        cause = f"is {'one cell' if gap == 1 else count(gap, 'cell')} "
        cause += "short" if widths[row] < usual else "too long"
        cells = self.rows[row]
        shown = excerpt(cells if isinstance(cells, str) else " ".join(map(str, cells[:40])))
        cause += f": {shown} has {widths[row]:,}, "
        cause += f"but {'other rows have' if n is None else 'n is'} {usual:,}"
        if row == 0 and self.row_lines[0] == self.line != self.row_lines[1]:
            cause += "; if it is a title, start it with '#'"
        return self._error(row, None, cause)

    def _error(self, row: int | None, column: int | None, cause: str) -> BoardError:
        if row is None:
            return error_at(self.line, f"the board {cause}")
        place = f"line {self.row_lines[row]}"
        if self.row_lines.count(self.row_lines[row]) > 1:
            place += f", row {row + 1}"
        if column is not None:
            place += f", cell {column + 1}"
        error = BoardError(f"{place} {cause}")
        error.row, error.column = row, column
        return error
