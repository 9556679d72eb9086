"""The judge format: a line `m n`, and then m rows of n cells."""

from collections.abc import Iterator

from ..._core import MAX_AREA, Board, BoardError, sized_board
from ..decode import NOT_TEXT
from ..found import Found
from ..lines import MAX_GAP, Lines, LinesAsWritten, is_comment

# So many cells are gathered with no look at whether they can be such a board.
_FEW_CELLS = 4096
_MOST_DIGITS = 5


def judge_format(board: Board) -> str:
    return "{} {}\n{}\n".format(*board.shape, board)


def may_start_here(lines: LinesAsWritten) -> bool:
    first_line = lines.ahead(0) or ""
    return _size_in(first_line.rstrip("\r\n")) is not None


def exact_cases(lines: Lines) -> Iterator[Found]:
    """The next cases, for as long as each size fits the lines under it just as they stand.

    That settles what they are, so any block may stand in them, even a comma or a `#`.
    """
    while size := _size_in(lines.ahead(0) or ""):
        m, n = size
        board = _board_under(lines, m, n)
        if board is None:
            return
        line = lines.number
        lines.skip(m + 1)
        yield Found(line, board)
        if lines.ahead(0) == "" and _size_in(lines.ahead(1) or ""):
            lines.skip()


def _board_under(lines: Lines, m: int, n: int) -> Board | None:
    if m * n > _FEW_CELLS:
        first_row = lines.ahead(1) or ""
        if m * n > MAX_AREA or len(first_row) > 2 * n:
            return None
    rows = lines.peek(m + 1)[1:]
    after = lines.ahead(m + 1)
    if after and not _size_in(after) and not _only_comments_follow(lines, rows):
        return None
    if NOT_TEXT in "".join(rows):
        return None
    try:
        return sized_board(rows, m, n)
    except BoardError:
        return None


def _only_comments_follow(lines: Lines, rows: list[str]) -> bool:
    """Whether no more of this board can come. If its rows may be comments, it can after a gap."""
    may_be_comments = any(is_comment(row.lstrip()) for row in rows)
    for offset in range(len(rows) + 1, len(rows) + MAX_GAP):
        line = lines.ahead(offset)
        if line is None:
            return True
        line = line.strip()
        if _size_in(line) or not (line or may_be_comments):
            return True
        if line and not is_comment(line):
            return False
    return False


def _size_in(line: str) -> tuple[int, int] | None:
    m, _, n = line.partition(" ")
    if not (m.isdigit() and n.isdigit() and line.isascii()) or max(len(m), len(n)) > _MOST_DIGITS:
        return None
    size = int(m), int(n)
    return None if 0 in size else size
