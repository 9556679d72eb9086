"""The judge format: a line `m n`, and then m rows of n cells."""

from __future__ import annotations

from ..._core import MAX_AREA, Board, BoardError, sized_board
from ..io.lines import MAX_GAP, Found, Lines, is_comment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def judge_format(board: Board) -> str:
    return "{} {}\n{}\n".format(*board.shape, board)


def exact_cases(lines: Lines) -> Iterator[Found]:
    """The next cases, for as long as each size fits the lines under it just as they stand.

    That settles what they are, so any block may stand in them, even a comma or a `#`.
    """
    header = "".join(lines.peek(1))
    size = size_in(header)
    while size is not None:
        m, number = size[0], lines.number
        # So that no more is gathered than such a board can be.
        if m * size[1] > 4096 and (
            m * size[1] > MAX_AREA or len(lines.ahead(1) or "") > 2 * size[1]
        ):
            return
        rows = lines.peek(m + 2)
        del rows[0]
        after = rows.pop() if len(rows) > m else ""
        next_size = size if after == header else size_in(after)
        if after and next_size is None and not _only_comments_follow(lines, rows):
            return
        try:
            board = sized_board(rows, m, size[1])
        except BoardError:
            return
        lines.number += m + 1
        yield number, board, None, None, None
        if not after and (next_size := size_in(after := lines.ahead(1) or "")):
            lines.skip()
        header, size = after, next_size


def _only_comments_follow(lines: Lines, rows: list[str]) -> bool:
    """Whether no more of this board can come. If its rows may be comments, it can after a gap."""
    may_be_comments = any(is_comment(row.lstrip()) for row in rows)
    for offset in range(len(rows) + 1, len(rows) + MAX_GAP):
        if (line := lines.ahead(offset)) is None or size_in(line := line.strip()):
            return True
        if not is_comment(line) and (line or not may_be_comments):
            return not line
    return False


def size_in(line: str) -> tuple[int, int] | None:
    m, _, n = line.partition(" ")
    if m.isdigit() and n.isdigit() and len(m) < 6 and len(n) < 6 and line.isascii():
        size = int(m), int(n)
        return None if 0 in size else size
    return None
