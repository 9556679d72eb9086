"""The one tokenizer: a line as words, quoted strings and punctuation."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..._support.words import excerpt
from ..found import error_at
from ..lines import composed

WORD = "word"
STRING = "string"
END = "end"

# White space, and the characters of no width that web pages leave behind.
SPACE = (
    " \t\f\v\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u202f\u205f\u3000\u200b\u2060\ufeff"
)
MARKS = "[]{}(),;:=|"
QUOTES = "\"'“”‘’"

# Repeats are bounded, above what any row needs, as each one costs the matcher memory.
_TOKEN = re.compile(
    rf"""
    (?P<space>  [{SPACE}`]+ | \\(?=[][]|$) | /\*.*?\*/ )    # with Markdown's backticks and escapes
  | (?P<comment> (?<![^{SPACE}\])}}]) \# | (?<=["'],) \# | (?<![^{SPACE}\])}},;]) // )
  | (?P<string> "[^"\\]*(?:\\.[^"\\]*){{0,200100}}" | '[^'\\]*(?:\\.[^'\\]*){{0,200100}}'
              | [“”][^“”"]*[“”"] | [‘’][^‘’']*[‘’'] )
  | (?P<word>   (?!/\*) (?:[^{SPACE}{re.escape(MARKS)}{QUOTES}`\\]+ | ::){{1,100}} )
  | (?P<mark>   == | [{re.escape(MARKS)}] )
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "/": "/", '"': '"', "'": "'"}
_ARITHMETIC = re.compile(r"[\s(]*\d[\d\s()+*/%-]*([#,;\]}].*)?")
_ENDS_IN_A_NUMBER = re.compile(r"[=:\]].*\d\s*$")
_STARTS_WITH_WORDS = re.compile(r"[^#,]*\w\s+\w")
_INTEGER = re.compile(r"-?[0-9]{1,40}")


class Token(NamedTuple):
    # WORD, STRING, END, or the punctuation itself.
    kind: str
    text: str
    line: int
    # Whether it touches the token before it, as the bracket of `String[]` does.
    glued: bool = False


def tokens(text: str, line: int) -> Iterator[Token]:
    position = 0
    glued = False
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None:
            is_open = text[position] in QUOTES + "/"
            cause = "is not closed on its line" if is_open else "cannot be read"
            raise error_at(line, f"{excerpt(text[position : position + 50])} {cause}")
        kind = match.lastgroup
        found = match[0]
        position = match.end()
        if kind == "comment" and divides(text, match.start()):
            raise error_at(line, "this '//' could divide or start a comment; write the number out")
        if kind == "comment":
            return
        if kind == STRING:
            yield Token(STRING, _unescape(found[1:-1], line), line, glued)
        elif kind != "space":
            yield Token(WORD if kind == WORD else found, found, line, glued)
        glued = kind != "space"


def divides(line: str, at: int) -> bool:
    """Whether a `//` there is between numbers in code, or is in one of Python's `assert`s."""
    if not (line.startswith("//", at) and _ENDS_IN_A_NUMBER.search(line, max(0, at - 99), at)):
        return False
    is_python = line.lstrip().startswith("assert ") and not _STARTS_WITH_WORDS.match(
        line, at, at + 200
    )
    return bool(is_python or _ARITHMETIC.fullmatch(line, at + len("//")))


def is_integer(text: str) -> bool:
    return _INTEGER.fullmatch(text) is not None


def _unescape(text: str, line: int) -> str:
    def character(match: re.Match[str]) -> str:
        if len(match[1]) > 1:
            return chr(int(match[1][1:], 16))
        if match[1] not in _ESCAPED:
            raise error_at(line, f"{excerpt(match[0])} is no escape that we know")
        return _ESCAPED[match[1]]

    if "\\" not in text:
        return text
    # JSON writes an emoji as two surrogates, which a trip through UTF-16 joins.
    halves = _ESCAPE.sub(character, text).encode("utf-16-le", "surrogatepass")
    return composed(halves.decode("utf-16-le", "surrogatepass"))
