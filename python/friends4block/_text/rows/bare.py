"""Boards written one row a line, with or without separators between the cells."""

import re
from collections.abc import Callable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from ..._core import MAX_SIDE
from ..._words import excerpt
from ..code.tokens import MARKS, QUOTES, STRING, WORD, is_integer, tokens
from ..draft import Draft, Row
from ..io.lines import Lines, error_at

_SEPARATORS = (",", ";", "|")
_TITLE = re.compile(r'("[^"]*"|[^,;\t"]{2,200})([,;\t])\2* *')
_CELLS = re.compile(r" *[^,;\t]{0,9}([,;\t])")
_SYNTAX = frozenset(MARKS + QUOTES)
_OR_A_TITLE = "if it is a title, start it with '#'"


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


def has_cells(text: str, width: int) -> bool:
    """Whether it is a sheet's row of that many cells, and not a size."""
    mark = _CELLS.match(text)
    cells = text.strip().rstrip(",;").split(mark[1]) if mark else []
    return len(cells) == width and not (width == 2 and all(map(is_integer, cells)))


def is_a_title(text: str, lines: Lines, is_header: Callable[[list[str]], bool]) -> bool:
    """Whether it is words in the first cell of a sheet, over a header or a row of single cells."""
    if not (title := _TITLE.fullmatch(text)) or re.fullmatch(r"[0-9 ]+|[\[{].*|.*=.*", title[1]):
        return False
    words, mark = title[1].strip('"'), title[2]
    below = next((row for row in lines.peek(3)[1:] if not row or row.strip(mark)), "")
    cells = [cell.strip('" ') for cell in below.split(mark)]
    kinds = {(len(row), row.isupper(), row.isascii()) for row in (words, "".join(cells))}
    return is_header(cells) or (max(map(len, cells)) == 1 < len("".join(cells)) and len(kinds) > 1)


def draft(
    lines: list[RowLine], start: int, size: tuple[int, int] | None, warn: Callable[[str], None]
) -> Draft:
    if any(len(line.fields) > 1 for line in lines):
        width = max(len(line.fields) for line in lines)
        for number, fields, text in lines:
            if len(fields) < width and len(fields[0]) < 2 and text.rstrip(" ")[-1:] in ",;\t":
                cell = "the last cell" if len(fields) + 1 == width else f"cell {len(fields) + 1}"
                raise error_at(number, f"{cell} is empty; write '.' for an empty cell")
        lines = _without_labels(lines, size, warn)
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
    elif odd and (odd[0][1].isascii() or odd[0][1].isalnum()):
        line, cell = odd[0]
        if not cell:
            column = line.fields.index(cell) + 1
            raise error_at(line.number, f"cell {column} is blank; write '.' for an empty cell")
        raise error_at(
            line.number,
            f"{excerpt(cell)} is neither one cell nor the whole of its line; "
            f"write one row a line, or a list in brackets; {_OR_A_TITLE}",
        )
    if not size and not odd:
        _refuse_titles(lines)
    return Draft(start, rows, [line.number for line in lines])


def _refuse_titles(lines: list[RowLine]) -> None:
    """A title, an answer or a line of stars that happens to be as wide as the rows."""
    texts = ["".join(line.row) for line in lines]
    for is_row in re.compile("[A-Z.]+").fullmatch, str.isalpha, str.isdigit:
        odd = [index for index, text in enumerate(texts) if not is_row(text)]
        if (
            not odd
            or len(texts) - len(odd) < max(2, len(odd))
            or {*map(len, texts)} != {len(texts[0])} - {1}
        ):
            continue
        first = texts[odd[0]]
        is_numbered = all(re.fullmatch(r"\W?[^\W\d]*[0-9]+\W?", texts[index]) for index in odd)
        is_one = len({texts[index] for index in odd}) == 1 and is_row is not str.isalpha
        is_word = odd[0] == 0 and len(set(first)) > 2 and not any(map(is_row, first[1:]))
        is_rule = len(first) > 2 and not first.strip("*_~+")
        if is_numbered or (is_one and (is_word or is_rule)):
            raise error_at(
                lines[odd[0]].number,
                f"{excerpt(first)} is unlike the other rows, so it could be a title or an answer; "
                "if so, put '# ' before it and a blank line above it, "
                "and if it is a row, put a line 'm n' above the board",
            )


def could_be_labels(rows: Sequence[str]) -> bool:
    side = [row[0] for row in rows]
    return _is_header(rows[0]) or _counts(side) or _counts(side[1:]) or _is_header(rows[0][1:])


def _is_header(cells: Sequence[str]) -> bool:
    return _counts(cells) or "".join(cells) == ascii_uppercase[: len(cells)]


def _without_labels(
    lines: list[RowLine], size: tuple[int, int] | None, warn: Callable[[str], None]
) -> list[RowLine]:
    """Drops a spreadsheet's header and index, where an empty corner or the size shows them."""
    (number, top, _), *body = lines
    header = top if len(top[0]) == 1 else top[1:]
    has_index = bool(body) and _counts([line.fields[0] for line in body])
    if has_index and all(len(row.fields) == len(header) + 1 for row in body) and _is_header(header):
        return [RowLine(line.number, line.fields[1:]) for line in body]
    if size:
        m, n = size
        lines = body if len(body) == m and _is_header(top[-n:]) else lines
        if all(len(row.fields) == n + 1 for row in lines) and _counts([r.fields[0] for r in lines]):
            return [RowLine(line.number, line.fields[1:]) for line in lines]
        return lines
    side, advice = [line.fields[0] for line in lines], "a line 'm n' above the board settles it"
    for labels, rest, name, what in [
        (top, [line.fields for line in body], "this line", "a header"),
        (side, [line.fields[1:] for line in lines], "the first column", "an index"),
        (side[1:], [line.fields[1:] for line in lines], "the first column", "an index"),
    ]:
        # Among other digits, two that happen to count are no sign of anything.
        least = 3 if any(cell.isdigit() for cells in rest for cell in cells) else 2
        if len(labels) >= least and _counts(labels):
            raise error_at(number, f"{name} counts up, so it could be {what} or cells; {advice}")
    if body and len(top) > 2 and _is_header(top):
        warn(f"line {number} could be a header, but is read as a row; {advice}")
    return lines


def _counts(labels: Sequence[str]) -> bool:
    return any(all(label == str(k) for k, label in enumerate(labels, first)) for first in (0, 1))
