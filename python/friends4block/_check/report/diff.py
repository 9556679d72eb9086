"""A fix as a unified diff that `patch` applies to the file as it is saved."""

import difflib
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..._support.words import printable
from ..languages.python.notebook import saved_with
from ..model import Fix, SourceFile
from ..sentences import Fact, Part
from .words import Speaker

# With no more than this, `patch` still finds its place if the context is in another encoding.
_CONTEXT = 2
_MOST_LINES = 3
_DEFINITION = re.compile(r"def (\w+)")
_MARK = "\ufeff"
_LINE_WITH_ITS_ENDING = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def _changes(before: str, after: str) -> list[tuple[range, list[str]]]:
    """Each run of lines that goes, counted from 0, and the lines that take its place."""
    old = re.split(r"\r?\n", before)
    new = re.split(r"\r?\n", after)
    steps = difflib.SequenceMatcher(None, old, new, autojunk=len(old) > 2000).get_opcodes()
    return [(range(a, b), new[c:d]) for kind, a, b, c, d in steps if kind != "equal"]


def lines_of(fix: Fix) -> list[int]:
    """The first lines that it changes, or adds after."""
    lines: list[int] = []
    for gone, _ in _changes(fix.source.text, fix.after):
        lines += [row + 1 for row in gone] or [max(1, gone.start)]
    return lines[:_MOST_LINES]


def unified(fix: Fix) -> str:
    saved = fix.source.saved
    changes = _changes(fix.source.text, fix.after)
    if fix.source.cells and not fix.source.is_a_notebook:
        return "".join(unified(one) for one in _for_each_cell(fix, changes))
    if fix.source.cells:
        changes = _changes(saved, saved_with(fix.source, changes).removeprefix(_MARK))
    old = _LINE_WITH_ITS_ENDING.findall(saved)
    name = printable(fix.source.name) + "\t"
    lines = difflib.unified_diff(old, _changed(saved, changes), name, name, n=_CONTEXT)
    return "".join(
        line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def _for_each_cell(fix: Fix, changes: list[tuple[range, list[str]]]) -> Iterator[Fix]:
    """The cells of a live notebook are in no file, so each is a text of its own."""
    for cell in fix.source.cells:
        lines = cell.source.split("\n")
        for gone, added in reversed(changes):
            if fix.source.own_line(max(gone.stop, 1))[0] == cell.number:
                lines[gone.start - cell.start : gone.stop - cell.start] = added
        source = SourceFile(f"In [{cell.number}]", fix.source.path, cell.source, cell.source)
        yield fix._replace(source=source, after="\n".join(lines))


def _changed(saved: str, changes: list[tuple[range, list[str]]]) -> list[str]:
    """The new lines, with the file's own endings and byte order mark."""
    lines: list[str] = _LINE_WITH_ITS_ENDING.findall(saved.removeprefix(_MARK))
    ending = "\r\n" if "\r\n" in saved else "\n"
    for gone, added in reversed(changes):
        lines[gone.start : gone.stop] = [line + ending for line in added]
    if not saved.endswith("\n"):
        lines = [line if line.endswith("\n") else line.rstrip("\r") + ending for line in lines]
        lines[-1] = lines[-1].rstrip("\r\n")
    if saved.startswith(_MARK):
        lines[0] = _MARK + lines[0]
    return lines


class _Row(NamedTuple):
    sign: str
    # 0 for a line that is added.
    number: int
    text: str


def shown(fix: Fix, say: Speaker) -> str:
    """The changed lines with their numbers, and the line above an addition."""
    rows = _rows(fix)
    margin = min(len(row.text) - len(row.text.lstrip()) for row in rows if row.text.strip())
    lines = []
    last_cell = 0
    for row in rows:
        cell, line = fix.source.own_line(row.number)
        if cell and cell != last_cell:
            lines.append(f"{say(_place(fix.source, row.number))}:")
            last_cell = cell
        lines.append(f"{line or '':>4} {row.sign} {printable(row.text[margin:])}".rstrip())
    return "\n".join(lines)


def _place(source: SourceFile, number: int) -> Fact:
    """With the function that the line is in."""
    lines = source.text.split("\n")[:number]
    unindented = next((line for line in reversed(lines) if line[:1].isalpha()), "")
    function = _DEFINITION.match(unindented)
    place = source.place(number)
    return Part.IN_FUNCTION(place=place, function=function[1]) if function else place


def _rows(fix: Fix) -> list[_Row]:
    old = fix.source.text.split("\n")
    rows = []
    for gone, added in _changes(fix.source.text, fix.after):
        if not gone:
            rows.append(_Row(" ", gone.start, old[gone.start - 1]))
        rows += [_Row("-", row + 1, old[row]) for row in gone]
        rows += [_Row("+", 0, line) for line in added]
    return [row._replace(text=row.text.expandtabs(4)) for row in rows]
