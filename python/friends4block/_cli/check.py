"""`friends4block check`."""

import shutil

from .._check.check import Command, check
from .._check.run.session import DEFAULT_TIMEOUT
from .console import FINE, WRONG, Unusable, wants_colour


def run(file: str | None, command: str | None, seed: int, timeout: float | None) -> int:
    timeout = DEFAULT_TIMEOUT if timeout is None else timeout
    try:
        report = check(Command(command) if file is None else file, seed=seed, timeout=timeout)
    except ValueError as error:
        raise Unusable(*str(error).split("\n")) from None
    print(report._text(shutil.get_terminal_size().columns, wants_colour()))
    return FINE if report.ok else WRONG
