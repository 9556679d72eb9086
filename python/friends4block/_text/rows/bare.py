"""Boards written one row a line, with or without separators between the cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._core import MAX_SIDE
from ..._support.words import excerpt
from ..code.tokens import MARKS, QUOTES, STRING, WORD, is_integer, tokens
from ..draft import Draft, Row
from ..found import error_at
from .labels import labels_of
from .titles import refuse_titles

_SEPARATORS = (",", ";", "|")
_FIRST_SEPARATOR = re.compile(r" *[^,;\t]{0,9}([,;\t])")
_SYNTAX = frozenset(MARKS + QUOTES)
# With an index, a row has one field more than it has cells.
_MOST_FIELDS = MAX_SIDE + 1


class RowLine(NamedTuple):
    number: int
    # One field is a whole row, and several are its cells.
    fields: Sequence[str]
    text: str = ""

    @property
    def row(self) -> Sequence[str]:
        return self.fields[0] if len(self.fields) == 1 else self.fields


def split(text: str, line: int) -> list[str] | None:
    """The fields of a line, or None if it is code. A gap between separators is an empty field."""
    if text.isalpha():
        return [text]
    words = text.split(maxsplit=MAX_SIDE)
    if len(words) > 1 and all(len(word) == 1 and word not in _SYNTAX for word in words):
        if "#" in words:
            cause = "this '#' could be a cell or start a comment; write '##' for a comment"
            raise error_at(line, cause)
        return words
    fields = _separated(text, line)
    while fields and len(fields) <= _MOST_FIELDS and not fields[-1]:
        fields.pop()
    return fields


def _separated(text: str, line: int) -> list[str] | None:
    fields: list[str] = []
    is_after_a_separator = True
    for token in tokens(text.removeprefix("|"), line):
        if len(fields) > _MOST_FIELDS:
            break  # enough for the core to refuse
        if token.kind in _SEPARATORS:
            if is_after_a_separator:
                fields.append("")
        elif token.kind not in (WORD, STRING):
            return None
        elif token.glued and not is_after_a_separator:
            raise error_at(line, f"{excerpt(text)} has a quote inside a row")
        else:
            fields.append(token.text)
        is_after_a_separator = token.kind in _SEPARATORS
    return fields


def has_cells(text: str, width: int) -> bool:
    """Whether it is a sheet's row of that many cells, and not a size."""
    separator = _FIRST_SEPARATOR.match(text)
    cells = text.strip().rstrip(",;").split(separator[1]) if separator else []
    is_a_size = width == 2 and all(map(is_integer, cells))
    return len(cells) == width and not is_a_size


def as_they_stand(lines: list[RowLine], start: int) -> Draft:
    return Draft(start, [line.row for line in lines], [line.number for line in lines])


def draft(lines: list[RowLine], start: int, size: tuple[int, int] | None) -> Draft:
    if any(len(line.fields) > 1 for line in lines):
        _refuse_empty_last_cells(lines)
        lines = _without_labels(lines, size)
    numbers = [line.number for line in lines]
    odd = _first_odd_cell(lines)
    if odd is None:
        if size is None:
            refuse_titles(["".join(line.row) for line in lines], numbers)
    elif all(is_integer(cell) for line in lines for cell in line.fields):
        rows: list[Row] = [[int(cell) for cell in line.fields] for line in lines]
        return Draft(start, rows, numbers)
    else:
        _refuse_odd_cell(*odd)
    return as_they_stand(lines, start)


def _refuse_empty_last_cells(lines: list[RowLine]) -> None:
    """`split` drops the empty cells at the end of a row, which would then only be called short."""
    width = max(len(line.fields) for line in lines)
    for number, fields, text in lines:
        ends_in_a_separator = text.rstrip(" ").endswith((",", ";", "\t"))
        has_single_cells = len(fields[0]) < 2
        if len(fields) < width and has_single_cells and ends_in_a_separator:
            cell = "the last cell" if len(fields) + 1 == width else f"cell {len(fields) + 1}"
            raise error_at(number, f"{cell} is empty; write '.' for an empty cell")


def _without_labels(lines: list[RowLine], size: tuple[int, int] | None) -> list[RowLine]:
    has_header, has_index = labels_of([line.fields for line in lines], size, lines[0].number)
    if has_header:
        lines = lines[1:]
    if has_index:
        lines = [RowLine(line.number, line.fields[1:]) for line in lines]
    return lines


def _first_odd_cell(lines: list[RowLine]) -> tuple[RowLine, str] | None:
    """One that is not one character."""
    for line in lines:
        for cell in line.fields if len(line.fields) > 1 else ():
            if len(cell) != 1:
                return line, cell
    return None


def _refuse_odd_cell(line: RowLine, cell: str) -> None:
    """The core has better words for a block of several code points, such as a flag."""
    if not cell:
        column = line.fields.index(cell) + 1
        raise error_at(line.number, f"cell {column} is blank; write '.' for an empty cell")
    if cell.isascii() or cell.isalnum():
        raise error_at(
            line.number,
            f"{excerpt(cell)} is neither one cell nor the whole of its line; write one row a line, "
            "or a list in brackets; if it is a title, start it with '#'",
        )
