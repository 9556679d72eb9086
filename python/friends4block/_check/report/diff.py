"""A fix as a unified diff that `patch` applies to the file as it is saved."""

import difflib
import re

from ..._words import printable
from ..outcome import Fix

# With no more than this, `patch` still finds its place if the context is in another encoding.
_CONTEXT = 2


def _changes(fix: Fix) -> list[tuple[range, list[str]]]:
    """Each run of lines that goes, counted from 0, and the lines that take its place."""
    old, new = fix.before.split("\n"), fix.after.split("\n")
    steps = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [(range(a, b), new[c:d]) for kind, a, b, c, d in steps if kind != "equal"]


def lines_of(fix: Fix) -> tuple[int, ...]:
    """The first lines that it changes, or adds after."""
    rows = [row for gone, _ in _changes(fix) for row in gone or [max(0, gone.start - 1)]]
    return tuple(row + 1 for row in rows[:3])


def unified(fix: Fix) -> str:
    old = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", fix.saved)
    new, ending = old[:], "\r\n" if "\r\n" in fix.saved else "\n"
    for gone, added in reversed(_changes(fix)):
        mark = "\ufeff" if gone.start == 0 and fix.saved.startswith("\ufeff") else ""
        new[gone.start : gone.stop] = [
            mark * (k == 0) + line + ending for k, line in enumerate(added)
        ]
    if not fix.saved.endswith("\n"):
        new = [line.rstrip("\r\n") + ending if line[-1:] != "\n" else line for line in new]
        new[-1] = new[-1].rstrip("\r\n")
    name = printable(fix.name) + "\t"
    lines = difflib.unified_diff(old, new, name, name, n=_CONTEXT)
    return "".join(
        line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def shown(fix: Fix) -> str:
    """The changed lines with their numbers, and the line above an addition."""
    old, rows = fix.before.split("\n"), list[tuple[str, object, str]]()
    for gone, added in _changes(fix):
        rows += [("-", k + 1, old[k]) for k in gone] or [(" ", gone.start, old[gone.start - 1])]
        rows += [("+", "", line) for line in added]
    texts = [text.expandtabs(4) for _, _, text in rows]
    margin = min(len(text) - len(text.lstrip()) for text in texts if text.strip())
    pairs = zip(rows, texts, strict=True)
    return "\n".join(
        f"{n:>4} {sign} {printable(text[margin:])}".rstrip() for (sign, n, _), text in pairs
    )
