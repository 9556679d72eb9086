"""Boards that are nearly equal to a given one. They are the hardest test of a pattern."""

from collections.abc import Iterator
from itertools import product
from random import Random
from string import ascii_uppercase

from ...._core import Board
from ...rows import turned

_SIDES = range(2, 31)


def changed(board: Board, dice: Random) -> Board:
    """With one small change, and within the official limits."""
    change = dice.choice(
        [_repainted, _repainted, _scrambled, _relettered, _mirrored, _resized, _widened]
    )
    rows = change(list(board), dice)
    return Board(rows) if len(rows) in _SIDES and len(rows[0]) in _SIDES else board


def with_one_cell_changed(board: Board) -> Iterator[Board]:
    letters = _letters(list(board))
    m, n = board.shape
    for letter, y, x in product(letters, range(m), range(n)):
        if board[y][x] != letter:
            yield Board(_with(list(board), y, x, letter))


def _letters(rows: list[str]) -> list[str]:
    """Its own, and one more."""
    own = sorted(set("".join(rows)))
    return own + [letter for letter in ascii_uppercase if letter not in own][:1]


def _with(rows: list[str], y: int, x: int, letter: str) -> list[str]:
    rows[y] = rows[y][:x] + letter + rows[y][x + 1 :]
    return rows


def _repainted(rows: list[str], dice: Random) -> list[str]:
    y = dice.randrange(len(rows))
    x = dice.randrange(len(rows[0]))
    return _with(rows, y, x, dice.choice(_letters(rows)))


def _scrambled(rows: list[str], dice: Random) -> list[str]:
    """Any letters in a part of it, which takes away whatever happened there."""
    top, bottom = sorted(dice.sample(range(len(rows) + 1), 2))
    left, right = sorted(dice.sample(range(len(rows[0]) + 1), 2))
    for y in range(top, bottom):
        noise = "".join(dice.choices(ascii_uppercase, k=right - left))
        rows[y] = rows[y][:left] + noise + rows[y][right:]
    return rows


def _relettered(rows: list[str], dice: Random) -> list[str]:
    old = dice.choice(rows[dice.randrange(len(rows))])
    new = dice.choice(ascii_uppercase)
    return [row.translate({ord(old): new, ord(new): old}) for row in rows]


def _mirrored(rows: list[str], dice: Random) -> list[str]:
    return [row[::-1] for row in rows]


def _resized(rows: list[str], dice: Random) -> list[str]:
    """With a row more or fewer, most often at an edge."""
    place = dice.choice([0, len(rows) - 1, len(rows), dice.randrange(len(rows))])
    if dice.random() < 1 / 3:
        return rows[:place] + rows[place + 1 :]
    new = "".join(dice.choices(_letters(rows), k=len(rows[0])))
    return [*rows[:place], new, *rows[place:]]


def _widened(rows: list[str], dice: Random) -> list[str]:
    """The same for a column."""
    columns = _resized(list(turned(tuple(rows))), dice)
    return list(turned(tuple(columns)))
