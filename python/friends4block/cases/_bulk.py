"""Random boards by the million. Both forms draw from one stream of cells, which Rust makes."""

from __future__ import annotations

import mmap
import operator
import sys
from random import Random
from typing import TYPE_CHECKING

from .._core import BoardError, RandomCells, check_size
from ._boards import check_letters

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray

_MOST_LETTERS = 255
# So many cells stay in the cache on their way into an array. Ctrl-C is answered in between.
_CELLS_A_STEP = 1 << 16
_SEED_BYTES = 32
_POINTER_BYTES = 8


def random_array(
    count: int, m: int, n: int, letters: str = "ABC", *, seed: int | None = None
) -> NDArray[uint8]:
    """A NumPy array of shape (count, m, n), in which each cell is an index into `letters`.

    A seed always gives the same boards, and a smaller count gives the first of them.
    """
    import numpy

    count, m, n = _checked(count, m, n, letters)
    _refuse_what_cannot_fit(count, max(m, 1) * max(n, 1))
    # A letter that is given twice is one kind of block, which is twice as likely.
    cells = _stream(seed, bytes(map(letters.index, letters)))
    flat = numpy.empty(count * m * n, numpy.uint8)
    for start in range(0, len(flat), _CELLS_A_STEP):
        part = flat.data[start : start + _CELLS_A_STEP]
        part[:] = cells.take(len(part))
    return flat.reshape(count, m, n)


def random_boards(
    count: int, m: int, n: int, letters: str = "ABC", *, seed: int | None = None
) -> list[list[str]]:
    """The same boards as `random_array` gives, each as a list of rows. This needs no NumPy.

    >>> random_boards(2, 2, 3, seed=1)
    [['BAA', 'ABB'], ['BBC', 'CCB']]
    """
    count, m, n = _checked(count, m, n, letters)
    row_bytes = sys.getsizeof(max(letters) * n) + _POINTER_BYTES
    _refuse_what_cannot_fit(count, sys.getsizeof([]) + _POINTER_BYTES + m * row_bytes)
    if letters.isascii():
        cells = _stream(seed, letters.encode())
        return [cells.rows(m, n) for _ in range(count)]
    indices = _stream(seed, bytes(range(len(letters))))

    def row() -> str:
        return indices.take(n).decode("latin-1").translate(letters)

    return [[row() for _ in range(m)] for _ in range(count)]


def _checked(count: int, m: int, n: int, letters: str) -> tuple[int, int, int]:
    if not hasattr(count, "__index__"):
        raise TypeError(f"count has type {type(count).__name__}; it must be an integer")
    if operator.index(count) < 0:
        raise ValueError("count is negative; it is the number of boards to make")
    check_size(m, n)
    check_letters(letters)
    if len(letters) > _MOST_LETTERS:
        raise BoardError(f"letters has {len(letters):,} characters; the limit is {_MOST_LETTERS}")
    return operator.index(count), operator.index(m), operator.index(n)


def _refuse_what_cannot_fit(count: int, bytes_a_board: int) -> None:
    """Asks for all the memory at once. It is never touched, so that takes no time."""
    try:
        mmap.mmap(-1, 1 + count * bytes_a_board, access=mmap.ACCESS_COPY).close()
    except (OSError, OverflowError):
        advice = "make fewer at a time, with a seed for each batch"
        raise MemoryError(f"so many boards do not fit in memory; {advice}") from None


def _stream(seed: int | None, symbols: bytes) -> RandomCells:
    """`Random` turns an integer of any size into bytes, in the same way on every platform."""
    seeded = Random(None if seed is None else operator.index(seed))
    return RandomCells(seeded.randbytes(_SEED_BYTES), symbols)
