"""`Case`, and `parse` and `load`, which read cases."""

import os
from typing import NamedTuple

from ._core import Board, BoardError
from ._text import read, read_file
from ._text.lines import PIECE
from ._words import printable


class Case(NamedTuple):
    """A board, and the answer that was stated for it, if one was."""

    board: Board
    answer: int | None = None


# Pickles name a class by its module, so that must be the public one.
Case.__module__ = "friends4block"


def parse(text: str) -> list[Case]:
    """The cases in a text: rows, a list, a call, a table or JSON. Nothing in it is run.

    >>> parse('assert solution(2, 2, ["AA", "AA"]) == 4')
    [Case(board=Board(['AA', 'AA']), answer=4)]
    """
    if not isinstance(text, str):
        raise TypeError(
            f"text has type {type(text).__name__}; pass a str, or read a file with load"
        )
    pieces = (text[start : start + PIECE] for start in range(0, len(text), PIECE))
    return [Case(board, answer) for _, board, answer in read(pieces)]


def load(path: str | os.PathLike[str]) -> list[Case]:
    """The cases in a file of UTF-8, UTF-16 or CP949 text, in any form that `parse` reads."""
    name = printable(os.fsdecode(path))
    with open(path, "rb") as file:
        try:
            return [Case(board, answer) for _, board, answer in read_file(file)]
        except BoardError as error:
            error.args = (f"{name}: {error}",)
            raise
