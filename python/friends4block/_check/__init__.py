"""Finds a smallest board that a solution gets wrong.

`search` runs the suite through one of the `runners`, then asks `shrink` and `hints` about the
first failure, and writes a `report`. Only `worker` runs in the solution's process.
"""

import os
from collections.abc import Callable

from .report import Report
from .runners import FileRunner, FunctionRunner
from .search import DEFAULT_TIMEOUT, search

__all__ = ["Report", "check"]


def check(
    solution: Callable[[int, int, list[str]], object] | str | os.PathLike[str],
    *,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
) -> Report:
    """Tests a function `solution(m, n, board)`, or the one in a Python file, on `cases.suite`.

    It runs in a child process, with `timeout` seconds for each board. That is not a sandbox.
    """
    if callable(solution):
        return search(FunctionRunner(solution), seed, timeout)
    if isinstance(solution, str | os.PathLike):
        return search(FileRunner(solution), seed, timeout)
    found = type(solution).__name__
    raise TypeError(f"solution has type {found}; pass the function itself, or the path of its file")


check.__module__ = "friends4block"
