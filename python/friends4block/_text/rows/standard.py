"""The forms that `json` and `csv` can read, at their speed.

Each function takes only a text that has one reading, and breaks no rule. It leaves any other to
the general reader, which says what is wrong.
"""

import csv
import json
import re
from typing import Any

from ..._core import BoardError, sized_board
from ..code.tree import MAX_TOKENS, too_many_parts
from ..io.lines import Found, Lines, composed
from ..names import HOLDS_BOARDS, Field, field_named
from .bare import could_be_labels

_SIZE = re.compile(r"([0-9]{1,5})[ ,;\t]([0-9]{1,5})[,;\t]*")
_SEPARATOR = re.compile(r"[,;\t ]")
_OFFICIAL = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ."
_ONE_KIND = re.compile(r"[0-9]+|[a-z.]+|[가-힣.]+")
_LINE_END = re.compile(r"[ \t]*(?:\n|\Z)")
# An object is a tuple of its pairs, so that a key which is given twice shows.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple)


def paragraph(lines: Lines) -> list[Found]:
    """A board that ends at a blank line: whole rows, or cells with one separator between them."""
    count = 40
    while "" not in (rows := lines.peek(count)) and len(rows) == count:
        if (count := 8 * count) * len(rows[0] + rows[1]) > 1 << 25 or count > 200_000:
            return []
    rows = rows[: rows.index("")] if "" in rows else rows
    size, taken = _SIZE.fullmatch(rows[0]), len(rows)
    m, n = map(int, size.groups()) if size else (None, None)
    if len(rows := rows[1:] if size else rows) < 2:
        return []
    try:
        if separator := _SEPARATOR.search(rows[0], 0, 4):
            board = sized_board([*csv.reader(rows, delimiter=separator[0], strict=True)], m, n)
            if board.shape[1] < 3 or could_be_labels(rows := [*board.rows]):
                return []
        else:
            board = sized_board(rows, m, n)
    except (BoardError, csv.Error):
        return []
    cells = "".join(rows).replace(" ", "")
    if cells.encode().translate(None, _OFFICIAL) and not _ONE_KIND.fullmatch(cells):
        return []
    lines.number += taken
    return [(lines.number - taken, board, None)]


def json_statement(lines: Lines) -> list[Found]:
    """The cases in the JSON that starts on the next line, and ends at the end of one."""
    count = 1
    while True:
        window = lines.peek(count)
        text, is_all = "\n".join(window).lstrip(), len(window) < count
        parts = 2 * text.count(",") + count
        if parts > MAX_TOKENS and (count == 1 or text.count("[") > text.count("]")):
            raise too_many_parts(lines.number)
        if count <= 64 or is_all or parts > MAX_TOKENS or "\n]" in text or "\n}" in text:
            try:
                value, end = _DECODER.raw_decode(text if '"' in text else text.replace("'", '"'))
                break
            except json.JSONDecodeError as error:
                if is_all or error.pos < len(text.rstrip()):
                    return []
            except (ValueError, RecursionError):
                return []
        count = 64 if count == 1 else min(8 * count, count * MAX_TOKENS // parts + count // 50)
    found = cases_of(value, lines.number)
    if not found or not _LINE_END.match(text, end):
        return []
    line, start = lines.number, 0
    for index, key in enumerate(re.finditer('"board"', text[:end]) if len(found) > 1 else ()):
        line, start = line + text.count("\n", start, key.start()), key.start()
        found[index : index + 1] = [(line, *case[1:]) for case in found[index : index + 1]]
    lines.number = line + text.count("\n", start, end) + 1
    return found


def table_row(columns: list[str], cells: list[str], line: int) -> list[Found]:
    try:
        pairs = [
            (name, _DECODER.decode(cell if '"' in cell else cell.replace("'", '"')))
            for name, cell in zip(columns, cells, strict=True)
            if cell and field_named(name)
        ]
    except (ValueError, RecursionError):
        return []
    return cases_of(tuple(pairs), line)


def cases_of(value: Any, line: int) -> list[Found]:
    """A board, a record, or a list of either, which may stand alone in an object."""
    if isinstance(value, tuple) and len(value) == 1 and HOLDS_BOARDS.fullmatch(value[0][0]):
        value = value[0][1]
    try:
        first = value[0] if isinstance(value, list) else None
        cell = first[0] if isinstance(first, list) else None
        is_row = isinstance(cell, int) or (isinstance(cell, str) and len(cell) == 1)
        is_one = first is None or isinstance(first, str) or is_row
        return [_case(item, line) for item in ([value] if is_one else value)]
    except (BoardError, TypeError, LookupError):
        return []


def _case(value: Any, line: int) -> Found:
    fields = {Field.BOARD: value}
    if isinstance(value, tuple):
        named = [(field, item) for key, item in value if (field := field_named(key))]
        if len(fields := dict(named)) < len(named):
            raise LookupError
    rows = fields.pop(Field.BOARD)
    # One row, or rows of one cell, may be something else.
    if type(rows) is not list or len(rows) < 2 or len(rows[0]) < 2 or len({*map(type, rows)}) > 1:
        raise TypeError
    if not all(type(number) is int and number >= 0 for number in fields.values()):
        raise TypeError
    board = sized_board(rows, fields.get(Field.M), fields.get(Field.N))
    if isinstance(rows[0], list) and not isinstance(rows[0][0], str):
        if not all({*map(type, row)} == {int} for row in rows):
            raise TypeError
    else:
        text = "\n".join(rows if isinstance(rows[0], str) else board.rows)
        if composed(text) != text:
            raise TypeError
    return line, board, fields.get(Field.ANSWER)
