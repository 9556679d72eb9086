"""Follows each block from frame to frame, for the pictures that move."""

from dataclasses import dataclass, field
from itertools import product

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


def follow(frames: list[Frame]) -> list[Block]:
    """Every block that is ever in the window, with its fate. Each frame follows from the last."""
    _, n = frames[0].shape
    blocks = []
    for column in range(n):
        blocks += _follow_in_column(frames, column)
    return blocks


def apart(frames: list[Frame]) -> list[Block]:
    """Each frame has blocks of its own, which come from above it and leave below it."""
    m, n = frames[0].shape
    blocks = []
    for time, frame in enumerate(frames):
        for row, column in product(range(m), range(n)):
            letter = frame.rows[row][column]
            vanishes = time if (row, column) in frame.marked else None
            if letter != tiles.EMPTY:
                blocks.append(Block(letter, column, [-1, row, m], [time - 1, time], vanishes))
    return blocks


def _follow_in_column(frames: list[Frame], column: int) -> list[Block]:
    m, _ = frames[0].shape
    blocks = []
    # From the floor up.
    standing: list[Block] = []
    gone: list[int] = []
    for time, frame in enumerate(frames):
        top = standing[-1].rows[-1] if standing else m
        for row in reversed(range(top)):
            letter = frame.rows[row][column]
            if letter == tiles.EMPTY:
                continue
            if time == 0:
                block = Block(letter, column, [row])
            else:  # it has fallen in from above the window
                block = Block(letter, column, [min(-1, row - len(gone)), row], [time - 1])
            standing.append(block)
            blocks.append(block)
        gone = [row for row, its_column in frame.marked if its_column == column]
        for block in standing:
            _play_a_round(block, gone, time)
        standing = [block for block in standing if block.vanishes is None and block.rows[-1] < m]
    return blocks


def _play_a_round(block: Block, rows_gone: list[int], time: int) -> None:
    row = block.rows[-1]
    if row in rows_gone:
        block.vanishes = time
    elif drop := sum(gone > row for gone in rows_gone):
        block.rows.append(row + drop)
        block.falls.append(time)
