"""The code cells of an `.ipynb` as one Python file, and a change to that file put back into it."""

import ast
import json
import posixpath
import re
from pathlib import PurePosixPath

from ...model import CannotRun, Cell, SourceFile
from ...sentences import Refusal
from . import tree

_CELL_MAGIC = re.compile(r"\s*%%(?P<name>\w*)(?P<arguments>.*)")
# These run the rest of their cell as Python, among the notebook's names.
_RUN_THEIR_CELL = {"time", "capture", "prun"}
_WRITE_THEIR_CELL = {"writefile", "file"}
_PROMPT = re.compile(r"(?m)^(>>>|\.\.\.|In \[\d+\]:| *\.\.\.:)( |$)")
_TIMED = re.compile(r"(\s*(?:[\w, ]+= *)?)%(?:time|prun)\s+(.*)")
_RUN = re.compile(r"""(\s*)%run\s+(?:-\w+\s+)*["']?([^"']+?\.(?:py|ipynb))\b.*""")
_CD = re.compile(r"""(\s*)%cd\s+(?:-q\s+)?["']?([^"']+?)["']?\s*""")
_OUTSIDE = re.compile(r"^[/~]|:|\.\.")
_OTHER_MAGIC = re.compile(r"(\s*)(([\w, ]+= *)?[%!].*|pip3? install .*|\?+[\w.]+|[\w.]+\?+)")
# The folder in which Colab runs a notebook.
_COLAB = "/content/"


def code_cells(source: SourceFile) -> SourceFile:
    cells = _typed_cells(source)
    written = _written_files(source, cells)
    joined = _joined(source, cells, runs_what_it_writes=False)._replace(helpers=written)
    if tree.defines_solution(joined.text):
        return joined
    # Such a notebook writes its solution to a file, to import it or to run it from the shell.
    if any(tree.defines_solution(file.text) for file in written):
        return _joined(source, cells, runs_what_it_writes=True)._replace(helpers=written)
    return joined


def _typed_cells(source: SourceFile) -> dict[int, str]:
    """The text of each code cell, by its number."""
    try:
        cells = enumerate(json.loads(source.text)["cells"], 1)
        return {k: "".join(cell["source"]) for k, cell in cells if cell["cell_type"] == "code"}
    except (ValueError, KeyError, TypeError, RecursionError):
        raise CannotRun(Refusal.NOT_A_NOTEBOOK(name=source.name)) from None


def _joined(source: SourceFile, typed: dict[int, str], runs_what_it_writes: bool) -> SourceFile:
    magics = _RUN_THEIR_CELL | _WRITE_THEIR_CELL if runs_what_it_writes else _RUN_THEIR_CELL
    cells: list[Cell] = []
    lines: list[str] = []
    last_with_a_solution = None
    for number, text in typed.items():
        code = _as_python(_with_line_feeds(text), magics)
        cell = Cell(number, len(lines), text, _syntax_error(code))
        cells.append(cell)
        if tree.DEFINITION_OF_SOLUTION.search(code):
            last_with_a_solution = cell
        lines += ["" if cell.fault else line for line in code.split("\n")]
    joined = source._replace(text="\n".join(lines), cells=tuple(cells))
    if last_with_a_solution and last_with_a_solution.fault:
        line, cause = last_with_a_solution.fault
        place = joined.place(last_with_a_solution.start + line)
        raise CannotRun(Refusal.NOT_PYTHON(name=source.name, place=place, cause=cause))
    return joined


def as_python(cell: str) -> str:
    return _as_python(_with_line_feeds(cell), _RUN_THEIR_CELL)


def _with_line_feeds(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _syntax_error(code: str) -> tuple[int, str] | None:
    return tree.syntax_error(code, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)


def _as_python(cell: str, running_magics: set[str]) -> str:
    """What IPython would run, less the shell's lines. Every line stays where it was."""
    while magic := _CELL_MAGIC.match(cell):
        if magic["name"] not in running_magics:
            return "\n" * cell.count("\n")
        cell = "\n" * magic[0].count("\n") + cell[magic.end() :]
    cell = _dedented(cell)
    if _PROMPT.match(cell.lstrip("\n")):
        cell = _PROMPT.sub("", cell)
    lines = cell.split("\n")
    # Within a string or brackets, a line may start with `%` or `!` and be no magic.
    while fault := _syntax_error("\n".join(lines)):
        if not _replace_magic(lines, min(fault[0], len(lines)) - 1):
            break
    return "\n".join(lines)


def _dedented(cell: str) -> str:
    """IPython takes the indentation of the first line off every line that has it."""
    indent = re.search(r"(?m)^([ \t]*)\S", cell)
    return re.sub(rf"(?m)^{indent[1]}", "", cell) if indent else cell


def _replace_magic(lines: list[str], row: int) -> bool:
    """Puts Python in place of the magic on that line, if it has one."""
    line = lines[row]
    if timed := _TIMED.fullmatch(line):
        lines[row] = timed[1] + timed[2]
    elif run := _RUN.fullmatch(line):
        lines[row] = f"{run[1]}{tree.RUN}({_own_path(run[2])!r})"
    elif (cd := _CD.fullmatch(line)) and not _OUTSIDE.search(_own_path(cd[2])):
        lines[row] = f"{cd[1]}{tree.CD}({_own_path(cd[2])!r})"
    elif other := _OTHER_MAGIC.fullmatch(line):
        lines[row] = f"{other[1]}pass"
        while line.endswith("\\") and row + 1 < len(lines):
            row += 1
            line = lines[row]
            lines[row] = ""
    else:
        return False
    return True


def _own_path(name: str) -> str:
    return posixpath.normpath(name.removeprefix(_COLAB).replace("\\", "/"))


def _written_files(source: SourceFile, cells: dict[int, str]) -> tuple[SourceFile, ...]:
    """What `%%writefile` leaves within the notebook's own folder."""
    texts: dict[str, str] = {}
    for cell in map(_with_line_feeds, cells.values()):
        magic = _CELL_MAGIC.match(cell)
        if not magic or magic["name"] not in _WRITE_THEIR_CELL:
            continue
        words = magic["arguments"].split()
        name = " ".join(word for word in words if not word.startswith("-")).strip("\"'")
        name = _own_path(name)
        if re.match(r"[./~]", name) or ":" in name:
            continue
        before = texts.get(name, "") if {"-a", "--append"} & set(words) else ""
        texts[name] = before + cell[magic.end() + 1 :].removesuffix("\n") + "\n"
    folder: PurePosixPath = source.path.parent
    return tuple(SourceFile(name, folder / name, text, text) for name, text in texts.items())


def saved_with(source: SourceFile, changes: list[tuple[range, list[str]]]) -> str:
    """The notebook's JSON, in its own layout. Each change has lines of the joined code, from 0."""
    saved = source.saved
    code = source.text.split("\n")
    for cell in source.cells:
        lines = cell.source.split("\n")
        for gone, added in reversed(changes):
            if source.own_line(max(gone.stop, 1))[0] != cell.number:
                continue
            # The typed line may start with an indentation or a magic that the code has lost.
            last = max(gone.stop - 1, cell.start)
            lost = lines[last - cell.start].rstrip("\r").removesuffix(code[last])
            lines[gone.start - cell.start : gone.stop - cell.start] = [lost + new for new in added]
        text = "\n".join(lines)
        if text != cell.source:
            saved = _with_source(saved, cell.source, text)
    return saved


def _with_source(saved: str, old: str, new: str) -> str:
    keys = list(re.finditer(r'(?<!\\)"source"\s*:\s*(?=["[])', saved))
    for key in reversed(keys):
        value, end = json.JSONDecoder().raw_decode(saved, key.end())
        if "".join(map(str, value)) == old:
            listed = _listed_like(saved[key.end() : end], new)
            return saved[: key.end()] + listed + saved[end:]
    return saved


def _listed_like(model: str, text: str) -> str:
    """The lines of a text as a JSON list, with the spaces and the escapes of `model`."""
    spaces = re.fullmatch(r"(?s)\[(\s*).*?(\s*)\]", model)
    before_each, after_all = spaces.groups() if spaces else ("", "")
    items = [json.dumps(line, ensure_ascii=model.isascii()) for line in text.splitlines(True)]
    return "[" + ",".join(before_each + item for item in items) + after_all + "]"
