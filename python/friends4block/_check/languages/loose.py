"""A loose file shares its folder with anything at all. So its own files are those that it names."""

import os
import re
import sys
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from ..model import SourceFile, is_a_shortage, suffix_of
from . import language_of, language_with
from .folder import Folder, code_or_none, quoted_strings
from .reading import read_code

# A file in `project/src/week3` may use one in `project`.
_FOLDERS_ABOVE = 2
# No more files than this are taken from a folder that it names.
_MOST_FILES = 1000


def read_loose(
    file: str | os.PathLike[str], name: str, foreign: Collection[Path] = (), top: Path | None = None
) -> SourceFile:
    """Nothing in `foreign` can be its own, and nothing outside `top`."""
    real = Path(os.path.abspath(file))
    top = top or real.parents[min(_FOLDERS_ABOVE, len(real.parents) - 1)]
    source = read_code(file, _within(top, real), name)
    files = {source.path: real}
    pending = [source]
    while pending:
        for named in _named_by(pending.pop(), top, foreign):
            path = _within(top, named)
            if path in files:
                continue
            code = code_or_none(named, path) if language_with(suffix_of(path.name)) else None
            if code and _is_another_solution(code):
                continue
            files[path] = named
            if code:
                pending.append(code)
    return Folder(files).solution(source)


def _within(top: Path, file: Path) -> PurePosixPath:
    return PurePosixPath(*file.relative_to(top).parts)


def _is_another_solution(code: SourceFile) -> bool:
    """`import copy` does not mean a solution that happens to be called `copy.py`."""
    return code.stem in sys.stdlib_module_names and language_of(code).defines_solution(code)


def _named_by(source: SourceFile, top: Path, foreign: Collection[Path]) -> Iterator[Path]:
    own_folders = [top / folder for folder in source.path.parents]
    names = _names_in(source)
    for folder in own_folders:
        # Java finds a file in `resources` by its name alone.
        for entry in _listed(folder) + _listed(folder / "resources"):
            is_named = entry.name.casefold() in names or entry.stem.casefold() in names
            if is_named and entry not in foreign and entry not in own_folders:
                yield from _files_in(entry, foreign)
        # Only a file beside it can take the place of a standard module.
        names -= sys.stdlib_module_names


def _names_in(source: SourceFile) -> set[str]:
    names = set()
    for imported in language_of(source).imports(source):
        names.update(imported.split("."))
    for quoted in quoted_strings(source):
        names.update(re.split(r"[/\\]", quoted))
    return {name.casefold() for name in names}


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        if is_a_shortage(error):
            raise
        return []


def _files_in(entry: Path, foreign: Collection[Path]) -> list[Path]:
    if entry.name == "node_modules" or not os.path.isdir(entry):
        return [entry]
    walked = (Path(folder, name) for folder, _, names in os.walk(entry) for name in names)
    return [file for file in islice(walked, _MOST_FILES) if file not in foreign]
