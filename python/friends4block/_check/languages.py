"""How a file in each language is built and started, and how its author would call it."""

import marshal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from . import statements
from .harness import python as harness
from .process import Keeper


class Source(NamedTuple):
    # As the user gave it.
    name: str
    path: Path
    text: str


class Language(NamedTuple):
    suffixes: tuple[str, ...]
    # Gives the arguments that start its harness.
    build: Callable[[Source, Keeper], list[str]]
    # The line to paste. `rows` are quoted, with commas between them.
    paste: str


def _build_python(source: Source, keeper: Keeper) -> list[str]:
    stored = keeper.new_folder() / "file"
    steps = statements.compiled(source.text, str(source.path), source.name)
    stored.write_bytes(marshal.dumps({"path": str(source.path), "steps": steps}))
    return [sys.executable, harness.__file__, str(stored)]


PYTHON = Language((".py",), _build_python, "assert {callee}({m}, {n}, [{rows}]) == {answer}")


def language_of(path: Path) -> Language:
    return PYTHON
