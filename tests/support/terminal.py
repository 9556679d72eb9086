"""Runs the command on a pseudo-terminal. Unix only."""

import contextlib
import os
import subprocess

from .process import COMMAND


def on_a_terminal(*arguments, **env):
    import fcntl
    import struct
    import termios

    ours, theirs = os.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    env = {**os.environ, "TERM": "xterm", **env}
    shown = b""
    with subprocess.Popen([*COMMAND, *map(str, arguments)], stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        with contextlib.suppress(OSError):  # Linux's way to say that the other end has closed
            while data := os.read(ours, 65536):
                shown += data
    os.close(ours)
    return shown.decode()
