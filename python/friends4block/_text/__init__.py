"""Reads boards as people write them. Every way ends in the core, which alone judges a board."""

from __future__ import annotations

import os

from .._core import BoardError
from .io.decode import decode
from .io.lines import MAX_SIZE, TOO_LARGE, Found, Lines
from .rows import judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import BinaryIO


def read_file(file: BinaryIO, warn: Callable[[str], None]) -> Iterator[Found]:
    refuse_too_large(file)
    return read(decode(file), warn)


def refuse_too_large(file: BinaryIO) -> None:
    if file.seekable() and file.seek(0, os.SEEK_CUR) == 0:
        if file.seek(0, os.SEEK_END) > MAX_SIZE:
            raise BoardError(TOO_LARGE)
        file.seek(0)


def read(pieces: Iterable[str], warn: Callable[[str], None], line: int = 1) -> Iterator[Found]:
    """The cases of a text that arrives in pieces. There is at least one, or an error.

    `warn` is told where a text has a second reading, but keeps its first.
    """
    lines = Lines(pieces, line)
    yield from judge.exact_cases(lines)
    if lines.number == 1 or lines.peek(1):
        # Only now, as importing `re` takes longer than all the rest of a `solve`.
        from .reader import cases

        yield from cases(lines, warn)
