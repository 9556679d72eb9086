"""A table with a case in each row, like the one on the problem page."""

import contextlib
import csv
import re

from ..._core import MAX_SIDE, BoardError
from ..._words import count, excerpt
from ..code.tokens import SPACE, is_integer
from ..code.tree import Named, Node, value
from ..io.lines import Found, Lines, composed, error_at, is_comment
from ..names import Field, field_named
from .record import DECODER, case_in


def _holds_a_board(name: str) -> bool:
    return field_named(name) is Field.BOARD or name.lower() == "input"


def is_header(fields: list[str]) -> bool:
    known = {field_named(name) or name.lower() for name in fields} & {*Field, "id", "input"}
    return len(fields) < 50 and len(known) > 1 and any(map(_holds_a_board, fields))


def table_under(lines: Lines) -> "Table | None":
    """If the next line is a header with separators, or the name over a column of quoted boards."""
    text = (lines.ahead(0) or "").lstrip("\ufeff")
    if _holds_a_board(text.strip(SPACE + '"')):
        return Table(text, ",") if re.fullmatch(r'"(\[.*|[^"]*)', lines.ahead(1) or "") else None
    # A column may be named `#`, `Unnamed: 0` or `time (ms)`.
    is_one = re.fullmatch(r"(#|[^,;\t|#/=\[{]*)[,;\t|][^=]{1,999}", text)
    return table if is_one and is_header((table := Table(text)).columns) else None


class Table:
    def __init__(self, header: str, separator: str = " ") -> None:
        header = composed(header)
        self._separator = next((c for c in "|\t,;" if c in header.strip(SPACE)), separator)
        self.columns = [cell.strip("`") for cell in self.cells(header)]
        boards = [k for k, name in enumerate(self.columns) if _holds_a_board(name)]
        self.boards = [k for k in boards if field_named(self.columns[k])] or boards

    def whole_row(self, lines: Lines) -> str:
        """The next line, with those that a quoted cell in it goes on over."""
        found = [lines.ahead(0) or ""]
        if not (is_open := found[0].count('"') % 2 and self._separator != " "):
            return found[0]
        while is_open and len(found) <= MAX_SIDE and (line := lines.ahead(len(found))) is not None:
            found.append(line)
            is_open = line.count('"') % 2 == 0
        with contextlib.suppress(csv.Error, BoardError):
            if any(self.record(line, 0) for line in found[1:]):  # so the quote is a stray one
                return found[0]
            if found[1:] and not [*csv.reader(found, delimiter=self._separator, strict=True)][1:]:
                return "\n".join(found)
        return found[0]

    def cells(self, text: str) -> list[str]:
        if self._separator == " ":
            return text.split()
        try:
            cells = next(csv.reader([text], delimiter=self._separator), [])
        except csv.Error:  # a cell that is too long for it
            cells = text.split(self._separator)
        return [cell.strip(SPACE) for cell in cells]

    def record(self, text: str, line: int) -> list[str] | None:
        """The cells of a row, if it splits as the header does, or has its board in CSV's quotes."""
        if text.lstrip(SPACE).startswith(("# ", "//")):
            return None
        cells, width = self.cells(text), len(self.columns)
        boards = [cells[k] for k in self.boards if k < len(cells)]
        if len(cells) == width and any(cell.endswith(("]", "}", ")", "`")) for cell in boards):
            return cells
        if not any(
            (cell.startswith("[") and _quoted(cell) in text) or "\n" in cell for cell in boards
        ):
            return None
        if len(cells) < width or any(cells[width:]):
            _check_count(self.columns, len(cells), line)
        return [*cells, ""][:width]

    def lacks_its_board(self, text: str) -> bool:
        cells = [] if is_comment(text.lstrip()) else self.cells(text)
        return (
            len(cells) == len(self.columns)
            and any(cells)
            and not any(cells[k] for k in self.boards)
        )

    def may_be_a_record(self, comment: str) -> bool:
        """Whether its `#` may be the text of a first cell that can hold anything."""
        is_free = not field_named(self.columns[0]) and self._separator != " "
        return is_free and len(self.cells(comment)) == len(self.columns) > 1

    def check_other_row(self, text: str, line: int) -> None:
        """A row of cells starts a grid, but one with words or nothing for a board is a record."""
        cells = self.cells(text.strip(SPACE))
        if self._separator != " " and len(cells) == len(self.columns):
            board = cells[self.boards[0]].strip("'")
            if len(board) != 1 and not is_integer(board) and any(cells[self.boards[0] :]):
                raise error_at(
                    line, f"the board is {excerpt(board)}; it must be a list, such as [AAB, AAC]"
                )

    def cases(self, cells: list[str], line: int) -> list[Found]:
        named = zip(self.columns, cells, strict=True)
        try:
            return case_in(tuple((name, _value(name, cell, line)) for name, cell in named), line)
        except LookupError:
            raise error_at(line, "two columns of the header mean the same") from None

    def name(self, items: list[Node]) -> list[Node]:
        """The values of any other row, each under its column. A blank cell would shift them."""
        columns, line = [name for name in self.columns if name], items[0].line
        _check_count(columns, len(items), line)
        if [*map(field_named, columns)].count(Field.ANSWER) > 1:
            raise error_at(line, "a board with commas needs double quotes around it in this table")
        return [Named(name, item, line) for name, item in zip(columns, items, strict=False)]


def _value(name: str, cell: str, line: int) -> object:
    if not (cell and field_named(name)):  # other columns may hold anything
        return cell or None
    if field_named(name) is not Field.BOARD:
        return int(cell) if is_integer(cell) else re.split(" +(?:#|// )", cell)[0].strip("`'\"")
    try:
        return DECODER.decode(cell if '"' in cell else cell.replace("'", '"'))
    except (ValueError, RecursionError):
        is_rows = "\n" in cell and not cell.endswith(("]", "}", ")"))
        return [*map(str.strip, cell.strip().split("\n"))] if is_rows else value(cell, line)


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _check_count(columns: list[str], values: int, line: int) -> None:
    fields = [field_named(name) for name in columns]
    lacks_the_answer = values + 1 == len(columns) and all(fields) and fields[-1] == Field.ANSWER
    if values != len(columns) and not lacks_the_answer:
        found = count(values, "value")
        raise error_at(line, f"the header has {len(columns)} columns, but this row has {found}")
