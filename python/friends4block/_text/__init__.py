"""Reads boards as people write them.

    decode -> lines -> judge                      the exact judge format, which needs nothing more
                    -> reader -> standard         what `json` and `csv` read, if it has one reading
                              -> grid             rows, and cells with separators
                              -> tree -> script   lists, calls, records, and the rows of a `table`
                    -> prose                      calls and results, in a text that is not all cases

`grid` and `tree` share `tokens`. Every way ends in the core, which alone judges a board.
"""

from __future__ import annotations

import os

from .._core import BoardError
from . import judge
from .decode import decode
from .lines import MAX_SIZE, TOO_LARGE, Lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import BinaryIO

    from .._core import Board

    # The line that a case starts on, its board, and its stated answer.
    Found = tuple[int, Board, int | None]


def read_file(file: BinaryIO, warn: Callable[[str], None]) -> Iterator[Found]:
    if file.seekable() and file.seek(0, os.SEEK_CUR) == 0:
        if file.seek(0, os.SEEK_END) > MAX_SIZE:
            raise BoardError(TOO_LARGE)
        file.seek(0)
    return read(decode(file), warn)


def read(pieces: Iterable[str], warn: Callable[[str], None]) -> Iterator[Found]:
    """The cases of a text that arrives in pieces. There is at least one, or an error.

    `warn` is told where a text has a second reading, but keeps its first.
    """
    lines = Lines(pieces)
    yield from judge.exact_cases(lines)
    if lines.number == 1 or lines.peek(1):
        # Only now, as importing `re` takes longer than all the rest of a `solve`.
        from .reader import cases

        yield from cases(lines, warn)
