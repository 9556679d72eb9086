"""Small boards with lively games, for when no step from a failing board fails too."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product, zip_longest
from math import prod
from random import Random

from ..._core import Board, solve_many
from ..rows import Rows
from .shrink import LEAST_SIDE

_LARGEST_AREA = 24
# Up to this area, all boards of two letters are drawn. Of a larger shape, so many are.
_ALL_UP_TO = 12
_DRAWN = 2500
_TRIED_OF_A_SHAPE = 220
# A board of up to three rows has few rounds, and shrinking finds those.
_TRIED_OF_A_LOW_SHAPE = 40


def smaller_shapes(board: Board) -> Iterator[list[Board]]:
    """For each shape of fewer cells, smallest first, lively boards in this one's letters."""
    most_cells = min(prod(board.shape) - 1, _LARGEST_AREA)
    letters = list(dict.fromkeys("".join(board) + "AB"))[:2]
    sides = range(LEAST_SIDE, most_cells // LEAST_SIDE + 1)
    shapes = [(m, n) for m, n in product(sides, sides) if m * n <= most_cells]
    dice = Random(0)
    for m, n in sorted(shapes, key=prod):
        boards = _liveliest_first(_drawn(m, n, letters, dice))
        count = _TRIED_OF_A_SHAPE if m > 3 else _TRIED_OF_A_LOW_SHAPE
        yield [Board(rows) for rows in boards[:count]]


def _drawn(m: int, n: int, letters: list[str], dice: Random) -> list[Rows]:
    rows = ["".join(cells) for cells in product(letters, repeat=n)]
    if m * n <= _ALL_UP_TO:
        return list(product(rows, repeat=m))
    return [tuple(rows[dice.getrandbits(n)] for _ in range(m)) for _ in range(_DRAWN)]


def _liveliest_first(boards: list[Rows]) -> list[Rows]:
    """Every pairing of rounds and answer gets its turn, those with the most rounds first."""
    answers, rounds = solve_many(boards, return_rounds=True)
    alike = defaultdict(list)
    for board, *result in zip(boards, rounds, answers, strict=True):
        alike[tuple(result)].append(board)
    groups = [alike[result] for result in sorted(alike, reverse=True)]
    in_turns = [board for turn in zip_longest(*groups) for board in turn if board]
    return list(dict.fromkeys(in_turns))
