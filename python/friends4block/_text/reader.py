"""Decides what each line is, and where one case ends and the next begins."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING

from .._core import BoardError, check_size
from .._words import count, excerpt
from . import grid, judge, tree
from .draft import Draft
from .grid import GridLine
from .lines import Lines, error_at
from .script import Script, field_named
from .tokens import SPACE, Token, is_integer

if TYPE_CHECKING:
    from . import Found

MAX_GAP = 1_000_000


class Kind(Enum):
    END = auto()
    BLANK = auto()
    COMMENT = auto()
    SIZE = auto()
    ROW = auto()
    HEADER = auto()
    RULE = auto()
    CODE = auto()


def _classify(text: str, number: int) -> tuple[Kind, list[str]]:
    text = text.strip(SPACE)
    if text.startswith(("#", "//", "```")):
        return Kind.COMMENT, text.replace(",", " ").split(maxsplit=grid.MAX_SIDE)
    if "|" in text and "-" in text and not text.strip("|-: \t"):
        return Kind.RULE, []
    fields = grid.split(text, number) if text else []
    if fields is None:
        return Kind.CODE, []
    if len(fields) == 2 and all(map(is_integer, fields)):
        return Kind.SIZE, fields
    if 1 < len(fields) < 20 and {"board"} < {field_named(field) for field in fields} - {None}:
        return Kind.HEADER, fields
    return (Kind.ROW if fields else Kind.BLANK), fields


class Reader:
    def __init__(self, lines: Lines) -> None:
        self._lines, self._script = lines, Script()
        self._first = lines.number == 1
        self._last_board = lines.number
        self._peeked = 0, Kind.END, [""]
        # Comments that touch the lines being read.
        self._comments: list[GridLine] = []

    def cases(self) -> Iterator[Found]:
        while (kind := self._skip_gap()) is not Kind.END:
            if kind in (Kind.SIZE, Kind.ROW):
                yield from map(Draft.finish, self._script.finish())
                self._script.columns = ()
            start = self._lines.number
            if kind is Kind.SIZE:
                yield from judge.exact_cases(self._lines)
            if self._lines.number > start:
                self._note_board()
            else:
                yield from map(Draft.finish, self._read(kind))
        yield from map(Draft.finish, self._script.finish())
        if self._first:
            raise BoardError("no board found")

    def _read(self, kind: Kind) -> list[Draft]:
        if kind is Kind.CODE:
            return self._code()
        if kind is Kind.SIZE:
            return self._sized()
        if kind is Kind.ROW:
            return [self._bare()]
        if kind is Kind.HEADER:
            self._script.columns = self._take().fields
        elif self._script.columns:
            self._take()
        else:
            raise self._lines.error("a table needs the header: m, n, board, answer")
        return []

    def _peek(self) -> Kind:
        if self._peeked[0] != (number := self._lines.number):
            text = self._lines.peek(1)
            self._peeked = (number, *(_classify(text[0], number) if text else (Kind.END, [])))
        return self._peeked[1]

    def _take(self) -> GridLine:
        self._lines.skip()
        return GridLine(self._peeked[0], self._peeked[2])

    def _skip_gap(self, over: tuple[Kind, ...] = (Kind.BLANK, Kind.COMMENT)) -> Kind:
        while True:
            if self._lines.number - self._last_board > MAX_GAP:
                raise self._lines.error(
                    f"no board in the last {MAX_GAP:,} lines, which is the limit"
                )
            if (kind := self._peek()) not in over:
                return kind
            line = self._take()
            self._comments = [line] if kind is Kind.COMMENT else []

    def _note_board(self) -> None:
        self._first, self._last_board, self._comments = False, self._lines.number, []

    def _is_whole_text(self) -> bool:
        return self._first and self._skip_gap() is Kind.END

    def _code(self) -> list[Draft]:
        drafts, boards = [], self._script.boards
        for items in tree.statements(self._lines, bool(self._script.columns)):
            drafts += self._script.read(items)
            if _is_list_of_cells(items) and (len(items) > 1 or not self._is_whole_text()):
                raise error_at(
                    items[0].line,
                    "this list could be a row of cells or a board of one column; "
                    "put one more pair of brackets around all the rows",
                )
        if self._script.boards > boards:
            self._note_board()
        return drafts

    def _sized(self) -> list[Draft]:
        """The size says where the board ends, so blank lines and comments may stand in it."""
        start, (m, n) = self._peeked[0], map(int, self._take().fields)
        try:
            check_size(m, n)
        except BoardError as error:
            raise error_at(start, str(error)) from None
        if self._skip_gap() is Kind.CODE:
            self._script.announce(m, n, start)
            return []
        if m * n == 0 and self._is_whole_text():
            draft = Draft(start, [""] * m, [start] * m)
        elif m * n == 0 or (n == 2 and self._peek() is Kind.SIZE):
            raise error_at(
                start,
                "this could be a size or a row of two numbers, and no row follows that settles it; "
                "write rows of two digits without a separator",
            )
        else:
            rows: list[GridLine] = []
            while len(rows) < m and self._skip_gap() is Kind.ROW:
                rows += self._rows()
            # A comment does not end a board, so rows straight after one are too many.
            if self._skip_gap((Kind.COMMENT,)) is Kind.ROW:
                rows += self._rows()
            draft = grid.draft(rows, start, sized=True)
            draft.stated.update(m=m, n=n)
        self._note_board()
        return [draft]

    def _bare(self) -> Draft:
        """Rows with no size, which end at a blank line."""
        above, rows = self._comments, self._rows()
        width, self._comments = len(rows[-1].row), []
        below = [self._take()] if self._peek() is Kind.COMMENT else []
        for comment in above + below:
            if len(comment.row) == width and all(len(cell) == 1 for cell in comment.row):
                raise error_at(
                    comment.number,
                    "this could be a comment or a row; "
                    "put a blank line beside it, or a line 'm n' above the board",
                )
        if (
            self._skip_gap((Kind.COMMENT,)) is Kind.ROW
            and len(GridLine(0, self._peeked[2]).row) == width
        ):
            raise error_at(
                below[0].number,
                "this comment could stand inside one board or between two; "
                "put a blank line beside it, or a line 'm n' above each board",
            )
        draft = grid.draft(rows, rows[0].number, sized=False)
        if len(rows) == 1 and not (_looks_like_a_row(rows[0]) and self._is_whole_text()):
            raise error_at(
                draft.line,
                f"{excerpt(' '.join(rows[0].fields[:40]))} stands alone, so it could be a title, a "
                "board of one row, or a double-spaced row; start a title with '#', "
                "or put a line 'm n' above the board",
            )
        self._note_board()
        return draft

    def _rows(self) -> list[GridLine]:
        rows: list[GridLine] = []
        cells = 0
        while self._peek() is Kind.ROW:
            rows.append(self._take())
            cells += len(rows[-1].row)
            if len(rows) > grid.MAX_SIDE + 1 or cells > grid.MAX_CELLS:
                limits = f"{count(grid.MAX_SIDE, 'row')} or 2^30 cells"
                raise error_at(
                    rows[0].number, f"the board has more than {limits}, which is the limit"
                )
        return rows


def _looks_like_a_row(line: GridLine) -> bool:
    """Alone, a number may be an answer, and punctuation may join several rows, as in AA/AA."""
    cells = "".join(line.fields)
    return not cells.isdigit() and all(c.isalnum() or c == "." or not c.isascii() for c in cells)


def _is_list_of_cells(items: list[tree.Node]) -> bool:
    """`['A', 'B']`, as `for row in board: print(row)` writes it."""
    return all(
        isinstance(item, tree.Group)
        and not item.callee
        and len(item.items) > 1
        and all(isinstance(cell, Token) and len(cell.text) == 1 for cell in item.items)
        for item in items
    )
