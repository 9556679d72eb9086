"""Turns a file's bytes into text, a piece at a time."""

from __future__ import annotations

import codecs
import os

from .._core import BoardError
from .lines import MAX_SIZE, PIECE, TOO_LARGE, NotText

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_ADVICE = "is not UTF-8, UTF-16 or CP949 text; save it as UTF-8"


def decode(file: BinaryIO) -> Iterator[str]:
    """The first piece that is not plain ASCII settles the encoding."""
    if file.seekable() and os.fstat(file.fileno()).st_size > MAX_SIZE:
        raise BoardError(TOO_LARGE)
    encoding, decoder, first, last = "", None, True, False
    while not last:
        data = file.read(PIECE)
        last = len(data) < PIECE
        if not last:
            data += file.readline(PIECE)
        encoding = encoding or (_announced(data) if first else "") or _inferred(data, last)
        first = False
        if not encoding:
            yield data.decode()
            continue
        decoder = decoder or codecs.getincrementaldecoder(encoding)()
        try:
            text = decoder.decode(data, last)
        except UnicodeDecodeError as error:
            yield error.object[: error.start].decode(encoding, "ignore")
            raise NotText(_ADVICE) from None
        yield from _korean(text) if encoding == "cp949" else [text]


def _announced(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each ASCII character.
    for encoding, high, low in ("utf-16-le", 1, 0), ("utf-16-be", 0, 1):
        if start[high::2].count(0) > len(start) // 4 and 0 not in start[low:4:2]:
            return encoding
    return ""


def _inferred(data: bytes, last: bool) -> str:
    if data.isascii():
        return ""
    try:
        codecs.utf_8_decode(data, "strict", last)
    except UnicodeDecodeError:
        return "cp949"
    return "utf-8"


def _korean(text: str) -> Iterator[str]:
    """Western text can pass for CP949, with two cells in one character.

    Its accented letters then come out as Hanja, and its no-break spaces as rare syllables, so
    those are believed only in comments.
    """
    for line in text.splitlines(keepends=True):
        if not line.isascii():
            leads = {char.encode("cp949")[0] for char in line.partition("#")[0].partition("//")[0]}
            if any(lead == 0xA0 or lead >= 0xCA for lead in leads):
                raise NotText(_ADVICE)
        yield line
