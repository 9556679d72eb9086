"""What the commands share: their input, their messages and their exit statuses."""

from __future__ import annotations

import os
import sys

from .._core import BoardError
from .._text import read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from io import BufferedReader
    from typing import TextIO

    from .._text.io.lines import Found

FINE, WRONG, UNUSABLE = 0, 1, 2


class Unusable(Exception):
    """The input or the arguments cannot be used. Each argument is a line of the message."""


def complain(*lines: str) -> None:
    from .._words import printable

    if sys.stderr is None:
        return
    try:
        print("friends4block:", "\n".join(map(printable, lines)), file=sys.stderr)
    except OSError:
        drop(sys.stderr)


def drop(stream: TextIO) -> None:
    """Python would try again to write what is left when it exits, and fail with another status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_a_closed_pipe(error: BaseException) -> bool:
    """Windows calls that an invalid argument."""
    is_invalid = isinstance(error, OSError) and (error.errno, error.filename) == (22, None)
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def name_of(path: str) -> str:
    return "standard input" if path == "-" else path


def opened(path: str) -> BufferedReader:
    if path != "-":
        return open(path, "rb")
    if sys.stdin is None:
        raise Unusable("standard input is closed; give a file")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def warner(path: str) -> Callable[[str], None]:
    return lambda doubt: complain(f"{name_of(path)}: {doubt}")


def cases_in(path: str) -> Iterator[Found]:
    with opened(path) as file:
        try:
            yield from read_file(file, warner(path))
        except BoardError as error:
            raise Unusable(f"{name_of(path)}: {error}") from None


def os_message(error: OSError) -> str:
    cause = str(error.strerror or error)
    return cause if error.filename is None else f"{error.filename}: {cause}"


def differs(path: str, line: int, stated: int, answer: int) -> str:
    place = f"{name_of(path)}: line {line}"
    return f"{place}: the stated answer is {stated}, but the right one is {answer}"


def wants_colour() -> bool:
    from .._windows import switch_on_colour

    is_unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not is_unwanted and switch_on_colour()
