"""English or Korean: which one to write, and how to lay either out in a terminal."""

import os
import re
import textwrap
import unicodedata
from string import Formatter

from .windows import user_language
from .words import count, printable

LANGUAGES = ("en", "ko")


def chosen(lang: str | None) -> str:
    """`lang`, or else the first of the user's languages that we have, as gettext would find it."""
    if lang is None:
        settings = map(os.environ.get, ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"])
        wanted = next(filter(None, settings), None) or user_language()
        first = re.search(r"(?i)(?:^|:)(?:(ko|korean)|en|english|c|posix)(?![a-z])", wanted)
        return "ko" if first and first[1] else "en"
    if lang not in LANGUAGES:
        raise ValueError(f"lang is {lang!r}; pass 'en', 'ko', or None to follow your locale")
    return lang


class Filler(Formatter):
    """`{rounds:round}` gives "1 round" or "2 rounds". No value can act on a terminal."""

    def format_field(self, value: object, spec: str) -> str:
        if isinstance(value, int) and len(spec) > 1:
            return count(value, spec)
        return printable(format(value, spec))


def width(text: str) -> int:
    """In a terminal, Hangul takes two columns."""
    letters = (c for c in unicodedata.normalize("NFC", text) if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in letters)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def wrapped(text: str, columns: int) -> list[str]:
    # textwrap counts characters, so each wide one is given a second for the time being.
    doubled = "".join(letter + "\0" * (width(letter) - 1) for letter in text)
    lines = textwrap.wrap(doubled, max(1, columns), break_long_words=False, break_on_hyphens=False)
    return [line.replace("\0", "") for line in lines]
