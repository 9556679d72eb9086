"""What a language declares, and what the later layers know of a solution."""

import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..facts import Fact, Kind, Part, Refusal
from ..outcome import CannotRun, Outcome

# A list of arguments, a shell command, or a function to run in a fork.
Start = list[str] | str | Callable[[], None]


class SourceFile(NamedTuple):
    # As the user gave it.
    name: str
    path: Path
    text: str

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number])[:200]


class Build(NamedTuple):
    """The arguments that start a harness, and those of a compiler that must run first."""

    start: list[str]
    compiler: list[str] | None = None
    # The copy of the file that the compiler's messages name.
    copy: Path | None = None


# Writes what a harness needs into an empty folder.
Prepare = Callable[[SourceFile, Path], Build]


class Sanitizer(NamedTuple):
    """A slower build. `read` gives the cause in its messages, and each line with its function."""

    prepare: Prepare
    read: Callable[[str], tuple[str, list[tuple[int, str]]]]


class Language(NamedTuple):
    suffixes: tuple[str, ...]
    prepare: Prepare
    # The line to paste, in which `rows` are quoted and have commas between them, and where it goes.
    paste: str
    paste_where: Kind = Part.PASTE_BELOW
    env: Mapping[str, str] = {}
    # A plainer reason than the messages of a compiler that failed, if there is one.
    refusal: Callable[[SourceFile, str], Fact | None] = lambda source, messages: None
    # Parts what a solution printed from what its runtime said.
    own_prints: Callable[[str], tuple[str, Fact | None]] = lambda text: (text, None)
    note: Callable[[SourceFile, Outcome], Fact | None] = lambda source, outcome: None
    sanitizer: Sanitizer | None = None
    can_trace: bool = False


class Program(NamedTuple):
    name: str
    start: Start
    language: Language
    # The name that the solution is called by.
    callee: str = "solution"
    source: SourceFile | None = None

    @property
    def is_command(self) -> bool:
        return isinstance(self.start, str)

    def line(self, number: int) -> str:
        return self.source.line(number) if self.source else ""


def written(path: Path, text: str) -> Path:
    path.write_bytes(text.encode(errors="replace"))
    return path


def tool(source: SourceFile, missing: Refusal, *names: str) -> str:
    """The first of these programs that is on the path."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise CannotRun(missing(name=source.name, tool=names[0]))
