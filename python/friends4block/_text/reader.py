"""Decides what each line is, and where one case ends and the next begins."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto

from .._core import MAX_AREA, MAX_ITEMS, MAX_SIDE, BoardError, check_size
from .._words import excerpt
from .code import prose, tree
from .code.script import Script
from .code.tokens import SPACE, WORD, Token, is_integer
from .draft import Draft
from .io.lines import MAX_GAP, Found, Lines, error_at, is_comment
from .names import Field
from .rows import bare, judge, standard
from .rows.bare import RowLine
from .rows.table import Table, is_header, table_under

# A source file or a page of results is no longer than this.
_MOST_PROSE = 1 << 20
_MARKDOWN = "a table's header must name a board column; for a grid of cells, remove this line"


class LineKind(Enum):
    END = auto()
    BLANK = auto()
    COMMENT = auto()
    SIZE = auto()
    ROW = auto()
    HEADER = auto()
    RULE = auto()
    RECORD = auto()
    CODE = auto()


def _classify(text: str, number: int) -> tuple[LineKind, list[str]]:
    text = text.strip(SPACE)
    if is_comment(text):
        return LineKind.COMMENT, text.replace(",", " ").split(maxsplit=MAX_SIDE)
    if re.fullmatch(r"\"?sep=.?\"?", text):  # a hint for Excel
        return LineKind.BLANK, []
    if text.startswith(("[", "{")):
        return LineKind.CODE, []
    if "|" in text and "-" in text and not text.strip("|-: \t"):
        return LineKind.RULE, []
    fields = bare.split(text, number) if text else []
    if fields is None:
        return LineKind.CODE, []
    if len(fields) == 2 and all(map(is_integer, fields)):
        return LineKind.SIZE, fields
    if is_header(fields):
        return LineKind.HEADER, fields
    return (LineKind.ROW if fields else LineKind.BLANK), fields


def cases(lines: Lines, warn: Callable[[str], None]) -> Iterator[Found]:
    """If a text is not all cases, those that stand in it among other things."""
    first, (head, is_all) = lines.number, lines.head(_MOST_PROSE)
    found = _Reader(lines, warn).cases()
    read: list[Found] = []
    is_prose = is_all and prose.may_hold_cases(head)
    try:
        if is_prose:
            read.extend(found)
        yield from read or found
    except BoardError as error:
        among, lost = prose.cases(head, first, warn) if is_prose else ([], 0)
        if lost:
            raise BoardError(f"{error}; line {lost} holds a board too, outside any call") from None
        if not among or not {case[1] for case in read} <= {case[1] for case in among}:
            raise prose.refusal(head, first) or error from None
        yield from among


def alone(text: str, line: int, table: Table | None, warn: Callable[[str], None]) -> list[Found]:
    """The cases in one record of a log, whatever stands before it and after it."""
    reader = _Reader(Lines([text], line), warn)
    reader._table, reader._first = table, False
    return [*reader.cases()]


class _Reader:
    def __init__(self, lines: Lines, warn: Callable[[str], None]) -> None:
        self._lines, self._warn, self._script = lines, warn, Script()
        self._table: Table | None = None
        self._first = lines.number == 1
        self._last_board = lines.number
        self._peeked, self._text, self._has_doubted = (0, LineKind.END, [""]), "", False
        # Comments that touch the lines being read.
        self._comments: list[RowLine] = []

    def cases(self) -> Iterator[Found]:
        while True:
            while found := self._standard():
                self._note_board()
                yield from found
            if (kind := self._peek()) is LineKind.END:
                break
            if kind in (LineKind.BLANK, LineKind.COMMENT):
                self._skip_gap()
                continue
            if kind is LineKind.ROW and self._table:
                self._table.check_other_row(self._lines.peek(1)[0], self._lines.number)
            if kind in (LineKind.SIZE, LineKind.ROW, LineKind.RECORD):
                yield from map(Draft.finish, self._script.finish())
                self._table = self._table if kind is LineKind.RECORD else None
            start = self._lines.number
            if kind is LineKind.SIZE:
                yield from judge.exact_cases(self._lines)
            elif kind is LineKind.RECORD and self._table:
                yield from self._table.cases(self._peeked[2], start)
                self._lines.number += self._text.count("\n") + 1
            if self._lines.number > start:
                self._note_board()
            else:
                yield from map(Draft.finish, self._read(kind))
        yield from map(Draft.finish, self._script.finish())
        if self._first:
            raise BoardError("no board found")

    def _standard(self) -> list[Found]:
        lines, line = self._lines, self._lines.ahead(0)
        if line == "" and lines.number == self._last_board and (line := lines.ahead(1)):
            lines.skip()
        if not line or self._table or not self._script.is_idle:
            return []
        if line.lstrip().startswith(("[", "{")):
            return standard.json_statement(lines)
        if found := [] if self._comments else standard.paragraph(lines):
            self._doubt_the_gap(line, found[0][1].shape[1])
        return found

    def _read(self, kind: LineKind) -> list[Draft]:
        if kind is LineKind.CODE:
            return self._code()
        if kind is LineKind.SIZE:
            return self._sized()
        if kind is LineKind.ROW:
            return [self._bare()]
        if kind is LineKind.HEADER:
            self._table = table_under(self._lines) or Table(*self._lines.peek(1))
            if not self._table.boards:
                raise self._lines.error("this header mixes separators; put one kind between names")
        elif self._table is None:
            raise self._lines.error(_MARKDOWN)
        self._lines.skip()
        return []

    def _peek(self) -> LineKind:
        if self._peeked[0] != (number := self._lines.number):
            table, text = self._table, self._lines.ahead(0)
            self._text = table.whole_row(self._lines) if table else text or ""
            if text is None:
                self._peeked = number, LineKind.END, []
            elif table and (cells := table.record(self._text, number)):
                self._peeked = number, LineKind.RECORD, cells
            elif table_under(self._lines):
                self._peeked = number, LineKind.HEADER, []
            elif bare.is_a_title(text, self._lines, is_header):
                self._peeked = number, LineKind.COMMENT, []
            else:
                self._peeked = number, *_classify(text, number)
                if table and self._peeked[1] is LineKind.COMMENT and table.may_be_a_record(text):
                    self._warn(
                        f"line {number} could be a record, but is skipped as a comment; "
                        "to have it read, put its first cell in double quotes"
                    )
        return self._peeked[1]

    def _take(self) -> RowLine:
        self._lines.skip()
        return RowLine(self._peeked[0], self._peeked[2], self._text)

    def _skip_gap(
        self, over: tuple[LineKind, ...] = (LineKind.BLANK, LineKind.COMMENT)
    ) -> LineKind:
        while True:
            if self._lines.number - self._last_board > MAX_GAP:
                raise self._lines.error(
                    f"no board in the last {MAX_GAP:,} lines, which is the limit"
                )
            if (kind := self._peek()) not in over:
                return kind
            line = self._take()
            self._comments = [line] if kind is LineKind.COMMENT else []

    def _note_board(self) -> None:
        self._first, self._last_board, self._comments = False, self._lines.number, []

    def _is_whole_text(self) -> bool:
        return self._first and self._skip_gap() is LineKind.END

    def _code(self) -> list[Draft]:
        drafts, boards, table = [], self._script.boards, self._table
        for items in tree.statements(self._lines, in_table=table is not None):
            if table and len(items) > 1 and not any(isinstance(i, tree.Named) for i in items):
                drafts += self._script.read(table.name(items), in_table=True)
                continue
            m, n = self._script.size()
            if _two_readings(items) and len(items) == 1 and isinstance(m, int) and n != 1 and n:
                items = [tree.Group("", [*items, *self._more_rows(m - 1)], items[0].line)]
            drafts += self._script.read(items)
            if (readings := _two_readings(items)) and (len(items) > 1 or not self._is_whole_text()):
                raise error_at(items[0].line, readings)
        if self._script.boards > boards:
            self._note_board()
        return drafts

    def _more_rows(self, count: int) -> list[tree.Node]:
        """With the size stated, each row may be a list on a line of its own."""
        rows: list[tree.Node] = []
        while len(rows) < count and self._skip_gap() is LineKind.CODE:
            rows += [item for items in tree.statements(self._lines, False) for item in items]
        return rows

    def _sized(self) -> list[Draft]:
        """The size says where the board ends, so blank lines and comments may stand in it."""
        start, (m, n) = self._peeked[0], map(int, self._take().fields)
        try:
            check_size(m, n)
        except BoardError as error:
            raise error_at(start, str(error)) from None
        if self._skip_gap() is LineKind.CODE:
            self._script.announce(m, n, start)
            return []
        if m * n == 0 and self._is_whole_text():
            draft = Draft(start, [""] * m, [start] * m)
        elif m * n == 0 or ((n == 2 or max(m, n) < 10) and self._peek() is LineKind.SIZE):
            raise error_at(
                start,
                "this could be a size or a row of two numbers, and no row follows that settles it; "
                "write rows of two digits without a separator",
            )
        else:
            rows: list[RowLine] = []
            while len(rows) < m and self._skip_gap() is LineKind.ROW:
                rows += self._rows()
            # A comment does not end a board, so rows straight after one are too many.
            if self._skip_gap((LineKind.COMMENT,)) is LineKind.ROW:
                rows += self._rows()
            draft = bare.draft(rows, start, (m, n), self._warn)
            draft.stated |= {Field.M: m, Field.N: n}
        self._note_board()
        return [draft]

    def _bare(self) -> Draft:
        """Rows with no size, which end at a blank line."""
        above, rows = self._comments, self._rows()
        if self._peek() is LineKind.RULE:
            raise self._lines.error(_MARKDOWN)
        width, self._comments = len(rows[-1].row), []
        below = [self._take()] if self._peek() is LineKind.COMMENT else []
        for comment in above + below:
            if len(comment.row) == width and all(len(cell) == 1 for cell in comment.row):
                raise error_at(
                    comment.number,
                    "this could be a comment or a row; "
                    "put a blank line beside it, or a line 'm n' above the board",
                )
        if (
            self._skip_gap((LineKind.COMMENT,)) is LineKind.ROW
            and len(RowLine(0, self._peeked[2]).row) == width
        ):
            raise error_at(
                below[0].number,
                "this comment could stand inside one board or between two; "
                "put a blank line beside it, or a line 'm n' above each board",
            )
        self._doubt_the_gap(rows[0].text, width)
        draft = bare.draft(rows, rows[0].number, None, self._warn)
        if len(rows) == 1 and not (_looks_like_a_row(rows[0]) and self._is_whole_text()):
            raise error_at(
                draft.line,
                f"{excerpt(' '.join(rows[0].fields[:40]))} stands alone, so it could be a title, a "
                "board of one row, or a double-spaced row; start a title with '#', "
                "or put a line 'm n' above the board",
            )
        self._note_board()
        return draft

    def _doubt_the_gap(self, first: str, width: int) -> None:
        """A sheet's row may have been cleared by mistake. Many boards get one warning."""
        if self._has_doubted or not bare.has_cells(first, width):
            return
        gap, after = (self._lines.ahead(offset) or "" for offset in (0, 1))
        if not gap.strip(SPACE + ",;") and bare.has_cells(after, width):
            self._has_doubted = True
            self._warn(
                f"line {self._lines.number} is an empty row, which could be inside one board, but "
                "is read as the gap between two; a line 'm n' above each board settles it"
            )

    def _rows(self) -> list[RowLine]:
        """Too many are shown to the core at once, which refuses them."""
        rows: list[RowLine] = []
        cells = 0
        while self._peek() is LineKind.ROW:
            rows.append(self._take())
            cells += len(rows[-1].row)
            if (
                len(rows) > MAX_SIDE + 1
                or cells > MAX_AREA + 2 * MAX_SIDE
                or len(rows[-1].row) > MAX_ITEMS
            ):
                Draft(rows[0].number, [r.row for r in rows], [r.number for r in rows]).finish()
        return rows


def _looks_like_a_row(line: RowLine) -> bool:
    """Alone, 14 may be an answer, AA/AA may be two rows, and board.txt may be a file."""
    cells = "".join(line.fields)
    return not re.fullmatch(r"[0-9]+|.+\.[a-z]{2,}", cells) and all(
        c.isalnum() or c == "." or not c.isascii() for c in cells
    )


def _two_readings(items: list[tree.Node]) -> str | None:
    """Why a statement of bare lists can be a board only if it is the whole text."""
    lists = [item.items for item in items if isinstance(item, tree.Group) and not item.callee]
    atoms = [atom for atoms in lists for atom in atoms if isinstance(atom, Token)]
    if len(lists) < len(items) or len(atoms) < sum(map(len, lists)):
        return None
    if len(atoms) == 1 and atoms[0].kind == WORD:
        return "this could be a title or a board of one row; start a title with '#', or quote a row"
    if len(atoms) > len(lists) and all(len(atom.text) == 1 for atom in atoms):
        return (
            "this list could be a row of cells or a board of one column; "
            "put one more pair of brackets around all the rows"
        )
    return None
