"""Turns the bytes of a file of boards into text."""

from collections.abc import Iterable, Iterator
from functools import cache

from .._core import Decoder

NOT_TEXT = "\ufffd"


def text_of_boards(pieces: Iterable[bytes]) -> Iterator[str]:
    """Bytes that make no character become `NOT_TEXT`, which no board may hold."""
    decoder = Decoder()
    for piece in pieces:
        text = decoder.decode(piece, False)
        yield text.translate(_western_pairs()) if decoder.is_cp949 and not text.isascii() else text
    yield decoder.decode(b"", True)


@cache
def _western_pairs() -> dict[int, str]:
    """Western text can pass for CP949, with two cells in one character.

    Its accented letters then come out as Hanja, and its no-break spaces as rare syllables.
    """
    first_bytes = [0xA0, *range(0xCA, 0xFE)]
    pairs = (bytes([first, second]) for first in first_bytes for second in range(0x41, 0xFF))
    letters = "".join(pair.decode("cp949", "ignore") for pair in pairs)
    return {ord(letter): NOT_TEXT for letter in letters if not letter.isascii()}
