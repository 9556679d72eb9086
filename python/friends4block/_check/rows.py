"""Rows that need not make a board, as in a solution's own grid, where blocks may float."""

from collections.abc import Iterable

Rows = tuple[str, ...]


def turned(rows: Rows) -> Rows:
    """Its columns, each from the top down."""
    return tuple(map("".join, zip(*rows, strict=True)))


def squares(rows: Rows) -> list[tuple[int, int]]:
    """The top left cell of each."""
    return [
        (y, x)
        for y in range(len(rows) - 1)
        for x in range(len(rows[0]) - 1)
        if rows[y][x] != "." and rows[y][x] * 4 == rows[y][x : x + 2] + rows[y + 1][x : x + 2]
    ]


def cells_of(corners: Iterable[tuple[int, int]]) -> frozenset[tuple[int, int]]:
    return frozenset((y + down, x + on) for y, x in corners for down in (0, 1) for on in (0, 1))
