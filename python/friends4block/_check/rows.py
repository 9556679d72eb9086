"""Rows that need not make a board, as in a solution's own grid, where blocks may float."""

from collections.abc import Iterable
from itertools import pairwise

Rows = tuple[str, ...]


def turned(rows: Rows) -> Rows:
    """Its columns, each from the top down."""
    return tuple(map("".join, zip(*rows, strict=True)))


def squares(rows: Rows) -> list[tuple[int, int]]:
    """The top left cell of each."""
    found = []
    for y, (upper, lower) in enumerate(pairwise(rows)):
        for x, block in enumerate(upper[:-1]):
            if block != "." and block == upper[x + 1] == lower[x] == lower[x + 1]:
                found.append((y, x))
    return found


def cells_of(corners: Iterable[tuple[int, int]]) -> frozenset[tuple[int, int]]:
    return frozenset((y + down, x + on) for y, x in corners for down in (0, 1) for on in (0, 1))
