"""Reads one file of code."""

import os
from codecs import BOM_UTF8
from pathlib import Path, PurePosixPath

from ..._core import Decoder
from ..model import CannotRun, SourceFile
from ..sentences import Fact, Refusal
from .python.notebook import code_cells

_MOST_BYTES = 16 << 20
# In UTF-32, or UTF-16 with no byte order mark, a NUL stands among so many.
_FIRST_CHARACTERS = 200


def read_code(file: str | os.PathLike[str], path: PurePosixPath, name: str) -> SourceFile:
    """`path` is its place in its author's folder, and `name` is what messages call it."""
    if os.path.exists(file) and not (os.path.isfile(file) or os.path.isdir(file)):
        raise CannotRun(Refusal.NOT_A_FILE(name=name))
    with open(file, "rb") as opened:
        if Path(file).stat().st_size > _MOST_BYTES:
            raise CannotRun(Refusal.TOO_LARGE(name=name))
        data = opened.read()
    has_mark = data.startswith(BOM_UTF8)
    saved = Decoder().decode(data, is_last=True)
    if "\0" in saved[:_FIRST_CHARACTERS]:
        raise CannotRun(Refusal.NOT_TEXT(name=name))
    text = saved.replace("\r\n", "\n").replace("\r", "\n")
    source = SourceFile(name, path, text, "\ufeff" + saved if has_mark else saved)
    return code_cells(source) if source.suffix == ".ipynb" else source


def unreadable(name: str, error: OSError) -> Fact:
    if isinstance(error, FileNotFoundError):
        return Refusal.MISSING(name=name)
    return Refusal.UNREADABLE(name=name, cause=str(error.strerror or error))
