"""A file, a function or a command, as something that a session can start."""

import os
import sys
import threading
from pathlib import Path
from typing import NamedTuple

from .._text.decode import decode
from .._words import printable
from .harness import python as harness
from .languages import PYTHON, Language, language_of, python_harness
from .process import Keeper, Start
from .tools import Source
from .verdict import CannotRun

_MAX_FILE = 1 << 24


class Program(NamedTuple):
    name: str
    start: Start
    language: Language = PYTHON
    # The name that the solution is called by.
    callee: str = "solution"
    source: Source | None = None

    @property
    def is_command(self) -> bool:
        return isinstance(self.start, str)

    def line(self, number: int) -> str:
        lines = self.source.text.split("\n") if self.source else []
        return "".join(lines[number - 1 : number])[:200]


def from_command(command: str) -> Program:
    if not command.strip():
        raise CannotRun("the command is empty")
    return Program(printable(command), command)


def from_function(function: "harness.Solution", keeper: Keeper) -> Program:
    """A fork has the function as it stands, even one from a notebook cell. Windows gets a copy."""
    name = printable(str(getattr(function, "__name__", "the function")))
    callee = name if name.isidentifier() else "solution"
    if hasattr(os, "fork"):
        had_threads = threading.active_count() > 1
        return Program(name, lambda: harness.serve_function(function, had_threads), callee=callee)
    import cloudpickle

    stored = {"paths": sys.path, "pickle": cloudpickle.dumps(function)}
    return Program(name, python_harness(stored, keeper), callee=callee)


def from_file(given: str | os.PathLike[str], keeper: Keeper) -> Program:
    name, path = printable(os.fspath(given)), Path(os.path.abspath(given))
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise CannotRun(f"{name} is not a regular file")
    with open(given, "rb") as file:
        if os.fstat(file.fileno()).st_size > _MAX_FILE:
            raise CannotRun(f"{name} is larger than 16 MiB, which is the limit")
        text = "".join(decode(file, "replace")).replace("\r\n", "\n").replace("\r", "\n")
    language, source = language_of(path), Source(name, path, text)
    return Program(name, language.build(source, keeper), language, source=source)
