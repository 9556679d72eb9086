"""A copy of this process, in which a function from a notebook cell can run. Unix only."""

import gc
import os
import signal
import warnings
from collections.abc import Callable, Iterable
from typing import IO


class Fork:
    """As much of `Popen` as a `Process` needs. The copy closes the pipes of `others`."""

    def __init__(self, work: Callable[[], None], others: Iterable[IO[bytes]]) -> None:
        (its_input, requests), (replies, its_output), (messages, its_errors) = (
            os.pipe() for _ in range(3)
        )
        with warnings.catch_warnings():
            # A notebook has threads. The copy leaves their locks alone, and has a time limit.
            warnings.simplefilter("ignore", DeprecationWarning)
            self.pid = os.fork()
        if self.pid == 0:
            try:
                os.setsid()
                gc.freeze()  # or collecting would write to, and so copy, all of our memory
                for pipe in others:
                    pipe.close()
                for ours in requests, replies, messages:
                    os.close(ours)
                for stream, its in enumerate([its_input, its_output, its_errors]):
                    os.dup2(its, stream)
                work()
            finally:
                os._exit(0)
        for its in its_input, its_output, its_errors:
            os.close(its)
        self.stdin = os.fdopen(requests, "wb", 0)
        self.stdout, self.stderr = os.fdopen(replies, "rb", 0), os.fdopen(messages, "rb", 0)
        self.returncode: int | None = None

    def poll(self) -> int | None:
        return self._reap(os.WNOHANG)

    def wait(self) -> int | None:
        return self._reap(0)

    def kill(self) -> None:
        if self.poll() is None:
            os.kill(self.pid, signal.SIGKILL)

    def _reap(self, options: int) -> int | None:
        if self.returncode is None:
            try:
                pid, status = os.waitpid(self.pid, options)
            except ChildProcessError:  # SIGCHLD is ignored, so the system has reaped it
                pid, status = self.pid, 0
            self.returncode = os.waitstatus_to_exitcode(status) if pid else None
        return self.returncode
