"""The header of a table that has a case in each row."""

import csv
import re
from typing import NamedTuple

from .._support.words import count
from .code.tokens import SPACE
from .code.tree import Named, Node
from .found import error_at
from .lines import composed
from .names import Field, field_named, plain_name

_SEPARATORS = "|\t,;"
# A line with such marks is code. But the first column may be named `#`.
_MAY_BE_A_HEADER = re.compile(r"(#|[^,;\t|#/=\[{]*)[,;\t|][^=]+")
_START_OF_A_QUOTED_BOARD = re.compile(r'"(\[.*|[^"]*)', re.DOTALL)
# A tab may stand before or after a column with no name.
_AROUND_A_HEADER = SPACE.replace("\t", "") + "\r\n"


class Header(NamedTuple):
    columns: tuple[str, ...]
    separator: str

    def check_count(self, values: int, line: int) -> None:
        """A row may leave out its answer, if no other column could be the one that is missing."""
        fields = [field_named(name) for name in self.columns]
        lacks_the_answer = values + 1 == len(fields) and all(fields) and fields[-1] is Field.ANSWER
        if values != len(fields) and not lacks_the_answer:
            found = count(values, "value")
            raise error_at(line, f"the header has {len(fields)} columns, but this row has {found}")

    def named(self, items: list[Node]) -> list[Node]:
        """The values of a row that only the reader of code can split. It sees no blank cell."""
        line = items[0].line
        columns = tuple(name for name in self.columns if name)
        self._replace(columns=columns).check_count(len(items), line)
        if list(map(field_named, columns)).count(Field.ANSWER) > 1:
            raise error_at(line, "a board with commas needs double quotes around it in this table")
        return [Named(name, item, line) for name, item in zip(columns, items, strict=False)]


def holds_a_board(name: str) -> bool:
    return field_named(name) is Field.BOARD or plain_name(name) == "input"


def is_header(names: list[str]) -> bool:
    """It names a board and one other thing that we know."""
    known = {field_named(name) or plain_name(name) for name in names} & {*Field, "id", "input"}
    return len(known) > 1 and any(map(holds_a_board, names))


def header_in(line: str, line_below: str) -> Header | None:
    """With separators between its names, or one name over a board in the quotes of CSV."""
    lowered = line.lower()
    if "board" not in lowered and "input" not in lowered:
        return None
    text = composed(line).strip(_AROUND_A_HEADER)
    only_name = text.strip(SPACE + '"')
    if holds_a_board(only_name):
        is_over_a_board = _START_OF_A_QUOTED_BOARD.fullmatch(line_below)
        return Header((only_name,), ",") if is_over_a_board else None
    if not _MAY_BE_A_HEADER.fullmatch(text):
        return None
    for separator in _SEPARATORS:
        names = [name.strip(SPACE + "`") for name in split_leniently(text, separator)]
        if is_header(names) or _names_only_a_board(names):
            return Header(tuple(names), separator)
    return None


def _names_only_a_board(names: list[str]) -> bool:
    """The arguments of a call may look much the same."""
    is_code = any(name.count("(") != name.count(")") for name in names)
    return len(names) > 1 and bool(names[-1]) and any(map(holds_a_board, names)) and not is_code


def split_leniently(line: str, separator: str) -> list[str]:
    """The cells of one line, whatever its quotes are like."""
    try:
        return next(csv.reader([line], delimiter=separator), [])
    except csv.Error:  # a cell is too long for it
        return line.split(separator)
