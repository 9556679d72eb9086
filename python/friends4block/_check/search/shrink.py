"""Makes a failing board smaller and plainer, within the official limits."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, islice, permutations, product, zip_longest
from math import prod
from random import Random
from string import ascii_uppercase

from ..._core import Board, solve_many
from ..rows import Rows, turned
from .trials import Spent

_LEAST_SIDE = 2
# Up to this area, all boards of two letters are drawn. Of a larger shape, this many are.
_ALL_UP_TO, _DRAWN = 12, 2500
_TRIED_A_SHAPE, _LARGEST_SEARCHED = 220, 24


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


def smaller_shapes(board: Board) -> Iterator[list[Board]]:
    """For each shape of fewer cells, smallest first, lively boards in this one's letters."""
    most, bits = min(len("".join(board)) - 1, _LARGEST_SEARCHED), Random(0).getrandbits
    letters = [*dict.fromkeys("".join(board) + "AB")][:2]
    sides = range(_LEAST_SIDE, most // _LEAST_SIDE + 1)
    for m, n in sorted((s for s in product(sides, sides) if s[0] * s[1] <= most), key=prod):
        rows = ["".join(cells) for cells in product(letters, repeat=n)]
        if m * n <= _ALL_UP_TO:
            drawn = list(product(rows, repeat=m))
        else:
            drawn = [tuple([rows[bits(n)] for _ in range(m)]) for _ in range(_DRAWN)]
        answers, rounds = solve_many(drawn, return_rounds=True)
        # Every pairing of rounds and answer gets its turn, those with the most rounds first.
        kinds = defaultdict(list)
        for candidate, *kind in zip(drawn, rounds, answers, strict=True):
            kinds[tuple(kind)].append(candidate)
        turns = zip_longest(*(kinds[kind] for kind in sorted(kinds, reverse=True)))
        chosen = dict.fromkeys(filter(None, chain.from_iterable(turns)))
        # A wide board has few rounds, and shrinking finds those.
        yield [Board(rows) for rows in islice(chosen, _TRIED_A_SHAPE if m > 3 else 40)]


def _steps(rows: Rows) -> Iterator[Rows]:
    """Each has fewer cells, or fewer kinds of letter, or earlier letters; so shrinking ends."""
    yield from _cuts(rows)
    yield from map(turned, _cuts(turned(rows)))
    if min(len(rows), len(rows[0])) > _LEAST_SIDE:
        # Some mistakes need a board that stays square.
        for y, x in product(range(len(rows)), range(len(rows[0]))):
            if len(rows) * len(rows[0]) <= 64 or x == y:
                yield tuple(row[:x] + row[x + 1 :] for row in rows[:y] + rows[y + 1 :])
    yield from _renamings(rows)
    yield from _crooked_cuts(rows)


def _cuts(rows: Rows) -> Iterator[Rows]:
    """Without some rows, many at first."""
    for size in 16, 8, 4, 2, 1:
        if len(rows) - size >= _LEAST_SIDE:
            for start in range(0, len(rows) - size + 1, max(1, size // 2)):
                yield rows[:start] + rows[start + size :]


def _crooked_cuts(rows: Rows) -> Iterator[Rows]:
    """Without one cell of each column, at any height, as a straight cut may break a square."""
    dice, columns = Random(0).random, turned(rows)
    for _ in range(60 if len(rows) > _LEAST_SIDE else 0):
        heights = [int(dice() * len(rows)) for _ in columns]
        yield turned(
            tuple(cells[:y] + cells[y + 1 :] for cells, y in zip(columns, heights, strict=True))
        )


def _renamings(rows: Rows) -> Iterator[Rows]:
    used = "".join(dict.fromkeys("".join(rows)))
    plain = ascii_uppercase[: len(used)]
    changes = [(used, plain)] if sorted(used) != sorted(plain) else []
    changes += permutations(sorted(used)[-6:], 2)
    changes += [(old, new) for old in used for new in plain if new < old and new not in used][:30]
    for old, new in changes:
        yield tuple(row.translate(str.maketrans(old, new)) for row in rows)
