"""`friends4block check`."""

import shutil

from .._check.inquiry import check_program
from .._check.programs import from_command, from_file
from .._check.session import DEFAULT_TIMEOUT
from .console import FINE, WRONG, Unusable, wants_colour


def run(file: str | None, command: str | None, seed: int, timeout: float | None) -> int:
    try:
        report = check_program(
            lambda keeper: from_command(command or "") if file is None else from_file(file, keeper),
            seed,
            DEFAULT_TIMEOUT if timeout is None else timeout,
        )
    except ValueError as error:
        raise Unusable(*str(error).split("\n")) from None
    print(report._text(shutil.get_terminal_size().columns, wants_colour()))
    return FINE if report.ok else WRONG
