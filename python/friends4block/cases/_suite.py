"""The test suite: boards within the official limits that make mistakes show.

Even random boards of A to Z hardly do, as 96% of them hold no square at 30×30.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import gcd
from random import Random
from string import ascii_uppercase as ALPHABET
from typing import TypeVar

from .._case import Case
from .._core import Board, solution
from ._boards import cascade

_T = TypeVar("_T")
_Rows = list[str]

SIDES = range(2, 31)
EXAMPLES = [
    ["CCBDE", "AAADE", "AAABF", "CCBBF"],
    ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"],
]


def suite(*, seed: int = 0) -> list[Case]:
    """Test cases with their answers, smallest first. A seed gives the same ones everywhere."""
    return list(_suite(operator.index(seed)))


@lru_cache(3)
def _suite(seed: int) -> list[Case]:
    dice = _Dice(seed)
    boards = dict.fromkeys(
        map(Board, [*landmarks(), *_small(dice), *_of_every_size(dice), *_large(dice)])
    )
    ordered = sorted(boards, key=lambda board: operator.mul(*board.shape))
    return [Case(board, solution(*board.shape, board)) for board in ordered]


def landmarks() -> Iterator[_Rows]:
    """The boards of every seed: the examples, the extremes, and rare events."""
    yield from EXAMPLES
    yield list(cascade(30, 30))
    for m, n in [(30, 30), (2, 2), (2, 30), (30, 2)]:
        yield ["A" * n] * m
    # A square of every letter.
    doubled = "".join(letter * 2 for letter in ALPHABET)
    yield [doubled[:26]] * 2 + [doubled[26:]] * 2
    yield [_neighbours(band) for band in range(14) for _ in range(2)]
    # The longest fall there can be, which completes a square.
    for m, n in [(30, 2), (29, 30)]:
        yield ["A" * n, *["B" * n] * (m - 2), "A" * n]
    # Two rounds in a row remove the very same cells.
    yield ["BAA", "BAB", "ABB", "ABA", "AAB", "AAB", "BBB", "ABB"]


def _neighbours(band: int) -> str:
    """Over 14 bands, each letter stands beside every other, in case a solution confuses two."""
    step = min(band + 1, 13)
    loop = 26 // gcd(step, 26) + 1
    places = [10 * band + x // loop + x % loop * step for x in range(30)]
    return "".join(ALPHABET[place % 26] for place in places)


def _small(dice: "_Dice") -> Iterator[_Rows]:
    for letter in ALPHABET:
        yield [letter * 2] * 2
    for m, n in [(2, 2), (2, 3), (3, 2)]:
        yield from (_cut("A" + "".join(cells), n) for cells in product("AB", repeat=m * n - 1))
    # Most mistakes first show on a small board that takes two rounds or more.
    for m, n, _ in product(range(3, 8), range(2, 7), range(12)):
        yield _noise(dice, m, n, dice.letters(2))
        yield _stacked(dice, m, n)


def _kinds() -> list[Callable[["_Dice", int, int], _Rows]]:
    """The ways to draw a board. One that stands here more often is drawn more often."""
    return [_few_letters, _few_letters, _blobs, _stacked, _hollow, _few_letters, _quiet]


def _of_every_size(dice: "_Dice") -> Iterator[_Rows]:
    kinds = _kinds()
    for m, n in product(SIDES, SIDES):
        yield dice.pick(kinds)(dice, m, n)
    for side, kind in product(SIDES, kinds):
        yield kind(dice, side, side)
    for m, n in [(3, 3), (4, 7), (7, 4), (2, 30), (30, 2), (29, 30), (30, 29), (30, 30)]:
        for top, left in product([0, m // 2 - 1, m - 2], [0, n // 2 - 1, n - 2]):
            yield _paint(_quiet(dice, m, n, 26), (top, left), (2, 2), dice.letters(1))
    for side in 3, 4, 6, 9, 13, 18, 24:
        yield [dice.letters(1) * side] * side


def _large(dice: "_Dice") -> Iterator[_Rows]:
    kinds = _kinds()
    for _ in range(750):
        yield dice.pick(kinds)(dice, 30 - dice.below(8), 30 - dice.below(8))
    for _ in range(900):
        yield _few_letters(dice, 30 - dice.below(4), 30 - dice.below(4))
    for _ in range(100):
        yield _disguised(dice, cascade(dice.pick(SIDES), dice.pick(SIDES)))
    yield _disguised(dice, cascade(30, 30))


class _Dice:
    """Uses only the generator's raw bits, as its other methods change between Python versions."""

    def __init__(self, seed: int) -> None:
        self._bits = Random(seed).getrandbits

    def below(self, limit: int) -> int:
        return self._bits(32) % limit

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def letters(self, count: int) -> str:
        """Different letters, from anywhere in the alphabet."""
        left = list(ALPHABET)
        return "".join(left.pop(self.below(len(left))) for _ in range(count))

    def cells(self, count: int, letters: str) -> str:
        table = (letters * 256)[:256].encode()
        return self._bits(8 * count).to_bytes(count, "little").translate(table).decode()


def _cut(cells: str, n: int) -> _Rows:
    return [cells[start : start + n] for start in range(0, len(cells), n)]


def _noise(dice: _Dice, m: int, n: int, letters: str) -> _Rows:
    return _cut(dice.cells(m * n, letters), n)


def _paint(rows: _Rows, corner: tuple[int, int], size: tuple[int, int], letter: str) -> _Rows:
    """A rectangle, as far as it lies on the board."""
    top, left = corner
    height, width = size
    for y, row in enumerate(rows[top : top + height], top):
        painted = row[:left] + letter * width + row[left + width :]
        rows[y] = painted[: len(row)]
    return rows


def _few_letters(dice: _Dice, m: int, n: int) -> _Rows:
    """Many squares, several gaps in a column, and chains of rounds."""
    letters = dice.letters(dice.pick([2, 2, 3, 3, 4]))
    return _noise(dice, m, n, letters + letters[0] * dice.below(2))


def _blobs(dice: _Dice, m: int, n: int) -> _Rows:
    """Overlapping rectangles of any letters, on noise of all of them."""
    rows = _noise(dice, m, n, ALPHABET)
    letters = dice.letters(dice.pick([2, 5, 26]))
    for _ in range(1 + dice.below(1 + m * n // 10)):
        size = 2 + dice.below(3), 2 + dice.below(3)
        corner = dice.below(m - 1), dice.below(n - 1)
        _paint(rows, corner, size, dice.pick(letters))
    return rows


def _hollow(dice: _Dice, m: int, n: int) -> _Rows:
    """Whole columns that empty, or whole rows that vanish."""
    rows = _few_letters(dice, m, n)
    letter = dice.letters(1)
    if dice.below(3):
        return _paint(rows, (0, dice.below(n - 1)), (m, 2 + dice.below(2)), letter)
    return _paint(rows, (dice.below(m - 1), 0), (2, n), letter)


def _stacked(dice: _Dice, m: int, n: int) -> _Rows:
    """Built backwards: each square is pushed in under or through earlier ones, and hides them."""
    letters = dice.letters(dice.pick([2, 3, 6, 26]))
    columns = [dice.cells(dice.below(3), letters) for _ in range(n)]
    for _ in range(m * n // 3):
        x = dice.below(n - 1)
        left, right = columns[x], columns[x + 1]
        if len(left) + 2 <= m and len(right) + 2 <= m:
            y = dice.below(min(len(left), len(right)) + 1)
            pair = dice.pick(letters) * 2
            columns[x] = left[:y] + pair + left[y:]
            columns[x + 1] = right[:y] + pair + right[y:]
    columns = [(column + dice.cells(m, letters))[:m] for column in columns]
    return ["".join(row) for row in zip(*columns, strict=True)][::-1]


def _quiet(dice: _Dice, m: int, n: int, kinds: int = 2) -> _Rows:
    """No square, though there are lines, corners and other near misses."""
    letters = dice.letters(kinds)
    rows = _noise(dice, m, n, letters)
    for y, x in product(range(1, m), range(1, n)):
        above, row = rows[y - 1 : y + 1]
        if row[x] == row[x - 1] == above[x] == above[x - 1]:
            another = letters[letters.index(row[x]) - 1]
            _paint(rows, (y, x), (1, 1), another)
    return rows


def _disguised(dice: _Dice, board: Board) -> _Rows:
    """The same game with other letters, and perhaps in a mirror."""
    renaming = str.maketrans(ALPHABET, dice.letters(26))
    step = dice.pick([1, -1])
    return [row.translate(renaming)[::step] for row in board]
