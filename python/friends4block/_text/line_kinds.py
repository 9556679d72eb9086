"""Decides what each line is."""

import re
from enum import Enum, auto
from typing import NamedTuple

from .._core import MAX_SIDE
from .code.tokens import SPACE, is_integer
from .header import header_in, is_header
from .lines import Lines, is_comment
from .rows import bare
from .rows.titles import is_a_title

_HINT_FOR_EXCEL = re.compile(r'"?sep=.?"?')


class Kind(Enum):
    END = auto()
    BLANK = auto()
    COMMENT = auto()
    SIZE = auto()
    ROW = auto()
    CODE = auto()
    # With separators, so that the log reader takes over.
    HEADER_OF_A_LOG = auto()
    # With only spaces between its names.
    HEADER = auto()
    # The line under the header of a Markdown table.
    RULE = auto()


class Classified(NamedTuple):
    kind: Kind
    line: bare.RowLine


def classify_next(lines: Lines) -> Classified:
    text = lines.ahead(0)
    if text is None:
        return Classified(Kind.END, bare.RowLine(lines.number, []))
    kind: Kind
    fields: list[str] = []
    if header_in(text, lines.ahead(1) or ""):
        kind = Kind.HEADER_OF_A_LOG
    elif is_a_title(text, lines):
        kind = Kind.COMMENT
    else:
        kind, fields = _by_itself(text.strip(SPACE), lines.number)
    return Classified(kind, bare.RowLine(lines.number, fields, text))


def _by_itself(text: str, number: int) -> tuple[Kind, list[str]]:
    if is_comment(text):
        return Kind.COMMENT, text.replace(",", " ").split(maxsplit=MAX_SIDE)
    if not text or _HINT_FOR_EXCEL.fullmatch(text):
        return Kind.BLANK, []
    if "|" in text and "-" in text and not text.strip("|-: \t"):
        return Kind.RULE, []
    fields = None if text.startswith(("[", "{")) else bare.split(text, number)
    if fields is None:
        return Kind.CODE, []
    if len(fields) == 2 and all(map(is_integer, fields)):
        return Kind.SIZE, fields
    if is_header(fields):
        return Kind.HEADER, fields
    return Kind.ROW if fields else Kind.BLANK, fields
