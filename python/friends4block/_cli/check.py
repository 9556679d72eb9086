"""`friends4block check`."""

import shutil

from .._check.check import Checker, Command
from .._check.languages.reading import unreadable
from .._check.report import Report
from .._check.report.words import Speaker
from .._check.run.session import DEFAULT_TIMEOUT
from .console import FINE, WRONG, Unusable, wants_colour


def run(
    file: str | None,
    command: str | None,
    seed: int,
    timeout: float | None,
    fix: bool,
    lang: str | None,
) -> int:
    timeout, shown = DEFAULT_TIMEOUT if timeout is None else timeout, ""
    solution = Command(command or "") if file is None else file
    columns = shutil.get_terminal_size().columns

    def show_the_board(report: Report) -> None:
        nonlocal shown
        print(shown := report._opening(columns) + "\n\n", end="", flush=True)

    try:
        report = Checker.for_seed(seed, timeout, fix, lang).check(solution, show_the_board)
    except ValueError as error:
        raise Unusable(*str(error).split("\n")) from None
    except OSError as error:
        if file is None or error.filename != file:
            raise
        raise Unusable(Speaker(lang)(unreadable(file, error))) from None
    print(report._text(columns, wants_colour()).removeprefix(shown))
    return FINE if report.ok else WRONG
