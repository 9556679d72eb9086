"""Progress bars. This is the only module that imports tqdm, and it loads only to draw one."""

from __future__ import annotations

import operator
import threading
import warnings

with warnings.catch_warnings():
    # In a notebook without ipywidgets, tqdm warns and then draws a text bar, which is fine.
    warnings.simplefilter("ignore")
    from tqdm.auto import tqdm


class Bar(tqdm):  # type: ignore[type-arg]  # generic only in its stubs
    """A bar that leaves no monitor thread behind, and takes no lock between processes."""

    monitor_interval = 0


Bar.set_lock(threading.RLock())


def bar(boards: object) -> Bar:
    """A bar that counts up to the number of boards, where that is known."""
    return Bar(total=operator.length_hint(boards) or None, unit=" boards", miniters=1)
