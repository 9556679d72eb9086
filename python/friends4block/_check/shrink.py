"""Makes a failing board smaller and plainer, within the official limits."""

import contextlib
from collections.abc import Callable, Iterator
from itertools import permutations, product
from random import Random
from string import ascii_uppercase

from .._core import Board
from .trials import Spent

_Rows = tuple[str, ...]
_LEAST_SIDE = 2


def shrink(board: Board, fails: Callable[[Board], bool]) -> Board:
    """Takes the first step that still fails, again and again, until none does or trials run out."""
    rows, tried = board.rows, {board.rows}
    with contextlib.suppress(Spent):
        while True:
            for step in _steps(rows):
                if step not in tried:
                    tried.add(step)
                    if fails(Board(step)):
                        rows = step
                        break
            else:
                break
    return Board(rows)


def _steps(rows: _Rows) -> Iterator[_Rows]:
    """Each has fewer cells, or fewer kinds of letter, or earlier letters; so shrinking ends."""
    yield from _cuts(rows)
    yield from map(_turn, _cuts(_turn(rows)))
    if min(len(rows), len(rows[0])) > _LEAST_SIDE:
        # Some mistakes need a board that stays square.
        for y, x in product(range(len(rows)), range(len(rows[0]))):
            if len(rows) * len(rows[0]) <= 64 or x == y:
                yield tuple(row[:x] + row[x + 1 :] for row in rows[:y] + rows[y + 1 :])
    yield from _renamings(rows)
    yield from _crooked_cuts(rows)


def _turn(rows: _Rows) -> _Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def _cuts(rows: _Rows) -> Iterator[_Rows]:
    """Without some rows, many at first."""
    for size in 16, 8, 4, 2, 1:
        if len(rows) - size >= _LEAST_SIDE:
            for start in range(0, len(rows) - size + 1, max(1, size // 2)):
                yield rows[:start] + rows[start + size :]


def _crooked_cuts(rows: _Rows) -> Iterator[_Rows]:
    """Without one cell of each column, at any height, as a straight cut may break a square."""
    dice, columns = Random(0).random, _turn(rows)
    for _ in range(60 if len(rows) > _LEAST_SIDE else 0):
        heights = [int(dice() * len(rows)) for _ in columns]
        yield _turn(
            tuple(cells[:y] + cells[y + 1 :] for cells, y in zip(columns, heights, strict=True))
        )


def _renamings(rows: _Rows) -> Iterator[_Rows]:
    used = "".join(dict.fromkeys("".join(rows)))
    plain = ascii_uppercase[: len(used)]
    changes = [(used, plain)] if sorted(used) != sorted(plain) else []
    changes += permutations(sorted(used)[-6:], 2)
    changes += [(old, new) for old in used for new in plain if new < old and new not in used][:30]
    for old, new in changes:
        yield tuple(row.translate(str.maketrans(old, new)) for row in rows)
