"""A table with a case in each row, like the one on the problem page."""

import csv

from .._words import count
from .lines import error_at
from .names import field_named
from .tokens import SPACE
from .tree import Named, Node


def is_header(fields: list[str]) -> bool:
    return 1 < len(fields) < 50 and {"board"} < {field_named(field) for field in fields} - {None}


class Table:
    def __init__(self, header: str) -> None:
        self._separator = next((mark for mark in "|\t,;" if mark in header.strip(SPACE)), " ")
        self._columns = [cell.strip("`") for cell in self._cells(header)]

    def _cells(self, text: str) -> list[str]:
        if self._separator == " ":
            return text.split()
        try:
            cells = next(csv.reader([text], delimiter=self._separator), [])
        except csv.Error:  # a cell that is too long for it
            cells = text.split(self._separator)
        return [cell.strip(SPACE) for cell in cells]

    def record(self, text: str) -> str | None:
        """A row as a record, if it splits as the header does. Other columns may hold anything."""
        cells = self._cells(text)
        if len(cells) != len(self._columns) or text.lstrip(SPACE).startswith(("# ", "//")):
            return None
        pairs = [(field_named(name), cell) for name, cell in zip(self._columns, cells, strict=True)]
        if not any(field == "board" and cell.endswith(tuple("]})`")) for field, cell in pairs):
            return None
        return "{" + ", ".join(f"{field}: {cell}" for field, cell in pairs if field and cell) + "}"

    def name(self, items: list[Node]) -> list[Node]:
        """The values of any other row, each under its column. A blank cell would shift them."""
        columns, line = [name for name in self._columns if name], items[0].line
        fields = [field_named(name) for name in columns]
        lacks_the_answer = len(items) + 1 == len(columns) and all(fields) and fields[-1] == "answer"
        if len(items) != len(columns) and not lacks_the_answer:
            found = count(len(items), "value")
            raise error_at(line, f"the header has {len(columns)} columns, but this row has {found}")
        return [Named(name, item, line) for name, item in zip(columns, items, strict=False)]
