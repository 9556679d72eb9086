"""`friends4block check`."""

import shutil
from dataclasses import dataclass
from typing import Any

from .._check.checker import Checker, Command
from .._check.languages.reading import unreadable
from .._check.model import DEFAULT_TIMEOUT
from .._check.report import Report
from .._check.report.words import Speaker
from .console import FINE, WRONG, Unusable, wants_colour


@dataclass
class Options:
    file: str | None
    command: str | None
    seed: int
    timeout: float | None
    fix: bool
    lang: str | None


def run(**given: Any) -> int:
    options = Options(**given)
    timeout = DEFAULT_TIMEOUT if options.timeout is None else options.timeout
    solution = Command(options.command or "") if options.file is None else options.file
    columns = shutil.get_terminal_size().columns
    shown = ""

    def show_what_is_known(report: Report) -> None:
        nonlocal shown
        shown = report._text(columns, wants_colour()) + "\n"
        print(shown, end="", flush=True)

    try:
        checker = Checker.for_seed(options.seed, timeout, options.fix, options.lang)
        report = checker.check(solution, show_what_is_known)
    except ValueError as error:
        raise Unusable(*str(error).split("\n")) from None
    except OSError as error:
        if options.file is None or error.filename != options.file:
            raise
        raise Unusable(Speaker(options.lang)(unreadable(options.file, error))) from None
    whole = report._text(columns, wants_colour()) + "\n"
    print(whole.removeprefix(shown), end="")
    return FINE if report.ok else WRONG
