"""A case as it was written. The core checks its board, and this says on which line it fails."""

from collections import Counter
from collections.abc import Sequence

from .._core import BoardError, sized_board
from .._support.words import count, excerpt
from .decode import NOT_TEXT
from .found import Found, error_at
from .names import Field

Row = str | Sequence[str] | Sequence[int]


class Draft:
    def __init__(self, line: int, rows: Sequence[Row], row_lines: Sequence[int]) -> None:
        self.line = line
        self.rows = rows
        self.row_lines = row_lines
        self.stated: dict[Field, int] = {}

    def state(self, field: Field, value: int, line: int) -> None:
        if value < 0:
            raise error_at(line, f"{field} is {value}, but it cannot be negative")
        if self.stated.setdefault(field, value) != value:
            raise error_at(line, f"{field} is stated both as {self.stated[field]} and as {value}")

    def finish(self) -> Found:
        for row, line in zip(self.rows, self.row_lines, strict=False):
            if NOT_TEXT in row:
                raise error_at(line, "the board has bytes that are not text; save it as UTF-8")
        try:
            board = sized_board(self.rows, self.stated.get(Field.M), self.stated.get(Field.N))
        except BoardError as error:
            raise self._at_its_line(error) from None
        return Found(self.line, board, self.stated.get(Field.ANSWER))

    def _at_its_line(self, error: BoardError) -> BoardError:
        """The core's verdict, in the words of a text."""
        if error._found is None or error._wanted is None:
            if error._cause is None:
                return error_at(self.line, str(error))
            return self._error(error.row, error.column, error._cause)
        if error.row is None:
            return error_at(self.line, self._wrong_height(error._found, error._wanted))
        return self._wrong_width(error.row, error._found, error._wanted)

    def _wrong_height(self, found: int, m: int) -> str:
        cause = f"{count(m, 'row')} announced, {found:,} found"
        if self.rows and (m, self.stated.get(Field.N)) == (len(self.rows[0]), found):
            return f"{cause}; m and n look swapped: m counts rows and n counts columns"
        if m < found and self.row_lines[m] != self.line:
            return f"{cause}; line {self.row_lines[m]} is the first too many"
        return cause

    def _wrong_width(self, row: int, found: int, wanted: int) -> BoardError:
        lengths = Counter(map(len, self.rows))
        if Field.N in self.stated and row == 0 and len(lengths) == 1:
            return error_at(self.line, f"{count(wanted, 'column')} announced, {found:,} found")
        if Field.N not in self.stated and lengths[found] > lengths[wanted]:
            row, found, wanted = 0, wanted, found  # it is the first row that is odd
        gap = abs(found - wanted)
        how_many = "one cell" if gap == 1 else count(gap, "cell")
        how = "short" if found < wanted else "too long"
        cells = self.rows[row]
        shown = excerpt(cells if isinstance(cells, str) else " ".join(map(str, cells[:40])))
        others = "n is" if Field.N in self.stated else "other rows have"
        cause = f"is {how_many} {how}: {shown} has {found:,}, but {others} {wanted:,}"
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
