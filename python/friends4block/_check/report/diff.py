"""A fix as a unified diff that `patch` applies to the file as it is saved."""

import difflib
import re

from ..._words import printable
from ..languages.python.notebook import saved_with
from ..model import Fix
from .words import Speaker

# With no more than this, `patch` still finds its place if the context is in another encoding.
_CONTEXT = 2


def _changes(before: str, after: str) -> list[tuple[range, list[str]]]:
    """Each run of lines that goes, counted from 0, and the lines that take its place."""
    old, new = re.split(r"\r?\n", before), re.split(r"\r?\n", after)
    steps = difflib.SequenceMatcher(None, old, new, autojunk=len(old) > 2000).get_opcodes()
    return [(range(a, b), new[c:d]) for kind, a, b, c, d in steps if kind != "equal"]


def lines_of(fix: Fix) -> list[int]:
    """The first lines that it changes, or adds after."""
    changes = _changes(fix.source.text, fix.after)
    return [row + 1 for gone, _ in changes for row in gone or [max(0, gone.start - 1)]][:3]


def unified(fix: Fix) -> str:
    saved, changes = fix.source.saved, _changes(fix.source.text, fix.after)
    if fix.source.cells:
        changes = _changes(saved, saved_with(fix.source, changes).removeprefix("\ufeff"))
    old = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", saved)
    new, ending = old[:], "\r\n" if "\r\n" in saved else "\n"
    for gone, added in reversed(changes):
        mark = "\ufeff" if gone.start == 0 and saved.startswith("\ufeff") else ""
        new[gone.start : gone.stop] = [
            mark * (k == 0) + line + ending for k, line in enumerate(added)
        ]
    if not saved.endswith("\n"):
        new = [line.rstrip("\r\n") + ending if line[-1:] != "\n" else line for line in new]
        new[-1] = new[-1].rstrip("\r\n")
    name = printable(fix.source.name) + "\t"
    lines = difflib.unified_diff(old, new, name, name, n=_CONTEXT)
    return "".join(
        line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def shown(fix: Fix, say: Speaker) -> str:
    """The changed lines with their numbers, and the line above an addition."""
    old, rows = fix.source.text.split("\n"), list[tuple[str, int, str]]()
    for gone, added in _changes(fix.source.text, fix.after):
        rows += [("-", k + 1, old[k]) for k in gone] or [(" ", gone.start, old[gone.start - 1])]
        rows += [("+", 0, line) for line in added]
    texts = [text.expandtabs(4) for _, _, text in rows]
    margin = min(len(text) - len(text.lstrip()) for text in texts if text.strip())
    lines, last_cell = [], 0
    for (sign, number, _), text in zip(rows, texts, strict=True):
        cell, line = fix.source.own_line(number)
        if cell and cell != last_cell:
            lines.append(f"{say(fix.source.place(number))}:")
            last_cell = cell
        lines.append(f"{line or '':>4} {sign} {printable(text[margin:])}".rstrip())
    return "\n".join(lines)
