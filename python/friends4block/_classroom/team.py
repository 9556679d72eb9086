"""Works through a class on several threads, and keeps what is finished if it is stopped."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import TypeVar

from .._core import count_workers
from .._support.progress import Progress

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class _GivenUp(BaseException):
    """No handler of ordinary errors may take this for one."""


class Team:
    def __init__(self, workers: int) -> None:
        if not isinstance(workers, int):
            raise TypeError(f"workers has type {type(workers).__name__}; pass an integer")
        self._workers = count_workers(workers)
        self._given_up = threading.Event()

    def stop_if_given_up(self) -> None:
        """Work calls this often."""
        if self._given_up.is_set():
            raise _GivenUp

    def run(
        self,
        work: Callable[[_Item], _Result],
        items: Iterable[_Item],
        deliver: Callable[[_Result], None],
        progress: Progress,
    ) -> None:
        """Delivers the results in order, as they come."""
        with closing(progress), ThreadPoolExecutor(self._workers) as pool:
            waiting = deque(pool.submit(work, item) for item in items)
            try:
                while waiting:
                    while wait([waiting[0]], 0.1).not_done:
                        progress.pulse()
                    progress.close()  # so that nothing is printed over its bar
                    deliver(waiting.popleft().result())
            except BaseException:
                self._given_up.set()
                progress.close()
                pool.shutdown(cancel_futures=True)
                for future in waiting:
                    if not (future.cancelled() or future.exception()):
                        deliver(future.result())
                raise
