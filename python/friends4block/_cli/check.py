"""`friends4block check`."""

import shutil

from .._check.check import Command, check_on, second_suite
from .._check.report import Report
from .._check.run.session import DEFAULT_TIMEOUT
from ..cases import suite
from .console import FINE, WRONG, Unusable, wants_colour


def run(file: str | None, command: str | None, seed: int, timeout: float | None, fix: bool) -> int:
    timeout, shown = DEFAULT_TIMEOUT if timeout is None else timeout, ""
    solution = Command(command) if file is None else file

    def show_the_board(report: Report) -> None:
        nonlocal shown
        print(shown := report._opening() + "\n\n", end="", flush=True)

    try:
        more_cases = second_suite(seed) if fix else None
        report = check_on(suite(seed=seed), solution, seed, timeout, more_cases, show_the_board)
    except ValueError as error:
        raise Unusable(*str(error).split("\n")) from None
    print(report._text(shutil.get_terminal_size().columns, wants_colour()).removeprefix(shown))
    return FINE if report.ok else WRONG
