"""A bar that appears, in a terminal or a notebook, once work has run past a second."""

import sys
import time
from typing import Any

_QUIET_SECONDS = 1.0


class Progress:
    """Use it in a `with`. Any thread may set `done`; the one that calls `pulse` draws."""

    def __init__(self, total: int = 0) -> None:
        self.done, self.total, self._start = 0, total, time.monotonic()
        self._bar: Any = None
        shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
        terminal = sys.stderr if sys.stderr is not None and sys.stderr.isatty() else None
        # A notebook would paint standard error red.
        self._file = sys.stdout if hasattr(shell, "kernel") else terminal

    def pulse(self) -> None:
        if self._bar is not None:
            self._bar.update(self.done - self._bar.n)
        elif self._file and time.monotonic() - self._start > _QUIET_SECONDS:
            from .._progress import Bar

            self._bar = Bar(
                total=self.total,
                initial=self.done,
                unit=" boards",
                leave=False,
                miniters=0,
                file=self._file,
            )

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
