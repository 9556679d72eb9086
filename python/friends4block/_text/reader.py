"""Reads every form but a log's, and decides where one case ends and the next begins."""

import re
from collections.abc import Iterator

from .._core import MAX_AREA, MAX_ITEMS, MAX_SIDE, BoardError, check_size
from .._support.words import excerpt
from .code import prose, tree
from .code.literal import two_readings
from .code.script import Script
from .code.tokens import SPACE
from .draft import Draft
from .found import Found, Warn, error_at
from .header import Header
from .json_value import JsonValue, next_value
from .line_kinds import Classified, Kind, classify_next
from .lines import MAX_GAP, Lines
from .names import Field
from .rows import bare, judge
from .rows.bare import RowLine
from .rows.paragraph import plain_paragraph

# A source file or a page of results is no longer than this.
_MOST_PROSE = 1 << 20
_GAPS = (Kind.BLANK, Kind.COMMENT)
_NO_TABLE = "a table's header must name a board column; for a grid of cells, remove this line"
_A_NUMBER_OR_A_FILE = re.compile(r"[0-9]+|.+\.[a-z]{2,}")


def cases(lines: Lines, warn: Warn) -> Iterator[Found]:
    """It stops where a log starts. If a text is not all cases, it gives those that stand in it."""
    yield from judge.exact_cases(lines)
    first = lines.number
    head, is_all = lines.head(_MOST_PROSE)
    is_prose = is_all and prose.may_hold_cases(head)
    found = _Reader(lines, warn, may_be_the_whole_text=first == 1).cases()
    read: list[Found] = []
    try:
        if is_prose:
            read.extend(found)  # none is given out before all are known to be good
        yield from read or found
    except BoardError as error:
        among = prose.cases(head, first, error, warn) if is_prose else []
        if not among or not {case.board for case in read} <= {case.board for case in among}:
            raise prose.refusal(head, first) or error from None
        while lines.ahead(0) is not None:
            lines.skip()
        yield from among


def between_records(lines: Lines, header: Header | None, warn: Warn) -> Iterator[Found]:
    return _Reader(lines, warn, may_be_the_whole_text=False, header=header).cases()


class _Reader:
    def __init__(
        self, lines: Lines, warn: Warn, may_be_the_whole_text: bool, header: Header | None = None
    ) -> None:
        self._lines = lines
        self._warn = warn
        self._script = Script()
        # That of the table which the next statements are rows of.
        self._header = header
        # Some forms are a board only if nothing else is there.
        self._may_be_the_whole_text = may_be_the_whole_text
        self._end_of_the_last_board = lines.number
        self._next: Classified | None = None
        self._has_doubted_a_gap = False
        # A comment that touches the lines being read.
        self._comment_above: RowLine | None = None

    def cases(self) -> Iterator[Found]:
        while True:
            json = self._next_json()
            if json and json.has_records:
                break
            if found := self._plain_json(json) if json else self._plain_rows():
                self._note_board()
                yield from found
                continue
            kind = self._peek()
            if kind in (Kind.END, Kind.HEADER_OF_A_LOG):
                break
            if kind in _GAPS:
                self._skip_gap()
            elif kind in (Kind.SIZE, Kind.ROW):
                self._header = None
                yield from map(Draft.finish, self._script.finish())
                yield from self._rows_or_size(kind)
            else:
                yield from map(Draft.finish, self._code_or_table(kind))
        yield from map(Draft.finish, self._script.finish())

    def _next_json(self) -> JsonValue | None:
        may_be_json = (self._lines.ahead(0) or "").lstrip().startswith(("[", "{"))
        is_on_its_own = self._script.is_idle and not self._header
        return next_value(self._lines) if may_be_json and is_on_its_own else None

    def _plain_json(self, json: JsonValue) -> list[Found]:
        found = json.plain_boards() or []
        if found:
            self._lines.skip(json.height)
        return found

    def _plain_rows(self) -> list[Found]:
        line = self._lines.ahead(0)
        if not line or self._header or self._comment_above or not self._script.is_idle:
            return []
        case = plain_paragraph(self._lines)
        if case is None:
            return []
        self._doubt_the_gap(line, case.board.shape[1])
        return [case]

    def _rows_or_size(self, kind: Kind) -> Iterator[Found]:
        start = self._lines.number
        if kind is Kind.SIZE:
            yield from judge.exact_cases(self._lines)
        if self._lines.number > start:
            self._note_board()
        elif draft := self._sized() if kind is Kind.SIZE else self._bare():
            yield draft.finish()

    def _code_or_table(self, kind: Kind) -> list[Draft]:
        if kind is Kind.CODE:
            return self._code()
        if kind is Kind.RULE and self._header is None:
            raise self._lines.error(_NO_TABLE)
        line = self._take()
        if kind is Kind.HEADER:
            if len(line.fields) != len(line.text.split()):
                raise error_at(
                    line.number, "this header mixes separators; put one kind between names"
                )
            self._header = Header(tuple(line.fields), " ")
        return []

    def _classified(self) -> Classified:
        if self._next is None or self._next.line.number != self._lines.number:
            self._next = classify_next(self._lines)
        return self._next

    def _peek(self) -> Kind:
        return self._classified().kind

    def _take(self) -> RowLine:
        line = self._classified().line
        self._lines.skip()
        return line

    def _skip_gap(self, over: tuple[Kind, ...] = _GAPS) -> Kind:
        """Gives the kind of the line after it."""
        while True:
            if self._lines.number - self._end_of_the_last_board > MAX_GAP:
                cause = f"no board in the last {MAX_GAP:,} lines, which is the limit"
                raise self._lines.error(cause)
            kind = self._peek()
            if kind not in over:
                return kind
            line = self._take()
            self._comment_above = line if kind is Kind.COMMENT else None

    def _note_board(self) -> None:
        self._may_be_the_whole_text = False
        self._end_of_the_last_board = self._lines.number
        self._comment_above = None

    def _is_whole_text(self) -> bool:
        return self._may_be_the_whole_text and self._skip_gap() is Kind.END

    def _code(self) -> list[Draft]:
        drafts = []
        boards_before = self._script.boards
        header = self._header
        for items in tree.statements(self._lines, in_table=header is not None):
            has_names = any(isinstance(item, tree.Named) for item in items)
            if header and len(items) > 1 and not has_names:
                drafts += self._script.read(header.named(items), in_table=True)
            else:
                drafts += self._statement(items)
        if self._script.boards > boards_before:
            self._note_board()
        return drafts

    def _statement(self, items: list[tree.Node]) -> list[Draft]:
        m, n = self._script.waiting_size()
        line = items[0].line
        if two_readings(items) and len(items) == 1 and m is not None and n not in (None, 0, 1):
            items = [tree.Group("", items + self._more_rows(m - 1), line)]
        drafts = self._script.read(items)
        doubt = two_readings(items)
        if doubt and (len(items) > 1 or not self._is_whole_text()):
            raise error_at(line, doubt)
        return drafts

    def _more_rows(self, count: int) -> list[tree.Node]:
        """With the size stated, each row may be a list on a line of its own."""
        rows: list[tree.Node] = []
        while len(rows) < count and self._skip_gap() is Kind.CODE:
            for items in tree.statements(self._lines, in_table=False):
                rows += items
        return rows

    def _sized(self) -> Draft | None:
        """None if the size is that of a list, which the next statement holds."""
        start, sides, _ = self._take()
        m, n = map(int, sides)
        try:
            check_size(m, n)
        except BoardError as error:
            raise error_at(start, str(error)) from None
        if self._skip_gap() is Kind.CODE:
            self._script.announce(m, n, start)
            return None
        could_be_a_row = n == 2 or max(m, n) < 10
        if m * n == 0 and self._is_whole_text():
            draft = Draft(start, [""] * m, [start] * m)
        elif m * n == 0 or (could_be_a_row and self._peek() is Kind.SIZE):
            raise error_at(
                start,
                "this could be a size or a row of two numbers, and no row follows that settles it; "
                "write rows of two digits without a separator",
            )
        else:
            draft = bare.draft(self._so_many_rows(m), start, (m, n))
            draft.stated |= {Field.M: m, Field.N: n}
        self._note_board()
        return draft

    def _so_many_rows(self, m: int) -> list[RowLine]:
        """The size says where the board ends, so blank lines and comments may stand in it."""
        rows: list[RowLine] = []
        while len(rows) < m and self._skip_gap() is Kind.ROW:
            rows += self._rows()
        # A comment does not end a board, so rows straight after one are too many.
        if self._skip_gap((Kind.COMMENT,)) is Kind.ROW:
            rows += self._rows()
        return rows

    def _bare(self) -> Draft:
        """Rows with no size, which end at a blank line."""
        comment_above = self._comment_above
        rows = self._rows()
        if self._peek() is Kind.RULE:
            raise self._lines.error(_NO_TABLE)
        width = len(rows[-1].row)
        self._refuse_doubtful_comments(comment_above, width)
        self._doubt_the_gap(rows[0].text, width)
        draft = bare.draft(rows, rows[0].number, None)
        if len(rows) == 1 and not (_looks_like_a_row(rows[0]) and self._is_whole_text()):
            raise error_at(
                draft.line,
                f"{excerpt(' '.join(rows[0].fields[:40]))} stands alone, so it could be a title, a "
                "board of one row, or a double-spaced row; start a title with '#', "
                "or put a line 'm n' above the board",
            )
        self._note_board()
        return draft

    def _refuse_doubtful_comments(self, above: RowLine | None, width: int) -> None:
        """Those that touch a bare board, whose rows have just been taken."""
        self._comment_above = None
        below = self._take() if self._peek() is Kind.COMMENT else None
        for comment in above, below:
            if comment and len(comment.row) == width and all(len(c) == 1 for c in comment.row):
                raise error_at(
                    comment.number,
                    "this could be a comment or a row; "
                    "put a blank line beside it, or a line 'm n' above the board",
                )
        has_rows_below = self._skip_gap((Kind.COMMENT,)) is Kind.ROW
        if below and has_rows_below and len(self._classified().line.row) == width:
            raise error_at(
                below.number,
                "this comment could stand inside one board or between two; "
                "put a blank line beside it, or a line 'm n' above each board",
            )

    def _doubt_the_gap(self, first_row: str, width: int) -> None:
        """A sheet's row may have been cleared by mistake. Many boards get one warning."""
        if self._has_doubted_a_gap or not bare.has_cells(first_row, width):
            return
        gap = self._lines.ahead(0) or ""
        if not gap.strip(SPACE + ",;") and bare.has_cells(self._lines.ahead(1) or "", width):
            self._has_doubted_a_gap = True
            self._warn(
                f"line {self._lines.number} is an empty row, which could be inside one board, but "
                "is read as the gap between two; a line 'm n' above each board settles it"
            )

    def _rows(self) -> list[RowLine]:
        """Too many are shown to the core at once, which refuses them."""
        rows: list[RowLine] = []
        cells = 0
        while self._peek() is Kind.ROW:
            rows.append(self._take())
            width = len(rows[-1].row)
            cells += width
            # A header and an index may yet be dropped.
            if len(rows) > MAX_SIDE + 1 or cells > MAX_AREA + 2 * MAX_SIDE or width > MAX_ITEMS:
                bare.as_they_stand(rows, rows[0].number).finish()
        return rows


def _looks_like_a_row(line: RowLine) -> bool:
    """Alone, 14 may be an answer, AA/AA may be two rows, and board.txt may be a file."""
    cells = "".join(line.fields)
    if _A_NUMBER_OR_A_FILE.fullmatch(cells):
        return False
    return all(cell.isalnum() or cell == "." or not cell.isascii() for cell in cells)
