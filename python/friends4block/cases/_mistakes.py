"""Models of known mistakes: the right method, with one of its parts done wrong.

Hints compare a solution with these, and the compact test set must expose every one.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from itertools import product
from typing import NamedTuple

from .._core import Board

# A column is listed from the top down, and a cell is (row, column).
Column = list[str]
Cell = tuple[int, int]
Square = set[Cell]

_EMPTY = "."
_MOST_ROUNDS = 250


def _squares(grid: list[Column], corners: int = 4) -> list[Square]:
    """In reading order. With fewer `corners`, the last goes uncompared."""
    found = []
    for y, x in product(range(len(grid[0]) - 1), range(len(grid) - 1)):
        left, right = grid[x], grid[x + 1]
        has_three = _EMPTY != left[y] == left[y + 1] == right[y]
        if has_three and (corners < 4 or left[y] == right[y + 1]):
            found.append({(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)})
    return found


def _settle(column: Column) -> Column:
    return sorted(column, key=lambda cell: cell != _EMPTY)


def _union(squares: list[Square]) -> Square:
    return set().union(*squares)


class Model(NamedTuple):
    find: Callable[[list[Column]], list[Square]] = _squares
    count: Callable[[list[Square]], int] = lambda squares: len(_union(squares))
    blank: Callable[[Square], Square] = set
    fall: Callable[[Column], Column] = _settle
    total: Callable[[list[int]], int] = sum

    def answer(self, board: Board) -> int | None:
        """What a solution with this mistake gives, or None if it never ends."""
        grid = [list(column) for column in zip(*board, strict=True)]
        counts = list[int]()
        while squares := self.find(grid):
            if len(counts) == _MOST_ROUNDS:
                return None
            counts.append(self.count(squares))
            for y, x in self.blank(_union(squares)):
                grid[x][y] = _EMPTY
            grid = [self.fall(column) for column in grid]
        return self.total(counts)


def _apart(grid: list[Column]) -> list[Square]:
    taken: Square = set()
    for square in _squares(grid):
        taken |= set() if square & taken else square
    return [taken] if taken else []


def _groups(grid: list[Column]) -> Iterator[Square]:
    """Blocks of one kind that touch."""
    blocks = {(y, x): block for x, cells in enumerate(grid) for y, block in enumerate(cells)}
    while blocks:
        start, kind = blocks.popitem()
        group = [start]
        for y, x in group:
            for near in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                if blocks.get(near) == kind:
                    del blocks[near]
                    group.append(near)
        if kind != _EMPTY:
            yield set(group)


def _spread(grid: list[Column]) -> list[Square]:
    marked = _union(_squares(grid))
    return [group for group in _groups(grid) if group & marked]


def _missing(edge: Callable[[int, int], Cell]) -> Callable[[list[Column]], list[Square]]:
    """Finds no square that touches the row or the column that `edge` gives for m and n."""

    def find(grid: list[Column]) -> list[Square]:
        row, column = edge(len(grid[0]), len(grid))
        return [s for s in _squares(grid) if all(y != row and x != column for y, x in s)]

    return find


def _wrapping(grid: list[Column]) -> list[Square]:
    m = len(grid[0])
    n = len(grid)
    padded = [[column[-1], *column] for column in [grid[-1], *grid]]
    return [{((y - 1) % m, (x - 1) % n) for y, x in square} for square in _squares(padded)]


def _swapping(order: Callable[[int], range]) -> Callable[[Column], Column]:
    """One pass that swaps each block with a hole under it."""

    def fall(column: Column) -> Column:
        for y in order(len(column)):
            if column[y + 1] == _EMPTY:
                column[y], column[y + 1] = _EMPTY, column[y]
        return column

    return fall


def _lowest_gap(column: Column) -> Column:
    under = "".join(column).rpartition(_EMPTY)
    return list((under[0].rstrip(_EMPTY) + under[2]).rjust(len(column), _EMPTY))


class Mistake(Enum):
    ONE_ROUND = Model(total=lambda counts: sum(counts[:1]))
    LAST_ROUND = Model(total=lambda counts: sum(counts[-1:]))
    COUNTS_TWICE = Model(count=lambda squares: 4 * len(squares))
    COUNTS_SQUARES = Model(count=len)
    REMOVES_IN_SCAN = Model(find=_apart)
    ONE_SQUARE = Model(find=lambda grid: _squares(grid)[:1])
    ANY_FOUR = Model(find=lambda grid: [group for group in _groups(grid) if len(group) >= 4])
    SPREADS = Model(find=_spread)
    THREE_CORNERS = Model(find=lambda grid: _squares(grid, 3))
    WRAPS = Model(find=_wrapping)
    SKIPS_TOP = Model(find=_missing(lambda m, n: (0, -1)))
    SKIPS_BOTTOM = Model(find=_missing(lambda m, n: (m - 1, -1)))
    SKIPS_LEFT = Model(find=_missing(lambda m, n: (-1, 0)))
    SKIPS_RIGHT = Model(find=_missing(lambda m, n: (-1, n - 1)))
    SKIPS_ENDS = Model(find=_missing(lambda m, n: (m - 1, n - 1)))
    FALLS_UP = Model(fall=lambda column: _settle(column[::-1])[::-1])
    TOP_STAYS = Model(fall=lambda column: [column[0], *_settle(column[1:])])
    TOP_NOT_BLANKED = Model(blank=lambda cells: {(y, x) for y, x in cells if y})
    TOP_COPIED = Model(fall=lambda column: [column[0], *_settle(column)[1:]])
    ONE_PASS_DOWN = Model(fall=_swapping(lambda m: range(m - 1)))
    ONE_PASS_UP = Model(fall=_swapping(lambda m: range(m - 2, -1, -1)))
    ONE_GAP = Model(fall=_lowest_gap)
