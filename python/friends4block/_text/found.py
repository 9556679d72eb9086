"""What reading gives: a case, or a record that cannot be read."""

from collections.abc import Callable
from typing import NamedTuple

from .._core import Board, BoardError

# Is given the words of a doubt about a text.
Warn = Callable[[str], None]


class Found(NamedTuple):
    # Where the case starts.
    line: int
    board: Board
    # The answer that the text calls right.
    stated: int | None = None
    id: object = None
    # What was submitted.
    given: object = None


class Bad(NamedTuple):
    line: int
    error: BoardError
    id: object = None


def error_at(line: int, cause: str) -> BoardError:
    return BoardError(f"line {line}: {cause}")
