"""Makes a failing board smaller and plainer, within the official limits."""

import contextlib
from collections.abc import Callable, Iterator
from itertools import permutations, product
from random import Random
from string import ascii_uppercase

from ..._core import Board
from ..rows import Rows, turned
from .trials import Spent

LEAST_SIDE = 2
# Up to this area, every row is cut together with every column. Above it, only along the diagonal.
_ALL_CROSSES_UP_TO = 64
_CROOKED_CUTS = 60
# These bound the renamings of a board with many letters.
_LETTERS_MERGED = 6
_MOST_EARLIER_LETTERS = 30


def shrink(board: Board, fails: Callable[[Board], bool]) -> Board:
    """Takes the first step that still fails, again and again, until none does or trials run out."""
    tried = {board.rows}

    def first_failing_step(rows: Rows) -> Board | None:
        for step in _steps(rows):
            if step not in tried:
                tried.add(step)
                if fails(Board(step)):
                    return Board(step)
        return None

    with contextlib.suppress(Spent):
        while smaller := first_failing_step(board.rows):
            board = smaller
    return board


def _steps(rows: Rows) -> Iterator[Rows]:
    """Each has fewer cells, or fewer kinds of letter, or earlier letters; so shrinking ends."""
    yield from _cuts(rows)
    yield from map(turned, _cuts(turned(rows)))
    yield from _crosses(rows)
    yield from _renamings(rows)
    yield from _crooked_cuts(rows)


def _cuts(rows: Rows) -> Iterator[Rows]:
    """Without some rows, many at first."""
    for size in 16, 8, 4, 2, 1:
        if len(rows) - size >= LEAST_SIDE:
            for start in range(0, len(rows) - size + 1, max(1, size // 2)):
                yield rows[:start] + rows[start + size :]


def _crosses(rows: Rows) -> Iterator[Rows]:
    """Without a row and a column, as some mistakes need a board that stays square."""
    m = len(rows)
    n = len(rows[0])
    if min(m, n) <= LEAST_SIDE:
        return
    for y, x in product(range(m), range(n)):
        if m * n <= _ALL_CROSSES_UP_TO or x == y:
            others = rows[:y] + rows[y + 1 :]
            yield tuple(_without(row, x) for row in others)


def _crooked_cuts(rows: Rows) -> Iterator[Rows]:
    """Without one cell of each column, at any height, as a straight cut may break a square."""
    if len(rows) <= LEAST_SIDE:
        return
    dice = Random(0)
    for _ in range(_CROOKED_CUTS):
        columns = [_without(column, int(dice.random() * len(rows))) for column in turned(rows)]
        yield turned(tuple(columns))


def _without(cells: str, place: int) -> str:
    return cells[:place] + cells[place + 1 :]


def _renamings(rows: Rows) -> Iterator[Rows]:
    used = "".join(dict.fromkeys("".join(rows)))
    first_letters = ascii_uppercase[: len(used)]
    changes = [(used, first_letters)] if set(used) != set(first_letters) else []
    changes += permutations(sorted(used)[-_LETTERS_MERGED:], 2)
    unused = [letter for letter in first_letters if letter not in used]
    earlier = [(old, new) for old in used for new in unused if new < old]
    changes += earlier[:_MOST_EARLIER_LETTERS]
    for old, new in changes:
        table = str.maketrans(old, new)
        yield tuple(row.translate(table) for row in rows)
