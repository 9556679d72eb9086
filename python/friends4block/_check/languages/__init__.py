"""How a file in each language is built and started. Each folder here holds all of one language."""

import os
import re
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
from .python.notebook import code_cells
from .syntax import blanking, may_take_a_board, patched, walk

LANGUAGES = [PYTHON, JAVA, CPP, JAVASCRIPT]
SUFFIXES = {suffix for language in LANGUAGES for suffix in language.suffixes}
_MAX_FILE = 1 << 24
OTHER_LANGUAGES = {".swift": "Swift", ".kt": "Kotlin", ".kts": "Kotlin", ".c": "C", ".cs": "C#"}
OTHER_LANGUAGES |= {".go": "Go", ".rb": "Ruby", ".rs": "Rust", ".scala": "Scala"}


def language_of(source: SourceFile) -> Language:
    if other := OTHER_LANGUAGES.get(source.suffix):
        raise CannotRun(Refusal.OTHER_LANGUAGE(name=source.name, language=other))
    return next((one for one in LANGUAGES if source.suffix in one.suffixes), PYTHON)


def read_source(given: str | os.PathLike[str], name: str = "") -> SourceFile:
    name, path = name or os.fspath(given), Path(os.path.abspath(given))
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise CannotRun(Refusal.NOT_A_FILE(name=name))
    with open(given, "rb") as file:
        if os.fstat(file.fileno()).st_size > _MAX_FILE:
            raise CannotRun(Refusal.TOO_LARGE(name=name))
        mark = "\ufeff" if file.peek(3).startswith(BOM_UTF8) else ""
        saved = "".join(decode(file, "replace"))
    source = SourceFile(name, path, saved.replace("\r\n", "\n").replace("\r", "\n"), mark + saved)
    if source.suffix == ".ipynb":
        return code_cells(source)
    return source._replace(reads_input=_is_a_program(source))


def _is_a_program(source: SourceFile) -> bool:
    """Whether it reads standard input, and has no `solution` that could be called instead."""
    language = language_of(source)
    if not re.search(language.input_words, source.text):
        return False
    nodes = [*walk(language.syntax.parse(source.text))]
    code = patched(source.text, (blanking(node) for node in nodes if "comment" in node.type))
    modules = re.findall(r"(?m)^from (\w+) import \*", code)
    beside = (source.path.with_name(f"{module}.py") for module in modules)
    if any(path.is_file() and b"solution" in path.read_bytes() for path in beside):
        return False
    names = (node for node in nodes if "identifier" in node.type and node.text == b"solution")
    return bool(re.search(language.input_words, code)) and not any(map(may_take_a_board, names))


def unreadable(name: str, error: OSError) -> Fact:
    kind = Refusal.MISSING if isinstance(error, FileNotFoundError) else Refusal.UNREADABLE
    return kind(name=name, cause=str(error.strerror or error))
