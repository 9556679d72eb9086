"""Records in JSON: one on each line, or many in a list."""

import re
from collections.abc import Sequence
from typing import Any

from ..._core import BoardError
from ..code.tree import MAX_TOKENS
from ..found import Bad, Found, error_at
from ..json_value import DECODER, JsonValue, next_value
from ..lines import Lines
from .record import cases_in, has_a_board, id_among

# As rows, two of these would make a board.
_NO_RECORDS = ("null", "true", "false", "[]", "{}")
_ID_AT_THE_START = re.compile(r'\s*\{\s*"(?i:id)"\s*:[^,]*(?=,)')


def next_records(lines: Lines, line: str) -> Sequence[Found | Bad] | None:
    """Takes the JSON that starts with this line, which is the next. None if it is not JSON."""
    number = lines.number
    if pairs := _whole_record(line):
        names, values = zip(*pairs, strict=True)
        if "board" in names or has_a_board(names):
            lines.number += 1
            return cases_in(names, values, number)
    text = line.strip()
    if text in _NO_RECORDS:
        lines.skip()
        return [Bad(number, error_at(number, "this record has no board"))]
    try:
        value = next_value(lines) if text.startswith(("{", "[")) else None
    except BoardError as error:
        lines.skip()
        return [Bad(number, error)]
    found = value and (_records_in(value) if value.has_records else value.plain_boards())
    if value and found is not None:
        lines.skip(value.height)
    return found


def _whole_record(line: str) -> Any:
    """The pairs of an object that is all of a line."""
    if line[0] != "{" or len(line) > MAX_TOKENS:
        return None
    try:
        pairs, end = DECODER.raw_decode(line)
    except (ValueError, RecursionError):
        return None
    return None if line[end:].strip() else pairs


def _records_in(value: JsonValue) -> list[Found | Bad]:
    found: list[Found | Bad] = []
    for place, (item, line) in enumerate(zip(value.items, value.lines, strict=True), 1):
        pairs = item if type(item) is tuple else [("board", item)]
        names = tuple(name for name, _ in pairs)
        for record in cases_in(names, [part for _, part in pairs], line):
            if isinstance(record, Bad) and len(value.items) > 1:
                record.error.args = (f"{record.error} (record {place} of the list)",)
            found.append(record)
    return found


def id_in(line: str) -> object:
    """A record that was cut short may still start with its id."""
    start = _ID_AT_THE_START.match(line)
    pairs = _whole_record(start[0].lstrip() + "}") if start else None
    return id_among(*zip(*pairs, strict=True)) if pairs else None
