"""Records as the rows of a table, which `csv` splits."""

import csv
from collections.abc import Sequence

from ..._core import BoardError
from ..code.tokens import SPACE, is_integer
from ..found import Bad, Found
from ..header import Header, holds_a_board, is_header, split_leniently
from ..lines import MAX_LINE, Lines
from ..names import field_named
from .record import cases_in, id_among

_CLOSERS = ("]", "}", ")", "`")


class _LinesOfARow:
    """What `csv` reads from. It takes no line, so that a row which is no record can be left."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self.first = ""
        self.count = 0

    def __iter__(self) -> "_LinesOfARow":
        return self

    def __next__(self) -> str:
        line = self._lines.ahead(self.count) if self.count else self.first
        if line is None:
            raise StopIteration
        self.count += 1
        return line


class Table:
    def __init__(self, header: Header, lines: Lines) -> None:
        self.header = header
        self._lines = lines
        self._row = _LinesOfARow(lines)
        self._reader = csv.reader(self._row, delimiter=header.separator, strict=True)
        columns = header.columns
        holders = [place for place, name in enumerate(columns) if holds_a_board(name)]
        self._board = next((place for place in holders if field_named(columns[place])), holders[0])

    def next_record(self, line: str) -> Sequence[Found | Bad] | None:
        """Takes the row that starts with this line, which is the next, unless it is no record."""
        self._row.first = line
        cells = self._next_cells(line)
        if len(cells) <= self._board or not self._is_a_record(cells, line):
            return None
        number = self._lines.number
        self._lines.number += self._row.count
        columns = self.header.columns
        if self.header.separator == "|":
            cells = [cell.strip(SPACE) for cell in cells]
        if len(cells) != len(columns):
            try:
                cells = self._fitted(cells, number)
            except BoardError as error:
                return [Bad(number, error, id_among(columns, cells))]
        return cases_in(columns, [cell or None for cell in cells], number)

    def _fitted(self, cells: list[str], line: int) -> list[str]:
        """Without blank cells past the last column, or with one for an answer that is left out."""
        count = len(self.header.columns)
        if len(cells) < count or any(cells[count:]):
            self.header.check_count(len(cells), line)
        return [*cells, ""][:count]

    def id_in(self, line: str) -> object:
        """Of a row that was cut short. What is left of a cell of several lines has none."""
        cells = split_leniently(line, self.header.separator)
        return id_among(self.header.columns, cells) if _starts_a_row(cells) else None

    def _next_cells(self, line: str) -> list[str]:
        """A quote that is never closed must not swallow the rows below it."""
        try:
            cells = self._strict_cells()
        except csv.Error:
            cells = []
        if cells and (self._row.count == 1 or len(cells) == len(self.header.columns)):
            return cells
        self._row.count = 1
        if line.count('"') % 2:
            return self._cells_with_a_stray_quote(line)
        cells = split_leniently(line, self.header.separator)
        return cells if _starts_a_row(cells) else []

    def _cells_with_a_stray_quote(self, line: str) -> list[str]:
        """As a person types them. There are none if the row may have been cut short."""
        cells = line.rstrip("\r\n").split(self.header.separator)
        is_whole = len(cells) == len(self.header.columns) and cells[self._board].endswith(_CLOSERS)
        return cells if is_whole else []

    def _strict_cells(self) -> list[str]:
        self._row.count = 0
        try:
            return next(self._reader)
        except csv.Error as error:
            if "field limit" not in str(error):
                raise
        # That limit holds for the whole process, so it is raised only for this row.
        limit = csv.field_size_limit(MAX_LINE)
        try:
            self._row.count = 0
            return next(self._reader)
        finally:
            csv.field_size_limit(limit)

    def _is_a_record(self, cells: list[str], line: str) -> bool:
        board = cells[self._board].strip(SPACE)
        is_a_comment = cells[0].lstrip().startswith(("#", "//"))
        if is_a_comment and field_named(self.header.columns[0]):
            return False  # in any other first column, a `#` may be the start of an id
        has_each_column = len(cells) == len(self.header.columns)
        if board.endswith(_CLOSERS):
            return has_each_column or board.startswith("[")
        if "\n" in board or "\r" in board:
            return True
        if is_a_comment or not has_each_column or is_header(cells):
            return False
        if not board:
            return not _is_a_row_of_a_grid(cells)
        is_a_quoted_list = board.startswith("[") and f'"{board[:2]}' in line
        return is_a_quoted_list or _is_a_bad_board(board)


def _starts_a_row(cells: list[str]) -> bool:
    return len(cells) > 1 and not cells[0].endswith('"')


def _is_a_row_of_a_grid(cells: list[str]) -> bool:
    """It is blank, or has several letters and nothing else."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    return len(filled) != 1 and all(len(cell) == 1 and cell.isalpha() for cell in filled)


def _is_a_bad_board(cell: str) -> bool:
    """Not a cell of a grid, the rule under a header, or the start of a list with no quotes."""
    is_of_a_grid = len(cell.strip("'")) == 1 or is_integer(cell)
    is_a_rule = "-" in cell and not cell.strip("-:")
    return not (is_of_a_grid or is_a_rule or any(bracket in cell for bracket in "[{("))
