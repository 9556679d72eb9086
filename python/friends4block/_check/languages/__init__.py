"""How a file in each language is read, built and started. Each folder here is one language."""

from ..model import CannotRun, SourceFile
from ..sentences import Refusal
from .cpp import CPP
from .java import JAVA
from .js import JAVASCRIPT
from .language import Language
from .python import PYTHON

LANGUAGES: list[Language] = [PYTHON, JAVA, CPP, JAVASCRIPT]
SUFFIXES = {suffix for language in LANGUAGES for suffix in language.suffixes}
# A file in one of these is told to use `--command`, and is not taken for Python.
OTHER_LANGUAGES = {
    ".c": "C",
    ".cs": "C#",
    ".cts": "TypeScript",
    ".dart": "Dart",
    ".go": "Go",
    ".kt": "Kotlin",
    ".kts": "Kotlin",
    ".mts": "TypeScript",
    ".php": "PHP",
    ".rb": "Ruby",
    ".rs": "Rust",
    ".scala": "Scala",
    ".swift": "Swift",
    ".ts": "TypeScript",
    ".tsx": "TypeScript",
}


def language_with(suffix: str) -> Language | None:
    for language in LANGUAGES:
        if suffix in language.suffixes + language.header_suffixes:
            return language
    return None


def language_of(source: SourceFile) -> Language:
    if other := OTHER_LANGUAGES.get(source.suffix):
        raise CannotRun(Refusal.OTHER_LANGUAGE(name=source.name, language=other))
    return language_with(source.suffix) or PYTHON
