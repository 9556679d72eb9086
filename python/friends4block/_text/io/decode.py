"""Turns the bytes of a file into text, a piece at a time: boards and source code alike."""

from __future__ import annotations

import codecs

from .lines import PIECE, NotText

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_NOT_TEXT = "is not UTF-8, UTF-16 or CP949 text; save it as UTF-8"


def decode(file: BinaryIO, errors: str = "strict") -> Iterator[str]:
    """The first piece that is not plain ASCII settles the encoding."""
    encoding, decoder, last = "", None, False
    while not last:
        data = file.read(PIECE)
        last = not data or (len(data) < PIECE and file.seekable())
        if not (last or data.endswith(b"\n")):
            data += file.readline(PIECE)
        if decoder is None and data.isascii() and 0 not in data:
            yield data.decode()
            continue
        encoding = encoding or _encoding(data, last)
        decoder = decoder or codecs.getincrementaldecoder(encoding)(errors)
        try:
            text = decoder.decode(data, last)
        except UnicodeDecodeError as error:
            yield error.object[: error.start].decode(error.encoding, "ignore")
            raise NotText(_NOT_TEXT) from None
        yield from _korean(text) if (encoding, errors) == ("cp949", "strict") else [text]


def _encoding(data: bytes, last: bool) -> str:
    from json import detect_encoding  # only now, as it imports `re`

    if (marked := detect_encoding(data)) in ("utf-8-sig", "utf-16", "utf-32"):
        return marked
    starts_in_ascii = data[:4].isascii() and 0 not in data[:4]
    if 4 * data.count(0) > len(data) and not starts_in_ascii:  # the zero halves of ASCII in UTF-16
        return detect_encoding(data[data.index(0) & ~1 :][:2])
    try:
        codecs.utf_8_decode(data, "strict", last)
    except UnicodeDecodeError:
        # A log in UTF-8 may have a character that was cut short.
        return min("utf-8", "cp949", key=lambda name: data.decode(name, "replace").count("\ufffd"))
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
                raise NotText(_NOT_TEXT)
        yield line
