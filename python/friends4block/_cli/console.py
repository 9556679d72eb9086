"""What the commands share: their input, their messages and their exit statuses."""

from __future__ import annotations

import os
import sys

from .._core import BoardError
from .._text import all_good, read_bytes
from .._text.file import pieces_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from io import BufferedReader
    from typing import TextIO

    from .._text.found import Found

FINE = 0
WRONG = 1
UNUSABLE = 2


class Unusable(Exception):
    """The input or the arguments cannot be used. Each argument is a line of the message."""


def complain(*lines: str) -> None:
    from .._support.words import printable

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
    from errno import EINVAL

    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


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
            yield from all_good(read_bytes(pieces_of(file), warner(path)))
        except BoardError as error:
            raise Unusable(f"{name_of(path)}: {error}") from None


def os_message(error: OSError) -> str:
    cause = str(error.strerror or error)
    return cause if error.filename is None else f"{error.filename}: {cause}"


def differs(path: str, case: Found, answer: int) -> str:
    place = f"{name_of(path)}: line {case.line}"
    return f"{place}: the stated answer is {case.stated}, but the right one is {answer}"


def wants_colour() -> bool:
    from .._support.windows import switch_on_colour

    is_unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not is_unwanted and switch_on_colour()
