"""The judge format: a line `m n`, and then m rows of n cells."""

from __future__ import annotations

from .._core import Board, BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from . import Found
    from .lines import Lines


def judge_format(board: Board) -> str:
    return "{} {}\n{}\n".format(*board.shape, board)


def exact_cases(lines: Lines) -> Iterator[Found]:
    """The next cases, for as long as each size fits the lines under it just as they stand.

    That settles what they are, so any block may stand in them, even a comma or a `#`.
    """
    header = "".join(lines.peek(1))
    size = _size(header)
    while size is not None:
        m, number = size[0], lines.number
        rows = lines.peek(m + 2)
        del rows[0]
        after = rows.pop() if len(rows) > m else ""
        next_size = size if after == header else _size(after)
        if after and next_size is None:
            return
        try:
            board = Board(rows)
        except BoardError:
            return
        if board.shape != size:
            return
        lines.number += m + 1
        yield number, board, None
        header, size = after, next_size


def _size(line: str) -> tuple[int, int] | None:
    m, _, n = line.partition(" ")
    if m.isdigit() and n.isdigit() and len(m) < 6 and len(n) < 6 and line.isascii():
        size = int(m), int(n)
        return None if 0 in size else size
    return None
