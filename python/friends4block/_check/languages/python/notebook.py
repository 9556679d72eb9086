"""The code cells of an `.ipynb` as one Python file, and a change to that file put back into it."""

import json
import re

from ...facts import Refusal
from ...outcome import CannotRun
from ..program import Cell, SourceFile
from .statements import syntax_error

# These run the rest of their cell as Python.
_RUNS_ITS_CELL = r"%%(time|capture|prun|writefile .*\.py)\b"
_MAGIC = re.compile(
    r"(?m)^([ \t]*)(?:(?:[\w, ]+= *)?(?:%+[a-z]|!(?!=))(?:.*\\\n)*.*"
    r"|pip3? install .*|\?+[\w.]+|[\w.]+\?+)$"
)


def code_cells(source: SourceFile) -> SourceFile:
    try:
        found = enumerate(json.loads(source.text)["cells"], 1)
        texts = {k: "".join(cell["source"]) for k, cell in found if cell["cell_type"] == "code"}
    except (ValueError, KeyError, TypeError, RecursionError):
        raise CannotRun(Refusal.NOT_A_NOTEBOOK(name=source.name)) from None
    cells, lines, refusal = list[Cell](), list[str](), None
    for number, text in texts.items():
        code = _without_magics(re.sub(r"\r\n?", "\n", text))
        fault = syntax_error(code)
        cells.append(Cell(number, len(lines), text, fault))
        if re.search(r"(?m)^\s*def solution\b", code):
            refusal = fault and (len(lines) + fault[0], fault[1])
        lines += ["" if fault else line for line in code.split("\n")]
    joined = source._replace(text="\n".join(lines), cells=tuple(cells))
    if refusal:  # an earlier definition is not the one that counts
        place, cause = joined.place(refusal[0]), refusal[1]
        raise CannotRun(Refusal.BROKEN_CELL(name=source.name, place=place, cause=cause))
    return joined


def _without_magics(code: str) -> str:
    """Every line stays where it was."""
    if code.lstrip().startswith("%%") and not re.match(_RUNS_ITS_CELL, code.lstrip()):
        return "\n" * code.count("\n")
    if not syntax_error(code):
        return code
    return _MAGIC.sub(lambda magic: f"{magic[1]}pass" + "\n" * magic[0].count("\n"), code)


def saved_with(source: SourceFile, changes: list[tuple[range, list[str]]]) -> str:
    """The notebook's JSON, in its own layout. Each change has lines of the joined code, from 0."""
    saved = source.saved
    for cell in source.cells:
        lines = cell.source.split("\n")
        for gone, added in changes[::-1]:
            if source.own_line(max(gone.stop, 1))[0] == cell.number:
                lines[gone.start - cell.start : gone.stop - cell.start] = added
        if (text := "\n".join(lines)) != cell.source:
            saved = _with_source(saved, cell.source, text)
    return saved


def _with_source(saved: str, old: str, new: str) -> str:
    for key in [*re.finditer(r'(?<!\\)"source"\s*:\s*(?=["[])', saved)][::-1]:
        value, end = json.JSONDecoder().raw_decode(saved, start := key.end())
        if "".join(map(str, value)) == old:
            raw = saved[start:end]
            items = [json.dumps(line, ensure_ascii=raw.isascii()) for line in new.splitlines(True)]
            first, last = (
                re.findall(r"(?s)^.(\s*).*?(\s*).$", raw)[0] if raw[0] == "[" else ("", "")
            )
            return f"{saved[:start]}[{first}{f',{first}'.join(items)}{last}]{saved[end:]}"
    return saved
