"""A log: JSON records, or a table with a header. A bad record costs only itself."""

import re
from collections.abc import Iterator
from itertools import groupby

from ..._core import BoardError
from .. import reader
from ..decode import NOT_TEXT
from ..found import Bad, Found, Warn, error_at
from ..header import Header, header_in
from ..json_value import next_value
from ..lines import Lines, LinesAsWritten, is_comment
from ..rows.titles import is_a_title_of_a_table
from . import json_records
from .table import Table

# A log may start with so many lines of other things, such as a program's greeting.
_LINES_TO_TELL = 100
# Only a title and a hint for Excel may stand above a header.
_LINES_ABOVE_A_HEADER = 3
# So many lines without a record are read at the next blank line, and not held any longer.
_MOST_OTHER_LINES = 10_000

_MAY_START_RECORDS = re.compile(r"\s*(\{|\[\s*(\{|$))")
_WHOLE_OBJECT = re.compile(r'\{\s*"[^"]*"\s*:.*\}\s*')
_LIST_OF_ROWS = re.compile(r'\["[^"]{2,}".*\]\s*')
_END_OF_A_LIST = re.compile(r"\s*[\]})]")


def starts_here(lines: LinesAsWritten) -> bool:
    """It reads no further than it must, as a pipe's next line may be long in coming."""
    lists = others = 0
    for offset in range(_LINES_TO_TELL):
        line = lines.ahead(offset)
        if line is None:
            break
        if others < _LINES_ABOVE_A_HEADER and _header_at(lines, offset):
            return True
        if not line.strip() or is_comment(line):
            continue
        if _is_a_record(lines, offset, is_first=lists + others == 0):
            return True
        if _LIST_OF_ROWS.fullmatch(line):
            lists += 1
        else:
            others += 1
    return lists > max(1, others)


def _is_a_record(lines: Lines, offset: int, is_first: bool) -> bool:
    line = lines.ahead(offset) or ""
    if is_first and _MAY_START_RECORDS.match(line):
        value = next_value(lines, offset)
        return bool(value and value.has_records)
    # The last record of a list has no comma after it either.
    is_whole = _WHOLE_OBJECT.fullmatch(line)
    return bool(is_whole) and not _END_OF_A_LIST.match(lines.ahead(offset + 1) or "")


def _header_at(lines: Lines, offset: int) -> Header | None:
    line = lines.ahead(offset) or ""
    return None if line.startswith(("{", "[")) else header_in(line, lines.ahead(offset + 1) or "")


def records(lines: LinesAsWritten, warn: Warn) -> Iterator[Found | Bad]:
    table: Table | None = None
    others = _OtherLines(warn)
    while (line := lines.ahead(0)) is not None:
        found = table.next_record(line) if table else None
        if found is None:
            found = json_records.next_records(lines, line)
        if found is not None:
            if others.lines:
                yield from others.read(table)
            yield from found
        elif header := _header_at(lines, 0):
            yield from others.read(table) if table else others.read_unless_a_title()
            if NOT_TEXT in line:
                warn(
                    f"line {lines.number}: the header has bytes that are not text; save it as UTF-8"
                )
            table = Table(header, lines)
            lines.skip()
        else:
            others.add(line, lines.number)
            lines.skip()
            if len(others.lines) > _MOST_OTHER_LINES and not line.strip():
                yield from others.read(table)
    yield from others.read(table)


class _OtherLines:
    """The lines between two records. They may be cases in another form, or records gone bad."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self.lines: list[tuple[int, str]] = []

    def add(self, line: str, number: int) -> None:
        self.lines.append((number, line))

    def read_unless_a_title(self) -> Iterator[Found | Bad]:
        if self.lines and is_a_title_of_a_table(self.lines[0][1]):
            del self.lines[0]
        return self.read(None)

    def read(self, table: Table | None) -> Iterator[Found | Bad]:
        lines, self.lines = self.lines, []
        return self._read(lines, table) if lines else iter(())

    def _read(self, lines: list[tuple[int, str]], table: Table | None) -> Iterator[Found | Bad]:
        """If they cannot be read together, ever smaller parts are tried, down to each line."""
        first_number, first_line = lines[0]
        try:
            found = self._cases("".join(line for _, line in lines), first_number, table)
        except BoardError as error:
            if len(lines) == 1:
                its_id = table.id_in(first_line) if table else json_records.id_in(first_line)
                yield Bad(first_number, error, its_id)
            else:
                for part in _parts_of(lines):
                    yield from self._read(part, table)
        else:
            yield from found

    def _cases(self, text: str, first_number: int, table: Table | None) -> list[Found]:
        lines = Lines([text], first_number)
        found = list(reader.between_records(lines, table.header if table else None, self._warn))
        if lines.ahead(0) is not None:
            raise error_at(lines.number, "this line is neither a record nor a board")
        return found


def _parts_of(lines: list[tuple[int, str]]) -> list[list[tuple[int, str]]]:
    """Its paragraphs; or else its broken records and what is between them; or else its lines."""
    groups = groupby(lines, key=lambda pair: bool(pair[1].strip()))
    parts = [list(group) for has_text, group in groups if has_text]
    if parts == [lines]:
        by_start = groupby(lines, key=lambda pair: pair[1].startswith("{"))
        parts = [list(group) for _, group in by_start]
    return [[line] for line in lines] if parts == [lines] else parts
