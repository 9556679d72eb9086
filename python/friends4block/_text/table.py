"""A table with a case in each row, like the one on the problem page."""

import csv
from collections.abc import Sequence

from .._words import count
from .lines import error_at
from .names import Field, field_named
from .tokens import SPACE
from .tree import Named, Node, value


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

    def record(self, text: str) -> list[str] | None:
        """The cells of a row, if it splits as the header does."""
        cells = self._cells(text)
        if len(cells) != len(self.columns) or text.lstrip(SPACE).startswith(("# ", "//")):
            return None
        return cells if any(cells[k].endswith(("]", "}", ")", "`")) for k in self._boards) else None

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
        fields = [field_named(name) for name in columns]
        lacks_the_answer = (
            len(items) + 1 == len(columns) and all(fields) and fields[-1] == Field.ANSWER
        )
        if len(items) != len(columns) and not lacks_the_answer:
            found = count(len(items), "value")
            raise error_at(line, f"the header has {len(columns)} columns, but this row has {found}")
        return [Named(name, item, line) for name, item in zip(columns, items, strict=False)]
