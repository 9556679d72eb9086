"""A solution that is ready to start."""

from collections.abc import Callable, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from ..model import SourceFile
from ..sentences import Fact, Part
from .language import Language

# A list of arguments, a shell command, or a function to run in a fork.
Start = list[str] | str | Callable[[], None]


class Program(NamedTuple):
    name: str
    language: Language
    # Starts a process that serves many boards. A program that reads its input may have none.
    harness: Start | None = None
    # Starts a program that reads one board and prints the answer. A function has none.
    whole: Start | None = None
    env: Mapping[str, str] = {}
    # Texts that go into each private copy of the author's folder.
    texts: Mapping[PurePosixPath, str] = {}
    # What the user calls the solution by. It is empty for a function that has no name.
    callee: str = "solution"
    source: SourceFile | None = None
    function: Callable[[int, int, list[str]], object] | None = None

    @property
    def reads_input(self) -> bool:
        return self.whole is not None

    @property
    def is_command(self) -> bool:
        return isinstance(self.whole, str)

    def line(self, number: int) -> str:
        return self.source.line(number) if self.source else ""

    def place(self, number: int) -> Fact:
        return self.source.place(number) if self.source else Part.PLACE(line=number)
