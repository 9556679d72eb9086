"""A copy of this process, in which a function from a notebook cell can run. Unix only."""

import os
import signal
import warnings
from collections.abc import Callable
from typing import BinaryIO

from .keeper import Keeper


class Fork:
    """As much of `Popen` as a `Child` needs."""

    def __init__(self, work: Callable[[BinaryIO, BinaryIO], None], keeper: Keeper) -> None:
        (its_input, our_output), (our_input, its_output) = os.pipe(), os.pipe()
        with warnings.catch_warnings():
            # A notebook has threads. The copy leaves their locks alone, and has a time limit.
            warnings.simplefilter("ignore", DeprecationWarning)
            self.pid = os.fork()
        if self.pid == 0:
            try:
                os.setsid()
                keeper.let_go()
                os.close(our_input)
                os.close(our_output)
                work(os.fdopen(its_input, "rb"), os.fdopen(its_output, "wb"))
            finally:
                os._exit(0)
        os.close(its_input)
        os.close(its_output)
        self.stdin, self.stdout = os.fdopen(our_output, "wb"), os.fdopen(our_input, "rb")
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
