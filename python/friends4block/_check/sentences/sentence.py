"""A sentence in both languages, and a sentence with its values."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Sentence(NamedTuple):
    """Both texts have the same fields. `{boards:board}` gives "1 board" or "2 boards"."""

    english: str
    korean: str

    def __call__(self, **values: object) -> Fact:
        return Fact(self, values)


class Fact(NamedTuple):
    """Something to say. A report puts it into the reader's language."""

    sentence: Sentence
    # Numbers, the user's own text, a list of lines of that, or other facts.
    values: Mapping[str, object]
