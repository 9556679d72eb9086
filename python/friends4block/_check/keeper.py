"""Sees that no child outlives a check."""

import contextlib
import itertools
import subprocess
import sys


class Keeper:
    """A shell that kills the latest child if we die first, even by SIGKILL."""

    def __init__(self) -> None:
        # Each child orders its sets differently, and yet every check goes the same way.
        self.hash_seeds = itertools.count()
        self._shell = None
        if sys.platform != "win32":
            script = 'while read id; do last=$id; done; [ -z "$last" ] || kill -9 "-$last"'
            self._shell = subprocess.Popen(
                ["/bin/sh", "-c", script],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def watch(self, group: int | None) -> None:
        if self._shell and self._shell.stdin:
            with contextlib.suppress(OSError):
                self._shell.stdin.write(b"%d\n" % group if group else b"\n")

    def let_go(self) -> None:
        if self._shell and self._shell.stdin:
            self._shell.stdin.close()

    def close(self) -> None:
        self.let_go()
        if self._shell:
            self._shell.wait()
