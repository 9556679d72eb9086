"""Finds a small board that a solution gets wrong.

    grade -----------------------------------+
    inquiry ------------  runs the suite ----+
            -> minimise   a smallest board --+-> session -> process -> harness, in the child
            -> explain    the likely cause --+
            -> report     the finding, as text or HTML

A file, a function or a command becomes a `Program` first; `languages` says how, for a file.
"""

import os
from collections.abc import Callable

from .inquiry import check_program
from .programs import from_file, from_function
from .report import Report
from .session import DEFAULT_TIMEOUT

__all__ = ["Report", "check"]


def check(
    solution: Callable[[int, int, list[str]], object] | str | os.PathLike[str],
    *,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
) -> Report:
    """Tests a function `solution(m, n, board)`, or the one in a file, on `cases.suite`.

    A file is Java, C++ or JavaScript if its suffix says so, and otherwise Python.
    It runs in a child process, with `timeout` seconds for each board. That is not a sandbox.
    """
    if callable(solution):
        return check_program(lambda keeper: from_function(solution, keeper), seed, timeout)
    if isinstance(solution, str | os.PathLike):
        return check_program(lambda keeper: from_file(solution, keeper), seed, timeout)
    found = type(solution).__name__
    raise TypeError(f"solution has type {found}; pass the function itself, or the path of its file")


check.__module__ = "friends4block"
