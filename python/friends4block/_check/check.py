"""`check`: finds a small board that a solution gets wrong, and says why."""

import sys
from typing import Any

from .._support.progress import in_a_notebook
from .extra import require_the_extra
from .model import DEFAULT_TIMEOUT, Solution
from .report import Report


class _Preview:
    """Shows a notebook what is known while a fix is looked for. An interrupt leaves it there."""

    def __init__(self) -> None:
        self._handle: Any = None

    def show(self, report: Report) -> None:
        self._handle = sys.modules["IPython.display"].display(report, display_id=True)

    def clear(self) -> None:
        if self._handle:
            self._handle.update({"text/plain": "", "text/html": ""}, raw=True)


def check(
    solution: Solution,
    *,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
    fix: bool = True,
    lang: str | None = None,
) -> Report:
    """Tests a function `solution(m, n, board)`, or the one in a file, on `cases.suite`.

    A file is Java, C++, JavaScript or a notebook if its suffix says so, and otherwise Python.
    In place of `solution`, it may read the judge format from standard input and print the answer.
    It runs in a child process, with `timeout` seconds for each board. That is not a sandbox.
    With `fix`, it looks for a small edit with which the solution passes every board.
    `lang` is "en" or "ko", or None to follow your locale.
    """
    require_the_extra()
    from .checker import Checker

    checker = Checker.for_seed(seed, timeout, fix, lang)
    if not in_a_notebook():
        return checker.check(solution)
    preview = _Preview()
    report = checker.check(solution, preview.show)
    preview.clear()
    return report


check.__module__ = "friends4block"
