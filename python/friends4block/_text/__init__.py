"""Reads boards as people write them.

    decode -> lines -> judge                      the exact judge format, which needs nothing more
                    -> reader -> grid             rows, and cells with separators
                              -> tree -> script   lists, calls, records, and the rows of a `table`

`grid` and `tree` share `tokens`. Both ways end in a `draft`, whose cells the core checks.
"""

from __future__ import annotations

import os

from .._core import BoardError
from . import judge
from .decode import decode
from .lines import MAX_SIZE, TOO_LARGE, Lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import BinaryIO

    from .._core import Board

    # The line that a case starts on, its board, and its stated answer.
    Found = tuple[int, Board, int | None]


def read_file(file: BinaryIO) -> Iterator[Found]:
    if file.seekable() and os.fstat(file.fileno()).st_size > MAX_SIZE:
        raise BoardError(TOO_LARGE)
    return read(decode(file))


def read(pieces: Iterable[str]) -> Iterator[Found]:
    """The cases of a text that arrives in pieces. There is at least one, or an error."""
    lines = Lines(pieces)
    yield from judge.exact_cases(lines)
    if lines.number == 1 or lines.peek(1):
        # Only now, as importing `re` takes longer than all the rest of a `solve`.
        from .reader import Reader

        yield from Reader(lines).cases()
