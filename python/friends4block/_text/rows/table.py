"""A table with a case in each row, like the one on the problem page."""

import csv
from collections.abc import Sequence

from ..._words import count, excerpt
from ..code.tokens import SPACE, is_integer
from ..code.tree import Named, Node, value
from ..io.lines import error_at
from ..names import Field, field_named


def is_header(fields: list[str]) -> bool:
    return 1 < len(fields) < 50 and {Field.BOARD} < {*map(field_named, fields)} - {None}


class Table:
    def __init__(self, header: str) -> None:
        self._separator = next((mark for mark in "|\t,;" if mark in header.strip(SPACE)), " ")
        self.columns = [cell.strip("`") for cell in self._cells(header)]
        self._boards = [
            k for k, name in enumerate(self.columns) if field_named(name) == Field.BOARD
        ]

    def _cells(self, text: str) -> list[str]:
        if self._separator == " ":
            return text.split()
        try:
            cells = next(csv.reader([text], delimiter=self._separator), [])
        except csv.Error:  # a cell that is too long for it
            cells = text.split(self._separator)
        return [cell.strip(SPACE) for cell in cells]

    def record(self, text: str, line: int) -> list[str] | None:
        """The cells of a row, if it splits as the header does, or has its board in CSV's quotes."""
        if text.lstrip(SPACE).startswith(("# ", "//")):
            return None
        cells, width = self._cells(text), len(self.columns)
        boards = [cells[k] for k in self._boards if k < len(cells)]
        if len(cells) == width and any(cell.endswith(("]", "}", ")", "`")) for cell in boards):
            return cells
        if not any(cell.startswith("[") and _quoted(cell) in text for cell in boards):
            return None
        if len(cells) < width or any(cells[width:]):
            _check_count(self.columns, len(cells), line)
        return [*cells, ""][:width]

    def check_other_row(self, text: str, line: int) -> None:
        """A row of cells starts a grid, but one with words or nothing for a board is a record."""
        cells = self._cells(text.strip(SPACE))
        if self._separator != " " and len(cells) == len(self.columns):
            board = cells[self._boards[0]].strip("'")
            if len(board) != 1 and not is_integer(board) and any(cells[self._boards[0] :]):
                raise error_at(
                    line, f"the board is {excerpt(board)}; it must be a list, such as [AAB, AAC]"
                )

    def values(self, cells: Sequence[str], line: int) -> list[Node]:
        """A record's values, each under its column. Other columns may hold anything."""
        pairs = zip(self.columns, cells, strict=True)
        return [
            Named(name, value(cell, line), line)
            for name, cell in pairs
            if cell and field_named(name)
        ]

    def name(self, items: list[Node]) -> list[Node]:
        """The values of any other row, each under its column. A blank cell would shift them."""
        columns, line = [name for name in self.columns if name], items[0].line
        _check_count(columns, len(items), line)
        return [Named(name, item, line) for name, item in zip(columns, items, strict=False)]


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _check_count(columns: list[str], values: int, line: int) -> None:
    fields = [field_named(name) for name in columns]
    lacks_the_answer = values + 1 == len(columns) and all(fields) and fields[-1] == Field.ANSWER
    if values != len(columns) and not lacks_the_answer:
        found = count(values, "value")
        raise error_at(line, f"the header has {len(columns)} columns, but this row has {found}")
