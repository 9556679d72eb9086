"""A file of code, with the other files of its author."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..sentences import Fact, Part

# As a user gives it: a function, or the path of its file.
Solution = Callable[[int, int, list[str]], object] | str | os.PathLike[str]

# A report shows no more of a line than this.
_LONGEST_LINE = 200


class Cell(NamedTuple):
    """A code cell of a notebook."""

    # Its place among all the cells of its notebook, from 1.
    number: int
    # The lines of joined code before it.
    start: int
    # As it was typed, with its magics.
    source: str
    # The line and the error for which it is left out.
    fault: tuple[int, str] | None = None


class SourceFile(NamedTuple):
    # As the user gave it.
    name: str
    # Where it lies within its author's folder.
    path: PurePosixPath
    text: str
    # With its own line endings and byte order mark, where `text` has LF and none.
    saved: str
    # The files of code that it imports, directly or not, and those that a notebook writes.
    helpers: tuple[SourceFile, ...] = ()
    # For every other path within its author's folder, where that file really is.
    other_files: Mapping[PurePosixPath, Path] = {}
    # Whether it is a program that reads the judge format and prints the answer.
    reads_input: bool = False
    # The one of its language's `dialects` that it is built as.
    dialect: str = ""
    # Of a notebook, whose code cells are joined in `text`.
    cells: tuple[Cell, ...] = ()
    # The lines of the statements that were seen to fail as it loaded.
    skipped: tuple[int, ...] = ()

    @property
    def suffix(self) -> str:
        return suffix_of(self.path.name)

    @property
    def is_a_notebook(self) -> bool:
        return self.suffix == ".ipynb"

    @property
    def stem(self) -> str:
        """Its name without the suffix, and without the `.txt` that Notepad adds."""
        name = self.path.name
        return name[: name.lower().rindex(self.suffix)] if self.suffix else name

    def own_line(self, number: int) -> tuple[int, int]:
        """The cell that a line of `text` is in, or 0, and the number that the user sees by it."""
        for cell in reversed(self.cells):
            if cell.start < number:
                return cell.number, number - cell.start
        return 0, number

    def place(self, number: int) -> Fact:
        cell, line = self.own_line(number)
        if not cell:
            return Part.PLACE(line=line)
        # A file's cells are counted. A live notebook shows a number beside each that it has run.
        sentence = Part.PLACE_IN_CELL if self.is_a_notebook else Part.PLACE_IN_LIVE_CELL
        return sentence(cell=cell, line=line)

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1][:_LONGEST_LINE] if 0 < number <= len(lines) else ""


def suffix_of(name: str) -> str:
    """Notepad adds `.txt` to the name that was typed."""
    return Path(name.lower().removesuffix(".txt")).suffix
