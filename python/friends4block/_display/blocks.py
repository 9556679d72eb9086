"""Follows each block from frame to frame, for the pictures that move."""

from dataclasses import dataclass, field

from . import tiles
from .film import Frame


@dataclass
class Block:
    letter: str
    column: int
    # The row that it is in after each time that it falls, and the round of that.
    rows: list[int]
    falls: list[int] = field(default_factory=list)
    vanishes: int | None = None


def follow(frames: list[Frame], in_order: bool = True) -> list[Block]:
    """Every block that is ever in the window, with its fate."""
    m, n = frames[0].shape
    if not in_order:
        # Each frame has blocks of its own, which come from above it and leave below it.
        return [
            Block(letter, x, [-1, y, m], [time - 1, time], time if (y, x) in frame.marked else None)
            for time, frame in enumerate(frames)
            for y, row in enumerate(frame.rows)
            for x, letter in enumerate(row)
            if letter != tiles.EMPTY
        ]
    blocks = []
    for column in range(n):
        # A block that is first seen after a round has fallen in from above the window.
        standing: list[Block] = []
        gone: list[int] = []
        for time, frame in enumerate(frames):
            for row in reversed(range(standing[-1].rows[-1] if standing else m)):
                if (letter := frame.rows[row][column]) != tiles.EMPTY:
                    path = ([min(-1, row - len(gone)), row], [time - 1]) if time else ([row], [])
                    standing.append(Block(letter, column, *path))
                    blocks.append(standing[-1])
            gone = [row for row, x in frame.marked if x == column]
            for block in standing:
                row = block.rows[-1]
                if (row, column) in frame.marked:
                    block.vanishes = time
                elif drop := sum(below > row for below in gone):
                    block.rows.append(row + drop)
                    block.falls.append(time)
            standing = [
                block for block in standing if block.vanishes is None and block.rows[-1] < m
            ]
    return blocks
