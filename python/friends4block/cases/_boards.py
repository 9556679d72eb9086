"""Random boards, and the longest cascades."""

import operator
from itertools import cycle, islice
from random import Random

from .._core import Board, BoardError, check_size, solution


def random(m: int, n: int, letters: str = "ABC", *, seed: int | None = None) -> Board:
    """A board whose cells are drawn evenly from `letters`. A seed always gives the same board."""
    check_size(m, n)
    check_letters(letters)
    rng = Random(None if seed is None else operator.index(seed))
    return Board(["".join(rng.choices(letters, k=n)) for _ in range(m)])


def check_letters(letters: str) -> None:
    if not isinstance(letters, str):
        raise TypeError(f"letters has type {type(letters).__name__}; pass a str, such as 'ABC'")
    if not letters:
        raise BoardError("letters is empty; give at least one, such as 'ABC'")
    for letter in dict.fromkeys(letters):
        if not _is_block(letter):
            raise BoardError(f"letters holds {letter!r}, which cannot be a block")


def _is_block(letter: str) -> bool:
    try:
        return solution(2, 2, [letter * 2] * 2) == 4
    except BoardError:
        return False


def cascade(m: int, n: int) -> Board:
    """A board with as many rounds as we can build, each of which removes one square.

    With both sides even and at least 4, that is m * n / 4 - 1 rounds, the most there can be.
    """
    # Each pair of columns holds nested squares, which vanish from the middle outwards. The right
    # column of a pair stands two cells too high, on one half of a "step". The other half lies on
    # top of the next pair, and reaches the floor when that pair has gone:
    #
    #     Z A W Y
    #     Y B W Z      The last pair is level, so it starts: M, then L.
    #     A B L L      That drops W beside W, and the step goes.
    #     B A M M      That levels the first pair: B, then A.
    #     B W M M
    #     A W L L
    check_size(m, n)
    if m < 2 or n < 2:
        return Board([_filler(n, row) for row in range(m)])
    if m < 4 or n == 2:
        columns = [_nest(m // 2, 0)] * 2
    else:
        columns = []
        for pair in range(n // 2):
            nest = _nest(m // 2 - 1, pair)
            columns.append(nest + (_step(pair - 1) if pair else ""))
            columns.append(_step(pair) + nest if 2 * pair + 2 < n else nest)
        if n % 2:
            columns.append(_step(n // 2 - 1))
    columns += [""] * (n - len(columns))
    filled = [column + _filler(m - len(column), x) for x, column in enumerate(columns)]
    return Board(["".join(row) for row in zip(*filled, strict=True)][::-1])


def _nest(depth: int, pair: int) -> str:
    """A column such as ABCCBA, with no letter of the pairs beside it."""
    half = "".join(islice(cycle("LMNOPQRSTUV" if pair % 2 else "ABCDEFGHIJK"), depth))
    return half + half[::-1]


def _step(pair: int) -> str:
    return "XX" if pair % 2 else "WW"


def _filler(length: int, start: int) -> str:
    """Cells that are never in a square, as no two in a line are alike."""
    return ("YZ" * (length // 2 + 1))[start % 2 :][:length]
