"""Boards written one row a line, with or without separators between the cells."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from .._core import MAX_SIDE
from .._words import excerpt
from .draft import Draft, Row
from .lines import error_at
from .tokens import MARKS, QUOTES, STRING, WORD, is_integer, tokens

_SEPARATORS = (",", ";", "|")
_SYNTAX = frozenset(MARKS + QUOTES)
_OFFICIAL = frozenset(ascii_uppercase + ".")
_OR_A_TITLE = "if it is a title, start it with '#'"


class GridLine(NamedTuple):
    number: int
    # One field is a whole row, and several are its cells.
    fields: Sequence[str]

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
            raise error_at(
                line, "this '#' could be a cell or start a comment; write '##' for a comment"
            )
        return words
    fields: list[str] = []
    before = ","
    for token in tokens(text.removeprefix("|"), line):
        if len(fields) > MAX_SIDE + 1:
            break  # enough for the core to refuse
        if token.kind in _SEPARATORS:
            if before in _SEPARATORS:
                fields.append("")
        elif token.kind not in (WORD, STRING):
            return None
        elif token.glued and before not in _SEPARATORS:
            raise error_at(line, f"{excerpt(text)} has a quote inside a row")
        else:
            fields.append(token.text)
        before = token.kind
    while 0 < len(fields) <= MAX_SIDE + 1 and not fields[-1]:
        fields.pop()
    return fields


def draft(lines: list[GridLine], start: int, sized: bool) -> Draft:
    if any(len(line.fields) > 1 for line in lines):
        lines = _without_labels(lines, sized)
    rows: list[Row] = [line.row for line in lines]
    odd = [
        (line, cell)
        for line in lines
        if len(line.fields) > 1
        for cell in line.fields
        if len(cell) != 1
    ]
    if odd and all(is_integer(cell) for line in lines for cell in line.fields):
        rows = [[int(cell) for cell in line.fields] for line in lines]
    elif odd:
        line, cell = odd[0]
        if not cell:
            column = line.fields.index(cell) + 1
            raise error_at(line.number, f"cell {column} is blank; write '.' for an empty cell")
        raise error_at(
            line.number,
            f"{excerpt(cell)} is neither one cell nor the whole of its line; "
            f"write one row a line, or a list in brackets; {_OR_A_TITLE}",
        )
    if not sized and not odd:
        _refuse_titles(lines)
    return Draft(start, rows, [line.number for line in lines])


def _refuse_titles(lines: list[GridLine]) -> None:
    """A word on top, or a line of stars, that happens to be as wide as a board of A to Z."""
    odd = [line for line in lines if not set(line.row) <= _OFFICIAL]
    if len(odd) == 1 and len(lines) > 2 and len(odd[0].row) == len(lines[1].row):
        text = "".join(odd[0].row)
        is_word = odd[0] is lines[0] and len(set(text)) > 2 and _OFFICIAL.isdisjoint(text[1:])
        if is_word or (len(text) > 2 and not text.strip("*_~+")):
            raise error_at(
                odd[0].number,
                f"{excerpt(text)} is unlike the other rows; {_OR_A_TITLE}, "
                "or else put a line 'm n' above the board",
            )


def _without_labels(lines: list[GridLine], sized: bool) -> list[GridLine]:
    """Drops a spreadsheet's header and index. Only the empty corner shows that they are labels."""
    (_, top), *body = lines
    header = top if top[0] else top[1:]
    if (
        body
        and all(len(line.fields) == len(header) + 1 for line in body)
        and _counts([line.fields[0] for line in body])
        and (_counts(header) or "".join(header) == ascii_uppercase[: len(header)])
    ):
        return [GridLine(line.number, line.fields[1:]) for line in body]
    side = [line.fields[0] for line in lines]
    for labels, rest, name, what in [
        (top, [line.fields for line in body], "this line", "a header"),
        (side, [line.fields[1:] for line in lines], "the first column", "an index"),
        (side[1:], [line.fields[1:] for line in lines], "the first column", "an index"),
    ]:
        # Among other digits, two that happen to count are no sign of anything.
        least = 3 if any(cell.isdigit() for cells in rest for cell in cells) else 2
        if not sized and len(labels) >= least and _counts(labels):
            raise error_at(
                lines[0].number,
                f"{name} counts up, so it could be {what} or cells; "
                "remove it, or put a line 'm n' above the board",
            )
    return lines


def _counts(labels: Sequence[str]) -> bool:
    return any(all(label == str(k) for k, label in enumerate(labels, first)) for first in (0, 1))
