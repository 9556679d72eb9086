"""A spreadsheet's header and index, which are not cells."""

from collections.abc import Sequence
from string import ascii_uppercase

from ..found import error_at

Cells = Sequence[str]

_SETTLES_IT = "remove it, or put a line 'm n' above the board, which settles it"


def could_be_labels(rows: Sequence[Cells]) -> bool:
    side = [row[0] for row in rows]
    return _is_header(rows[0]) or _counts(side) or _counts(side[1:]) or _is_header(rows[0][1:])


def labels_of(rows: list[Cells], size: tuple[int, int] | None, line: int) -> tuple[bool, bool]:
    """Whether there is a header, and an index. An empty corner or the size must show them."""
    top, *body = rows
    header = top if len(top[0]) == 1 else top[1:]
    is_under_it = all(len(row) == len(header) + 1 for row in body)
    if body and is_under_it and _has_an_index(body) and _is_header(header):
        return True, True
    if size is None:
        _refuse_doubtful_labels(rows, line)
        return False, False
    m, n = size
    has_header = len(body) == m and _is_header(top[-n:])
    rows = body if has_header else rows
    return has_header, all(len(row) == n + 1 for row in rows) and _has_an_index(rows)


def _refuse_doubtful_labels(rows: list[Cells], line: int) -> None:
    top, *body = rows
    side = [row[0] for row in rows]
    beside = [row[1:] for row in rows]
    if _counts_unlike(top, body):
        doubt = "this line counts up, so it could be a header or cells"
    elif _counts_unlike(side, beside) or _counts_unlike(side[1:], beside):
        doubt = "the first column counts up, so it could be an index or cells"
    elif body and len(top) > 2 and _is_the_alphabet(top):
        doubt = "this line goes through the alphabet, so it could be a header or cells"
    else:
        return
    raise error_at(line, f"{doubt}; {_SETTLES_IT}")


def _counts_unlike(labels: Cells, others: list[Cells]) -> bool:
    """Among other digits, two that happen to count are no sign of anything."""
    has_other_digits = any(cell.isdigit() for cells in others for cell in cells)
    return len(labels) >= (3 if has_other_digits else 2) and _counts(labels)


def _has_an_index(rows: list[Cells]) -> bool:
    return _counts([row[0] for row in rows])


def _is_header(cells: Cells) -> bool:
    return _counts(cells) or _is_the_alphabet(cells)


def _is_the_alphabet(cells: Cells) -> bool:
    return "".join(cells) == ascii_uppercase[: len(cells)]


def _counts(labels: Cells) -> bool:
    return any(all(label == str(k) for k, label in enumerate(labels, first)) for first in (0, 1))
