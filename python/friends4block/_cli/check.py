"""`friends4block check`."""

import shutil
import signal
import sys
import time
from collections.abc import Iterable, Iterator

from .._check.outcome import Outcome
from .._check.runners import CommandRunner, FileRunner
from .._check.search import DEFAULT_TIMEOUT, search
from .console import FINE, WRONG, Unusable, wants_colour

_QUIET_SECONDS = 1.0


def run(file: str | None, command: str | None, seed: int, timeout: float | None) -> int:
    timeout = DEFAULT_TIMEOUT if timeout is None else timeout
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        runner = CommandRunner(command or "") if file is None else FileRunner(file)
        on_a_terminal = sys.stderr is not None and sys.stderr.isatty()
        report = search(runner, seed, timeout, _with_a_bar if on_a_terminal else None)
    except ValueError as error:
        raise Unusable(str(error)) from None
    print(report._text(shutil.get_terminal_size().columns, wants_colour()))
    return FINE if report.ok else WRONG


def _with_a_bar(outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    """The bar appears once the run has turned out to be long."""
    outcomes, start = iter(outcomes), time.monotonic()
    for done, outcome in enumerate(outcomes, 1):
        yield outcome
        if time.monotonic() - start > _QUIET_SECONDS:
            from .._progress import Bar

            yield from Bar(
                outcomes, total=total, initial=done, unit=" boards", leave=False, miniters=1
            )
