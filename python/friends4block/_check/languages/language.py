"""What each language must be able to do."""

import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..._case import Case
from ..model import CannotRun, Outcome, SourceFile
from ..sentences import Fact, Part, Sentence
from .syntax import Patch, Syntax

# A build's folder has a private copy of the author's files under this name.
OWN_FILES = "own"
# How a harness tells a bundle which of its variants to run, and how many turns its loops may take.
VARIANT, FUEL = "FRIENDS4BLOCK_VARIANT", "FRIENDS4BLOCK_FUEL"


class Purpose(Enum):
    """What a file is built for. Most languages build all of these alike."""

    TESTING = auto()
    # Many variants, each of which runs only briefly.
    BUNDLE = auto()
    # A slower build that can tell the line of a crash.
    SANITIZING = auto()
    # With no code of ours, so that every error of the compiler is the user's.
    ERRORS = auto()


class Build(NamedTuple):
    """How a file is compiled and started. Each command is a list of arguments."""

    # Starts the harness. A program may have none.
    harness: list[str] | None
    # Starts a program as its author would. A function has none.
    whole: list[str] | None = None
    # It runs in the build's folder and is given relative names. So its messages hold no path in
    # the system's code page, only the UTF-8 of the source.
    compiler: list[str] | None = None
    # What the compiler's messages call the file.
    compiled_name: str = ""
    # Texts that go into each private copy of the author's folder.
    texts: Mapping[PurePosixPath, str] = {}
    env: Mapping[str, str] = {}


class Sanitizer(NamedTuple):
    """How the user sees undefined behaviour: with a compiler's sanitizers, and without them."""

    options: str
    plainer_options: str


class Kept(NamedTuple):
    """A variable that outlives a call, and a statement that gives it its first value again."""

    name: str
    line: int
    reset: str
    # What the file needs for that statement to work.
    patches: tuple[Patch, ...] = ()


class Language(ABC):
    name: str
    suffixes: tuple[str, ...]
    # Files that may be helpers, but never a solution.
    header_suffixes: tuple[str, ...] = ()
    syntax: Syntax
    # A file is built as the first of these in which it compiles.
    dialects: tuple[str, ...] = ("",)
    # The self-test builds and runs this solution, which answers 4.
    self_test: str
    # A program's runtime may take this long to start, which is not the program's own time.
    seconds_to_start = 0.0
    # Whether its harness can give fresh state without a new process.
    can_refresh = True
    can_trace = False
    # Whether a file that does not compile is compiled again for `Purpose.ERRORS`.
    compiles_for_errors = False
    sanitizer: Sanitizer | None = None
    # The crashes by which our own checks stop a solution.
    traps: tuple[object, ...] = ()

    # What a file is.

    @abstractmethod
    def defines_solution(self, source: SourceFile) -> bool:
        """Whether it defines a `solution` that may take m, n and a board."""

    def imports_solution(self, source: SourceFile) -> bool:
        """Whether it takes the name `solution` from another file."""
        return False

    @abstractmethod
    def reads_input(self, source: SourceFile) -> bool:
        """Whether any of its code reads standard input."""

    @abstractmethod
    def has_main(self, source: SourceFile) -> bool:
        """Whether running it does more than define things."""

    @abstractmethod
    def imports(self, source: SourceFile) -> set[str]:
        """The names that it may expect another of its author's files to provide."""

    @abstractmethod
    def provides(self, source: SourceFile) -> set[str]:
        """The names by which another file can import it."""

    @abstractmethod
    def effects(self, source: SourceFile) -> Iterable[tuple[SourceFile, int]]:
        """Each line of it or of its helpers that might write, delete or start something."""

    # How it is built.

    @abstractmethod
    def build(self, source: SourceFile, folder: Path, purpose: Purpose) -> Build:
        """Writes what the build needs into `folder`."""

    def refusal(self, source: SourceFile, messages: str) -> Fact | None:
        """A plainer reason than the compiler's messages, if there is one."""
        return None

    # What it says when it fails.

    def exception_in(self, source: SourceFile, messages: str) -> Outcome | None:
        """The exception that the runtime reports in these messages."""
        return None

    def own_prints(self, text: str) -> tuple[str, Fact | None]:
        """Parts what a solution printed from the undefined behaviour that its runtime reported."""
        return text, None

    def sanitizer_lines(self, messages: str) -> list[tuple[int, str]]:
        """Each line in a sanitizer's messages, with its function, innermost last."""
        return []

    def remark(self, source: SourceFile, outcome: Outcome) -> Fact | None:
        """What a learner of this language should know about such an outcome."""
        return None

    @abstractmethod
    def test_line(self, callee: str, case: Case) -> str:
        """A line to paste that tries a case. It is ASCII, which compiles in any encoding."""

    def recipe(self, has_main: bool, tests: list[str]) -> tuple[Sentence, str]:
        """Where to paste lines of `test_line`, and what to paste there."""
        return Part.PASTE_BELOW, "\n".join(tests)

    # How its state is reset.

    @abstractmethod
    def kept(self, source: SourceFile) -> Iterable[Kept]:
        """The variables that outlive a call."""

    @abstractmethod
    def resetting_solution(self, resets: list[str]) -> str:
        """A `solution` that makes reset k if bit k of the variant is set, and calls `solution_`."""

    def end_of_solution(self, source: SourceFile) -> int:
        """The byte at which that new `solution` can go."""
        return len(source.text.encode(errors="replace"))


def quoted_rows(case: Case) -> str:
    """As all four languages write them in a list. A failing board has only the letters A to Z."""
    return ", ".join(f'"{row}"' for row in case.board)


def write_text(path: Path, text: str) -> None:
    """In UTF-8, and with LF on every system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="replace"))


def tool(source: SourceFile, missing: Sentence, *names: str) -> str:
    """The first of these programs that is found in PATH."""
    for name in names:
        if found := shutil.which(name):
            return os.path.abspath(found)
    raise CannotRun(missing(name=source.name, tool=names[0]))
