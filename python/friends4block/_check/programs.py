"""A file, a function or a command, as something that a session can start."""

import marshal
import os
import sys
from pathlib import Path
from typing import NamedTuple

from .._text.decode import decode
from .._words import printable
from .harness import python as harness
from .languages import PYTHON, Language, Source, language_of
from .process import Keeper, Start
from .verdict import CannotRun

_MAX_FILE = 1 << 24


class Program(NamedTuple):
    name: str
    start: Start
    language: Language = PYTHON
    # The name that the solution is called by.
    callee: str = "solution"
    source: str = ""

    @property
    def is_command(self) -> bool:
        return isinstance(self.start, str)

    def line(self, number: int) -> str:
        return "".join(self.source.split("\n")[number - 1 : number])[:200]


def from_command(command: str) -> Program:
    if not command.strip():
        raise CannotRun("the command is empty")
    return Program(printable(command), command)


def from_function(function: "harness.Solution", keeper: Keeper) -> Program:
    """A fork has the function as it stands, even one from a notebook cell. Windows gets a copy."""
    name = printable(str(getattr(function, "__name__", "the function")))
    if hasattr(os, "fork"):
        return Program(name, lambda: harness.serve_function(function))
    import cloudpickle

    stored = keeper.new_folder() / "function"
    stored.write_bytes(marshal.dumps({"paths": sys.path, "pickle": cloudpickle.dumps(function)}))
    return Program(name, [sys.executable, harness.__file__, str(stored)])


def from_file(given: str | os.PathLike[str], keeper: Keeper) -> Program:
    name, path = printable(os.fspath(given)), Path(os.path.abspath(given))
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise CannotRun(f"{name} is not a regular file")
    with open(given, "rb") as file:
        if os.fstat(file.fileno()).st_size > _MAX_FILE:
            raise CannotRun(f"{name} is larger than 16 MiB, which is the limit")
        text = "".join(decode(file, "replace")).replace("\r\n", "\n").replace("\r", "\n")
    language = language_of(path)
    start = language.build(Source(name, path, text), keeper)
    return Program(name, start, language, source=text)
