"""The `friends4block` command. Each of its commands is a module here, with a function `run`."""

from __future__ import annotations

import gc
import io
import sys

from .._core import BoardError
from . import solve
from .console import UNUSABLE, Unusable, complain, drop, is_a_closed_pipe, os_message

# As a shell reports the signals behind them.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        if isinstance(raw := sys.stdout.buffer, io.RawIOBase):
            # With PYTHONUNBUFFERED there is no buffer, and only a buffer finishes a short write.
            sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), sys.stdout.encoding)
        sys.stdout.reconfigure(errors="replace", newline="\n")
    try:
        if sys.stdout is None:
            raise Unusable("standard output is closed")
        try:
            return _run(sys.argv[1:])
        finally:
            gc.freeze()  # collecting on the way out would be a tenth of a short `solve`
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if is_a_closed_pipe(error):
            drop(sys.stdout)
            return _PIPE_CLOSED
        complain(*os_message(error).split("\n"))
        drop(sys.stdout)
    except (Unusable, BoardError) as error:
        complain(*error.args)
    except MemoryError:
        complain("out of memory")
    return UNUSABLE


def _run(words: list[str]) -> int:
    # A judge starts `solve` for every case, and importing argparse would double its time.
    if words[:1] == ["solve"] and not any(word.startswith("-") for word in words):
        return solve.run(words[1:])
    from .arguments import dispatch

    return dispatch(words)
