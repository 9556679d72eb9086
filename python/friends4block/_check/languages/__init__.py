"""How a file in each language is built and started. Each folder here holds all of one language."""

import os
from codecs import BOM_UTF8
from pathlib import Path

from ..._text.io.decode import decode
from ..facts import Fact, Refusal
from ..outcome import CannotRun
from .cpp import CPP
from .java import JAVA
from .js import JAVASCRIPT
from .program import Language, SourceFile
from .python import PYTHON

LANGUAGES = [PYTHON, JAVA, CPP, JAVASCRIPT]
_MAX_FILE = 1 << 24
OTHER_LANGUAGES = {".swift": "Swift", ".kt": "Kotlin", ".kts": "Kotlin", ".c": "C", ".cs": "C#"}
OTHER_LANGUAGES |= {".go": "Go", ".rb": "Ruby", ".rs": "Rust", ".scala": "Scala"}


def language_of(source: SourceFile) -> Language:
    if other := OTHER_LANGUAGES.get(source.suffix):
        raise CannotRun(Refusal.OTHER_LANGUAGE(name=source.name, language=other))
    return next((one for one in LANGUAGES if source.suffix in one.suffixes), PYTHON)


def read_source(given: str | os.PathLike[str]) -> SourceFile:
    name, path = os.fspath(given), Path(os.path.abspath(given))
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise CannotRun(Refusal.NOT_A_FILE(name=name))
    if path.suffix == ".ipynb":
        raise CannotRun(Refusal.NOTEBOOK(name=name))
    with open(given, "rb") as file:
        if os.fstat(file.fileno()).st_size > _MAX_FILE:
            raise CannotRun(Refusal.TOO_LARGE(name=name))
        mark = "\ufeff" if file.peek(3).startswith(BOM_UTF8) else ""
        saved = "".join(decode(file, "replace"))
    return SourceFile(name, path, saved.replace("\r\n", "\n").replace("\r", "\n"), mark + saved)


def unreadable(name: str, error: OSError) -> Fact:
    kind = Refusal.MISSING if isinstance(error, FileNotFoundError) else Refusal.UNREADABLE
    return kind(name=name, cause=str(error.strerror or error))
