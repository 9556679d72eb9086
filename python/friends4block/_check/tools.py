"""Finds compilers and runtimes on the path, and runs a compiler."""

import shutil
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from .._words import printable
from .process import Keeper, Process, Stopped
from .verdict import CannotRun

_SECONDS_TO_COMPILE = 120.0
_LINES_SHOWN = 20


class Source(NamedTuple):
    # As the user gave it, and safe to print.
    name: str
    path: Path
    text: str


def tool(source: Source, package: str, *names: str) -> str:
    """The first of these programs that is on the path."""
    for name in names:
        if found := shutil.which(name):
            return found
    wanted = printable(" or ".join(names))
    raise CannotRun(f"{source.name} needs {wanted}, which is not on the path; install {package}")


def compile_copy(
    source: Source, copy: Path, command: list[str], keeper: Keeper, env: Mapping[str, str] = {}
) -> None:
    """If that fails, the compiler's words name the user's file in place of its copy."""
    process, deadline = Process(command, keeper, env), time.monotonic() + _SECONDS_TO_COMPILE
    try:
        output, status = process.read_all(1 << 20, deadline), process.status(deadline)
    except Stopped:
        raise CannotRun(f"{source.name} takes too much time or memory to compile") from None
    finally:
        messages = process.close()
    if status != 0:
        words = messages + output.decode(errors="replace")
        lines = words.replace(str(copy), source.name).expandtabs().splitlines()
        shown = (printable(line[:300]) for line in lines[:_LINES_SHOWN])
        raise CannotRun("\n".join([f"{source.name} does not compile:", *shown]))
