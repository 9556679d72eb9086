"""A plain board that ends at a blank line, at the speed of `csv`. The reader gets any other."""

import csv
import re

from ..._core import Board, BoardError, sized_board
from ..found import Found
from ..lines import Lines
from .labels import could_be_labels

_SIZE = re.compile(r"([0-9]{1,5})[ ,;\t]([0-9]{1,5})[,;\t]*")
_SEPARATOR = re.compile(r"[,;\t ]")
# With cells of only one of these kinds, no row can be a title.
_ONE_KIND = re.compile(r"[A-Z.]+|[0-9]+|[a-z.]+|[가-힣.]+")
_LINES_OF_A_BOARD = 40
# A longer paragraph may be past the limits, which the reader notices without holding it all.
_MOST_LINES = 200_000
_MOST_CHARACTERS = 1 << 24


def plain_paragraph(lines: Lines) -> Found | None:
    """Whole rows, or cells with one separator between them."""
    paragraph = _up_to_a_blank_line(lines)
    size = _SIZE.fullmatch(paragraph[0]) if paragraph else None
    rows = paragraph[1:] if size else paragraph
    if len(rows) < 2:
        return None
    m, n = map(int, size.groups()) if size else (None, None)
    try:
        board = _board(rows, m, n)
    except (BoardError, csv.Error):
        return None
    if board is None or not _ONE_KIND.fullmatch("".join(board.rows)):
        return None
    found = Found(lines.number, board)
    lines.skip(len(paragraph))
    return found


def _up_to_a_blank_line(lines: Lines) -> list[str]:
    count = _LINES_OF_A_BOARD
    while True:
        ahead = lines.peek(count)
        if "" in ahead:
            return ahead[: ahead.index("")]
        if len(ahead) < count:
            return ahead
        count *= 8
        if count > _MOST_LINES or count * len(ahead[1]) > _MOST_CHARACTERS:
            return []


def _board(rows: list[str], m: int | None, n: int | None) -> Board | None:
    separator = _SEPARATOR.search(rows[0], 0, len('"A",'))
    if separator is None:
        return sized_board(rows, m, n)
    board = sized_board(list(csv.reader(rows, delimiter=separator[0], strict=True)), m, n)
    # Two cells may be a size.
    return None if board.shape[1] < 3 or could_be_labels(board.rows) else board
