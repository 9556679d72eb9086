"""The forms that `json` and `csv` can read, at their speed. The general reader gets the rest."""

import csv
import json
import re

from ..._core import BoardError, sized_board
from ..code.tree import MAX_TOKENS, too_many_parts
from ..io.lines import Found, Lines
from .bare import could_be_labels
from .record import DECODER, case_in, items_of

_SIZE = re.compile(r"([0-9]{1,5})[ ,;\t]([0-9]{1,5})[,;\t]*")
_SEPARATOR = re.compile(r"[,;\t ]")
_OFFICIAL = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ."
_ONE_KIND = re.compile(r"[0-9]+|[a-z.]+|[가-힣.]+")
_LINE_END = re.compile(r",?(?:[ \t]+(?:#|//).*|[ \t]*)(?:\n|\Z)")
_LOGGED = re.compile(r'(?i)"(id|input|output|result)"')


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
    return [(lines.number - taken, board, None, None, None)]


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
                value, end = DECODER.raw_decode(text if '"' in text else text.replace("'", '"'))
                break
            except json.JSONDecodeError as error:
                if is_all or error.pos < len(text.rstrip()):
                    return []
            except (ValueError, RecursionError):
                return []
        count = 64 if count == 1 else min(8 * count, count * MAX_TOKENS // parts + count // 50)
    if not _LINE_END.match(text, end):
        return []
    items, starts, start = items_of(value), [lines.number], 0
    marker = '"board"' if text.count('"board"', 0, end) == len(items) else r"\{(?<!^.)"
    for key in re.finditer(marker, text[:end]) if len(items) > 1 else ():
        starts.append(starts[-1] + text.count("\n", start, start := key.start()))
    starts = starts[1:] if len(starts) == len(items) + 1 else starts[:1] * len(items)
    found, place = list[Found](), 1
    try:
        for item, line in zip(items, starts, strict=True):
            found += case_in(item, line)
            place += 1
    except (BoardError, TypeError, LookupError, RecursionError) as error:
        # The general reader can name the line of a row, but knows nothing of a judge's keys.
        if isinstance(error, BoardError) and _LOGGED.search(text, 0, end):
            error.args = (f"{error} (record {place} of the list)",) if items[1:] else error.args
            raise
        return []
    lines.number += text.count("\n", 0, end) + 1 if found else 0
    return found
