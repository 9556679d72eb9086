"""What a language declares, and what the later layers know of a solution."""

import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..facts import Fact, Kind, Part, Refusal
from ..outcome import CannotRun, Outcome
from .syntax import Patch, Syntax

# A list of arguments, a shell command, or a function to run in a fork.
Start = list[str] | str | Callable[[], None]


class Cell(NamedTuple):
    # Its place among all the cells of its notebook, from 1.
    number: int
    # The lines of joined code before it.
    start: int
    source: str
    # The line and the error for which it is left out.
    fault: tuple[int, str] | None = None


class SourceFile(NamedTuple):
    # As the user gave it.
    name: str
    path: Path
    text: str
    # With its own line endings and byte order mark, where `text` has LF and none.
    saved: str
    # The one of its language's `dialects` that it is built as.
    dialect: str = ""
    # Whether it is a program that reads the judge format and prints the answer.
    reads_input: bool = False
    # Of a notebook, whose code cells are joined in `text`.
    cells: tuple[Cell, ...] = ()
    # The lines of the statements that were seen to fail as it loaded.
    skipped: tuple[int, ...] = ()
    # Where it runs, if not where we do.
    working_folder: Path | None = None

    @property
    def suffix(self) -> str:
        return suffix_of(self.path.name)

    def own_line(self, number: int) -> tuple[int, int]:
        """The cell that a line of `text` is in, or 0, and the number that the user sees by it."""
        found = ((c.number, number - c.start) for c in self.cells[::-1] if c.start < number)
        return next(found, (0, number))

    def place(self, number: int) -> Fact:
        cell, line = self.own_line(number)
        return Part.PLACE_IN_CELL(cell=cell, line=line) if cell else Part.PLACE(line=line)

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number])[:200]


class Build(NamedTuple):
    """The arguments that start a harness, and those of a compiler that must run first.

    The compiler runs in the build's folder and is given relative names. So its messages hold no
    path in the system's code page, only the UTF-8 of the source.
    """

    start: list[str]
    compiler: list[str] | None = None
    # The copy of the file that the compiler's messages name.
    copy: str = ""
    # Without one, `start` is the program itself.
    has_harness: bool = True


# Writes what a harness needs into an empty folder.
Prepare = Callable[[SourceFile, Path], Build]


class Sanitizer(NamedTuple):
    """A slower build. `read` finds each line in its messages, with its function."""

    prepare: Prepare
    read: Callable[[str], list[tuple[int, str]]]
    # How the user makes such a build, with this compiler's sanitizers and without them.
    options: str
    plainer_options: str


class Kept(NamedTuple):
    """A variable that outlives a call, and a statement that gives it its first value again."""

    name: str
    line: int
    reset: str
    # What the file needs for that statement to work.
    patches: tuple[Patch, ...] = ()


class State(NamedTuple):
    kept: Callable[[SourceFile], Iterable[Kept]]
    # A new `solution` that makes `resets`, and then calls the file's own, now `solution_`.
    caller: str
    # One of those. Bit k of `n // 100` says whether to reset variable k.
    reset: str = "if ((n_ / 100 & {bit}) != 0) {{ {reset}; }}"
    # The byte at which the caller goes.
    place: Callable[[SourceFile], int] = lambda source: len(source.text.encode(errors="replace"))


class Bundling(NamedTuple):
    """How many variants of a file become one solution, so that they are built and started once.

    That solution calls variant `n // 100` with `n % 100`. Each turn of a variant's loops uses
    fuel, so an endless one ends soon, and at the same point on any machine. A bundle of programs
    is a program, and is given `m` and that `n` apart from its input.
    """

    # The file with its demo code blanked out, and every other byte in place.
    essence: Callable[[SourceFile], str]
    # The statement that uses fuel.
    tick: str
    # Takes the program and each variant's text. That follows the name `friends4block_N`.
    join: "Callable[[Program, dict[int, str]], str]"
    is_compiled: bool = False
    # If a bundle is not built as any other file is.
    prepare: Prepare | None = None


# An expression in each of the languages, for the turns that a board of `m` by `n` is allowed.
FUEL = "30000 + 10 * m * n * m * n"


class Language(NamedTuple):
    suffixes: tuple[str, ...]
    syntax: Syntax
    bundling: Bundling
    state: State
    prepare: Prepare
    # A pattern for code that reads standard input.
    input_words: str
    # The line to paste, in which `rows` are quoted and have commas between them, and where it goes.
    paste: str
    paste_where: Kind = Part.PASTE_BELOW
    env: Mapping[str, str] = {}
    # A file is built as the first of these in which it compiles.
    dialects: tuple[str, ...] = ("",)
    # Compiles the file with no code of ours, so that every error is the user's.
    alone: Prepare | None = None
    # A plainer reason than the messages about a file that compiles alone, if there is one.
    refusal: Callable[[SourceFile, str], Fact | None] = lambda source, messages: None
    # The crashes by which our own checks stop a solution.
    traps: tuple[object, ...] = ()
    # Parts what a solution printed from the undefined behaviour that its runtime reported.
    own_prints: Callable[[str], tuple[str, Fact | None]] = lambda text: (text, None)
    note: Callable[[SourceFile, Outcome], Fact | None] = lambda source, outcome: None
    sanitizer: Sanitizer | None = None
    can_trace: bool = False


class Program(NamedTuple):
    name: str
    start: Start
    language: Language
    # What the user calls the solution by. It is empty for a function that has no name.
    callee: str = "solution"
    source: SourceFile | None = None
    function: Callable[[int, int, list[str]], object] | None = None
    has_harness: bool = True

    @property
    def reads_input(self) -> bool:
        return self.source.reads_input if self.source else self.is_command

    @property
    def is_command(self) -> bool:
        return isinstance(self.start, str)

    def line(self, number: int) -> str:
        return self.source.line(number) if self.source else ""

    def place(self, number: int) -> Fact:
        return self.source.place(number) if self.source else Part.PLACE(line=number)


def suffix_of(name: str) -> str:
    """Notepad adds `.txt` to the name that was typed."""
    return Path(name.lower().removesuffix(".txt")).suffix


def written(path: Path, text: str) -> Path:
    path.write_bytes(text.encode(errors="replace"))
    return path


def tool(source: SourceFile, missing: Refusal, *names: str) -> str:
    """The first of these programs that is found in PATH."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return os.path.abspath(found)
    raise CannotRun(missing(name=source.name, tool=names[0]))
