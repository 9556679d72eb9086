"""`friends4block check`."""

import shutil
import signal
import sys
import time
from typing import Any

from .._check.inquiry import DEFAULT_TIMEOUT, check_program
from .._check.programs import from_command, from_file
from .console import FINE, WRONG, Unusable, wants_colour

_QUIET_SECONDS = 1.0


def run(file: str | None, command: str | None, seed: int, timeout: float | None) -> int:
    timeout = DEFAULT_TIMEOUT if timeout is None else timeout
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    start, bar = time.monotonic(), list[Any]()

    def reached(done: int, total: int) -> None:
        if not bar and time.monotonic() - start > _QUIET_SECONDS and sys.stderr.isatty():
            from .._progress import Bar

            bar.append(Bar(total=total, initial=done, unit=" boards", leave=False, miniters=1))
        if bar:
            bar[0].update(done - bar[0].n)

    try:
        report = check_program(
            lambda keeper: from_command(command or "") if file is None else from_file(file, keeper),
            seed,
            timeout,
            reached,
        )
    except ValueError as error:
        raise Unusable(str(error)) from None
    finally:
        if bar:
            bar[0].close()
    print(report._text(shutil.get_terminal_size().columns, wants_colour()))
    return FINE if report.ok else WRONG
