"""`Case`, and `parse` and `load`, which read cases."""

import io
import os
import warnings
from collections.abc import Iterable
from typing import NamedTuple

from ._core import Board, BoardError
from ._support.words import printable
from ._text import all_good, read, read_bytes
from ._text.file import PIECE, pieces_of
from ._text.found import Bad, Found

_MOST_WARNINGS = 10


class Case(NamedTuple):
    """A board, and the answer that was stated for it, if one was."""

    board: Board
    answer: int | None = None


# Pickles name a class by its module, so that must be the public one.
Case.__module__ = "friends4block"


def parse(text: str | bytes) -> list[Case]:
    """The cases in a text: rows, a list, a call, a table or JSON. Nothing in it is run.

    >>> parse('assert solution(2, 2, ["AA", "AA"]) == 4')
    [Case(board=Board(['AA', 'AA']), answer=4)]
    """
    doubts: list[str] = []
    if isinstance(text, bytes | bytearray | memoryview):
        return _cases(read_bytes(pieces_of(io.BytesIO(text)), doubts.append), doubts, "")
    if not isinstance(text, str):
        found = type(text).__name__
        raise TypeError(f"text has type {found}; pass a str or bytes, or read a file with load")
    pieces = (text[start : start + PIECE] for start in range(0, len(text), PIECE))
    return _cases(read(pieces, doubts.append), doubts, "")


def load(path: str | os.PathLike[str]) -> list[Case]:
    """The cases in a file of UTF-8, UTF-16 or CP949 text, in any form that `parse` reads."""
    name = printable(os.fsdecode(path))
    doubts: list[str] = []
    with open(path, "rb") as file:
        try:
            return _cases(read_bytes(pieces_of(file), doubts.append), doubts, f"{name}: ")
        except BoardError as error:
            error.args = (f"{name}: {error}",)
            raise


def _cases(records: Iterable[Found | Bad], doubts: list[str], prefix: str) -> list[Case]:
    cases = [Case(found.board, found.stated) for found in all_good(records)]
    for doubt in doubts[:_MOST_WARNINGS]:
        warnings.warn(prefix + doubt, stacklevel=3)
    return cases
