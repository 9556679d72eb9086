"""A copy of this process, in which a function from a notebook cell can run. Unix only."""

import gc
import os
from collections.abc import Callable, Iterable
from typing import IO

from ..._support.warnings import ignoring


class Fork:
    """As much of `Popen` as a `Process` needs. The copy closes the pipes of `others`."""

    def __init__(self, work: Callable[[], None], others: Iterable[IO[bytes]]) -> None:
        its_input, requests = os.pipe()
        replies, its_output = os.pipe()
        messages, its_errors = os.pipe()
        its_streams = its_input, its_output, its_errors
        # A notebook has threads. The copy leaves their locks alone, and has a time limit.
        with ignoring(message=".* is multi-threaded, use of fork"):
            self.pid = os.fork()
        if self.pid == 0:
            try:
                os.setsid()
                gc.freeze()  # or collecting would write to, and so copy, all of our memory
                for pipe in others:
                    pipe.close()
                for ours in requests, replies, messages:
                    os.close(ours)
                for number, stream in enumerate(its_streams):
                    os.dup2(stream, number)
                work()
            finally:
                os._exit(0)
        for stream in its_streams:
            os.close(stream)
        self.stdin = os.fdopen(requests, "wb", 0)
        self.stdout = os.fdopen(replies, "rb", 0)
        self.stderr = os.fdopen(messages, "rb", 0)

    def wait(self) -> int:
        try:
            _, status = os.waitpid(self.pid, 0)
        except ChildProcessError:  # SIGCHLD is ignored, so the system has reaped it
            return 0
        return os.waitstatus_to_exitcode(status)
