"""JSON, at the speed of `json`. Whatever it cannot read is left to the reader of code."""

import json
import re
from typing import Any, NamedTuple

from .._core import Board, BoardError, sized_board
from .code.tree import MAX_TOKENS, too_many_parts
from .decode import NOT_TEXT
from .found import Found
from .lines import Lines, composed
from .names import HOLDS_BOARDS, field_named, plain_name


class WrittenNumber:
    """A number with a point or an exponent, as it was written. An id must stay just so."""

    def __init__(self, text: str) -> None:
        self.text = text


# An object is a tuple of its pairs, so that a key which is given twice shows.
DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_float=WrittenNumber)

_END_OF_ITS_LINE = re.compile(r",?(?:[ \t]+(?:#|//).*|[ \t]*)(?:\n|\Z)")
_BOARD_KEY = '"board"'
_INNER_BRACE = r"\{(?<!^.)"
# After one line, so many are tried. Then it goes on in steps of eight times as many.
_LINES_OF_A_BOARD = 64


class JsonValue(NamedTuple):
    # Boards or records, and the line of each.
    items: list[Any]
    lines: list[int]
    # The lines that it takes.
    height: int

    @property
    def has_records(self) -> bool:
        return any(type(item) is tuple for item in self.items)

    def plain_boards(self) -> list[Found] | None:
        """None if any item may have a second reading, or needs a message."""
        found = []
        for item, line in zip(self.items, self.lines, strict=True):
            board = plain_board(item, None, None)
            if board is None:
                return None
            found.append(Found(line, board))
        return found


def with_double_quotes(text: str) -> str:
    """Python writes a list of rows as JSON does, but for its quotes."""
    return text if '"' in text else text.replace("'", '"')


def plain_board(rows: Any, m: int | None, n: int | None) -> Board | None:
    """None for anything that may have a second reading, or that needs a message."""
    # One row, or rows of one cell, may be something else.
    if type(rows) is not list or len(rows) < 2:
        return None
    try:
        if len(rows[1]) < 2 or not (type(rows[0]) is str or _are_lists_of_cells(rows)):
            return None
        board = sized_board(rows, m, n)
        text = "\n".join(rows if type(rows[0]) is str else board.rows)
    except (BoardError, TypeError):
        return None
    if text.isascii():
        return board
    return board if composed(text) == text and NOT_TEXT not in text else None


def _are_lists_of_cells(rows: list[Any]) -> bool:
    if set(map(type, rows)) != {list} or not rows[0]:
        return False
    # `true` would pass for 1.
    return isinstance(rows[0][0], str) or all(set(map(type, row)) == {int} for row in rows)


def next_value(lines: Lines, offset: int = 0) -> JsonValue | None:
    """The JSON that starts so many lines after the next, if it ends at the end of a line."""
    decoded = _decoded(lines, offset)
    if decoded is None:
        return None
    value, text = decoded
    items = _items_of(value)
    starts = _lines_of(len(items), text, lines.number + offset)
    return JsonValue(items, starts, text.count("\n") + 1)


def _decoded(lines: Lines, offset: int) -> tuple[Any, str] | None:
    """The value and its text. It tries ever more lines, as the value's end is not known."""
    count = 1
    while True:
        window = lines.peek(offset + count)[offset:]
        is_all = len(window) < count
        text = "\n".join([line.rstrip("\r\n") for line in window]).lstrip()
        parts = 2 * text.count(",") + count
        if parts > MAX_TOKENS and (count == 1 or text.count("[") > text.count("]")):
            raise too_many_parts(lines.number + offset)
        may_have_ended = is_all or parts > MAX_TOKENS or "\n]" in text or "\n}" in text
        if count <= _LINES_OF_A_BOARD or may_have_ended:
            try:
                value, end = DECODER.raw_decode(with_double_quotes(text))
                return (value, text[:end]) if _END_OF_ITS_LINE.match(text, end) else None
            except json.JSONDecodeError as error:
                if is_all or error.pos < len(text.rstrip()):
                    return None
            except (ValueError, RecursionError):
                return None
        just_past_the_limit = count * MAX_TOKENS // parts + count // 50 + 1
        count = _LINES_OF_A_BOARD if count == 1 else min(8 * count, just_past_the_limit)


def _items_of(value: Any) -> list[Any]:
    """A board, a record, or a list of either, which may be all that matters in an object."""
    if type(value) is tuple:
        matters = [(key, item) for key, item in value if _matters(key, item)]
        if len(matters) == 1 and HOLDS_BOARDS.fullmatch(matters[0][0]):
            _, inner = matters[0]
            value = inner if type(inner) in (list, tuple) else value
    if type(value) is not list or not value or _is_a_row(value[0]):
        return [value]
    return value


def _matters(key: str, value: Any) -> bool:
    return type(value) in (list, tuple) or bool(field_named(key)) or plain_name(key) == "id"


def _is_a_row(item: Any) -> bool:
    if type(item) is not list or not item:
        return isinstance(item, str)
    return isinstance(item[0], int) or (isinstance(item[0], str) and len(item[0]) == 1)


def _lines_of(count: int, text: str, first: int) -> list[int]:
    """`json` gives no places. So each item's is that of its key "board", or of its brace."""
    if count == 1:
        return [first]
    mark = _BOARD_KEY if text.count(_BOARD_KEY) == count else _INNER_BRACE
    lines = []
    line, done = first, 0
    for found in re.finditer(mark, text):
        line += text.count("\n", done, found.start())
        done = found.start()
        lines.append(line)
    return lines if len(lines) == count else [first] * count
