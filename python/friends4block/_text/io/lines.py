"""The lines of a text, numbered, with only a few of them in memory."""

from __future__ import annotations

from ..._core import Board, BoardError
from .. import refuse_too_much

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

PIECE = 1 << 16
MAX_LINE = 1 << 27
MAX_GAP = 1_000_000
UNICODE_ENDINGS = "\x85\u2028\u2029"
_SELECTORS = [chr(code) for code in range(0xFE00, 0xFE10)]

# The line that a case starts on, its board, its stated answer, its id, and what was submitted.
Found = tuple[int, Board, int | None, object, object]


class NotText(Exception):
    """The next piece cannot be decoded. The message goes on from the name of a line."""


def composed(text: str) -> str:
    """With each block as one code point, where Unicode has one: in NFC, and with no selectors."""
    if text.isascii():
        return text
    from unicodedata import normalize

    for selector in _SELECTORS:
        text = text.replace(selector, "")
    return normalize("NFC", text)


def is_comment(line: str) -> bool:
    return line.startswith(("#", "//", "```"))


def error_at(line: int, cause: str) -> BoardError:
    return BoardError(f"line {line}: {cause}")


class Lines:
    def __init__(self, pieces: Iterable[str], number: int = 1, as_written: bool = False) -> None:
        """A log is read `as_written`, so that its ids and its line numbers stay as they are."""
        # The number of the next line.
        self.number = number
        self._batches = _split(pieces, number, list if as_written else _cleaned)
        self._ready: list[str] = []
        self._first = number

    def peek(self, count: int) -> list[str]:
        """The next lines, without their endings. There are fewer only at the end of the text."""
        start = self.number - self._first
        if start + count > len(self._ready):
            del self._ready[:start]
            self._first, start = self.number, 0
            while len(self._ready) < count and (batch := next(self._batches, None)):
                self._ready += batch
        return self._ready[start : start + count]

    def ahead(self, offset: int) -> str | None:
        """The line that many after the next, or None past the end."""
        if self.number - self._first + offset >= len(self._ready):
            self.peek(offset + 1)
        index = self.number - self._first + offset
        return self._ready[index] if index < len(self._ready) else None

    def head(self, size: int) -> tuple[str, bool]:
        """About that many characters of what is to come, and whether that is all."""
        count = 1
        while len(lines := self.peek(count)) == count and sum(map(len, lines)) + count < size:
            count *= 2
        return "\n".join(lines)[: 2 * size], len(lines) < count

    def skip(self) -> None:
        self.number += 1

    def error(self, cause: str) -> BoardError:
        return error_at(self.number, cause)


def _with_plain_endings(line: str) -> str:
    """Unicode's own line endings count too, except in the strings of a line of JSON."""
    import re

    strings = r'("[^"\\]*(?:\\.[^"\\]*)*"?)|' if re.match(r'\[? *\{ *"', line) else "()"
    return re.sub(f"{strings}[{UNICODE_ENDINGS}]", lambda found: found[1] or "\n", line)


def _cleaned(batch: list[str]) -> list[str]:
    text = "\n".join(batch)
    if any(ending in text for ending in UNICODE_ENDINGS):
        text = "\n".join(map(_with_plain_endings, batch))
    return [*map(composed, text.split("\n"))]


def _split(
    pieces: Iterable[str], number: int, clean: Callable[[list[str]], list[str]]
) -> Iterator[list[str]]:
    unfinished: list[str] = []
    length, size, held = 0, 0, ""
    try:
        for piece in pieces:
            text, held = held + (piece if size else piece.removeprefix("\ufeff")), ""
            if "\r" in text:
                # A line feed may follow. Python's `csv` doubles the return, if misused on Windows.
                held = text[-2:][len(text[-2:].rstrip("\r")) :]
                text = text.removesuffix(held).replace("\r\r\n", "\n").replace("\r\n", "\n")
                text = text.replace("\r", "\n")
            if "\0" in text:
                number += text.count("\n", 0, text.index("\0"))
                raise NotText("holds a NUL character, so this is binary data and not text")
            batch = text.split("\n")
            size, length = size + len(piece), length + len(batch[0])
            refuse_too_much(size, number)
            if length > MAX_LINE:
                raise NotText(f"is longer than {MAX_LINE:,} characters, which is the limit")
            unfinished.append(batch[0])
            if len(batch) > 1:
                batch[0], unfinished = "".join(unfinished), [batch.pop()]
                batch = batch if text.isascii() and batch[0].isascii() else clean(batch)
                number, length = number + len(batch), len(unfinished[0])
                yield batch
    except NotText as cause:
        number += len(held)
        raise BoardError(f"line {number} {cause}") from None
    if length:
        last = "".join(unfinished)
        yield [last] if last.isascii() else clean([last.rstrip(UNICODE_ENDINGS)])
