"""A file, a function or a command, as something that a session can start."""

import functools
import io
import linecache
import marshal
import os
import pickle
import re
import shutil
import sys
import threading
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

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
    word = re.findall(r'"[^"]*"|[^\s&|<>]+|\S', command)[0]
    if sys.platform == "win32" and not _cmd_finds(word):
        raise CannotRun(printable(f"cannot run the command: {word} is not a program on the path"))
    return Program(printable(command), command)


def _cmd_finds(word: str) -> bool:
    """cmd.exe may end with status 1 for an unknown command, just as a failing solution would."""
    is_its_own = re.match(
        r"[(@%]|(call|cd|chcp|echo|exit|for|if|pushd|set|start|type)\b", word.lower()
    )
    return bool(is_its_own or shutil.which(word.strip('"')) or os.path.isfile(word.strip('"')))


def from_function(function: "harness.Solution", keeper: Keeper) -> Program:
    """A fork has the function as it stands, even one from a notebook cell. Windows gets a copy."""
    name = printable(str(getattr(function, "__name__", "the function")))
    callee = name if name.isidentifier() else "solution"
    if hasattr(os, "fork"):
        had_threads = threading.active_count() > 1
        return Program(name, lambda: harness.serve_function(function, had_threads), callee=callee)
    try:
        stored = {"paths": sys.path, "depth": sys.getrecursionlimit(), **_copied(function)}
    except (pickle.PickleError, TypeError) as error:
        raise CannotRun(printable(f"{name} cannot be copied to another process: {error}")) from None
    return Program(name, python_harness(stored, keeper), callee=callee)


def _cached(function: Any, options: dict[str, Any]) -> Any:
    return functools.lru_cache(**options)(function)


def _copied(function: "harness.Solution") -> dict[str, object]:
    """Its pickle, and the text of its code, which for a notebook cell is in no file."""
    import cloudpickle

    sources: dict[str, str] = {}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]  # it has no stubs
        def reducer_override(self, value: Any) -> Any:
            if isinstance(value, CodeType):  # cloudpickle would drop the name of its file
                sources[value.co_filename] = "".join(linecache.getlines(value.co_filename))
                return marshal.loads, (marshal.dumps(value),)
            if isinstance(value, functools._lru_cache_wrapper):  # only this process knows its name
                return _cached, (value.__wrapped__, value.cache_parameters())
            return super().reducer_override(value)

    Pickler(file := io.BytesIO()).dump(function)
    return {"pickle": file.getvalue(), "sources": sources}


def from_file(given: str | os.PathLike[str], keeper: Keeper) -> Program:
    name, path = printable(os.fspath(given)), Path(os.path.abspath(given))
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise CannotRun(f"{name} is not a regular file")
    if path.suffix == ".ipynb":
        raise CannotRun(f"{name} is a notebook; run friends4block.check(solution) in a cell of it")
    with open(given, "rb") as file:
        if os.fstat(file.fileno()).st_size > _MAX_FILE:
            raise CannotRun(f"{name} is larger than 16 MiB, which is the limit")
        text = "".join(decode(file, "replace")).replace("\r\n", "\n").replace("\r", "\n")
    language, source = language_of(path), Source(name, path, text)
    return Program(name, language.build(source, keeper), language, source=source)
