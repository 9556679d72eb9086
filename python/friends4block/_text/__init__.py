"""Reads boards as people write them. Every way ends in the core, which alone judges a board.

Imports wait until they are needed, as they would take longer than all the rest of a `solve`.
"""

from __future__ import annotations

import os

from .._core import BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import BinaryIO

    from .io.lines import Found, Lines


def refuse_too_much(size: int, lines: int = 0) -> None:
    if size > 1 << 32 or lines > 100_000_000:
        raise BoardError("the input is larger than 4 GiB or 100,000,000 lines, which is the limit")


def refuse_too_large(file: BinaryIO) -> None:
    if file.seekable() and file.seek(0, os.SEEK_CUR) == 0:
        refuse_too_much(file.seek(0, os.SEEK_END))
        file.seek(0)


def read_file(file: BinaryIO, warn: Callable[[str], None]) -> Iterator[Found]:
    from .io.decode import decode

    refuse_too_large(file)
    return read(decode(file), warn)


def read(text: Iterable[str] | Lines, warn: Callable[[str], None]) -> Iterator[Found]:
    """The cases of a text that arrives in pieces. There is at least one, or an error.

    `warn` is told where a text has a second reading, but keeps its first.
    """
    from .io.lines import Lines
    from .rows import judge

    lines = text if isinstance(text, Lines) else Lines(text)
    yield from judge.exact_cases(lines)
    if lines.number == 1 or lines.peek(1):
        from .reader import cases

        yield from cases(lines, warn)
