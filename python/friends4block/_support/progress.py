"""Progress bars. This is the only module that imports tqdm, and it does so only to draw one."""

import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from .warnings import ignoring

_QUIET_SECONDS = 1.0
_WITH_A_TOTAL = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}]"
_WITH_NONE = "{desc} [{elapsed}]"


def bar(**options: Any) -> Any:
    """A bar that leaves no monitor thread behind, and takes no lock between processes."""
    # In a notebook without ipywidgets, tqdm warns and then draws a text bar, which is fine.
    with ignoring(message="IProgress not found"):
        from tqdm.auto import tqdm
    quiet = type("Bar", (tqdm,), {"monitor_interval": 0, "_lock": threading.RLock()})
    return quiet(**{"unit": " boards", **options})


def in_a_notebook() -> bool:
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    return hasattr(shell, "kernel")


class Progress:
    """A bar that appears after a second. Any thread may set `done`, and `pulse` draws it."""

    def __init__(self, total: int = 0, instead: Callable[[], None] | None = None) -> None:
        """With `instead`, a pulse calls that and draws nothing."""
        self.done = 0
        self.total = total
        # Puts a label into the user's language.
        self.in_words: Callable[[object], str] = str
        self._label: object = ""
        self._instead = instead
        self._start = time.monotonic()
        self._bar: Any = None
        terminal = sys.stderr if sys.stderr is not None and sys.stderr.isatty() else None
        # A notebook would paint standard error red.
        self._file = sys.stdout if in_a_notebook() else terminal

    def start(self, total: int, label: object) -> None:
        """Goes on to another piece of work. With a total of 0, the bar shows only the time."""
        self.done = 0
        self.total = total
        self._label = label
        self.close()

    def pulse(self) -> None:
        if self._instead:
            self._instead()
        elif self._bar is not None:
            self._bar.update(self.done - self._bar.n)
        elif self._file and time.monotonic() - self._start > _QUIET_SECONDS:
            self._bar = bar(
                desc=self.in_words(self._label),
                total=self.total or None,
                initial=self.done,
                bar_format=_WITH_A_TOTAL if self.total else _WITH_NONE,
                file=self._file,
                leave=False,
                miniters=0,
            )

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None
