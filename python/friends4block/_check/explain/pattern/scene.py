"""The boards of the right game, with what happens on each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product

from ...._core import Board
from ...._game import play
from ...rows import Rows, cells_of

# A row, from the top, and a column.
Cell = tuple[int, int]
Cells = frozenset[Cell]


class Scene:
    """The board before a round, or the one that is left at the end."""

    def __init__(self, rows: Rows, removed: Cells, earlier: list[Scene]) -> None:
        self.rows = rows
        self.m = len(rows)
        self.n = len(rows[0])
        self.removed = removed
        # Its round, from 1.
        self.number = len(earlier) + 1
        self.previous = earlier[-1] if earlier else None

    def at(self, cell: Cell) -> str:
        """The letter, "." for an empty cell, or "" outside the board."""
        y, x = cell
        return self.rows[y][x] if 0 <= y < self.m and 0 <= x < self.n else ""

    @cached_property
    def squares(self) -> list[Cell]:
        """The top left cell of each."""
        return [cell for cell in sorted(self.removed) if len(self.letters_in(square_at(cell))) == 1]

    @cached_property
    def squares_a_cell(self) -> Counter[Cell]:
        return Counter(cell for corner in self.squares for cell in square_at(corner))

    @cached_property
    def falls(self) -> dict[Cell, int]:
        """For each block that falls after this round, how far."""
        distances = {}
        for x in sorted({x for _, x in self.removed}):
            holes = 0
            for y in reversed(range(self.m)):
                if (y, x) in self.removed:
                    holes += 1
                elif holes and self.rows[y][x] != ".":
                    distances[y, x] = holes
        return distances

    @cached_property
    def landed(self) -> Cells:
        """The blocks of this board that have just fallen."""
        falls = self.previous.falls if self.previous else {}
        return frozenset((y + distance, x) for (y, x), distance in falls.items())

    def letters_in(self, cells: Iterable[Cell]) -> set[str]:
        return set(map(self.at, cells))

    def cells(self) -> Iterator[Cell]:
        return product(range(self.m), range(self.n))

    def windows(self) -> Iterator[Cells]:
        """Every 2×2 part of the board."""
        return map(square_at, product(range(self.m - 1), range(self.n - 1)))


def square_at(corner: Cell) -> Cells:
    return cells_of([corner])


def neighbours(cell: Cell) -> list[Cell]:
    y, x = cell
    return [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]


def scenes_of(board: Board) -> list[Scene]:
    game = play(board)
    scenes: list[Scene] = []
    for one in game.rounds:
        scenes.append(Scene(one.before.rows, frozenset(one.cells), scenes))
    scenes.append(Scene(game.final.rows, frozenset(), scenes))
    return scenes
