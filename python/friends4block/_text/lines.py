"""The lines of a text, numbered, with only a few of them in memory."""

import io
import re
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from .._core import BoardError
from .file import refuse_too_much
from .found import error_at

MAX_LINE = 1 << 27
# The most lines in a row that may hold no board.
MAX_GAP = 1_000_000

_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f]")
_UNICODE_ENDING = re.compile("[\x85\u2028\u2029]")
_START_OF_A_JSON_OBJECT = re.compile(r'\[? *\{ *"')
_STRING_OR_UNICODE_ENDING = re.compile(rf'("[^"\\]*(?:\\.[^"\\]*)*"?)|{_UNICODE_ENDING.pattern}')
_LINE_WITH_ITS_ENDING = re.compile(r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+")
_NUL = (
    "holds a NUL character, so this is binary data, UTF-32, or UTF-16 with no byte order mark; "
    "if it is text, save it as UTF-8"
)


def composed(text: str) -> str:
    """With each block as one code point, where Unicode has one: in NFC, and with no selectors."""
    return text if text.isascii() else normalize("NFC", _VARIATION_SELECTOR.sub("", text))


def is_comment(line: str) -> bool:
    return line.startswith(("#", "//", "```"))


class Lines:
    """Without their endings, and with each block composed."""

    _ENDING = "\n"

    def __init__(self, pieces: Iterable[str], number: int = 1) -> None:
        # The number of the next line.
        self.number = number
        self._pieces = iter(pieces)
        # The lines that have been split off, and the number of the first.
        self._ready: list[str] = []
        self._first_ready = number
        # The start of the line after those.
        self._unfinished: list[str] = []
        self._is_at_the_start = number == 1

    def peek(self, count: int) -> list[str]:
        """The next lines. There are fewer only at the end of the text."""
        start = self.number - self._first_ready
        if start + count > len(self._ready):
            del self._ready[:start]
            self._first_ready = self.number
            start = 0
            while len(self._ready) < count and self._read_a_piece():
                pass
        return self._ready[start : start + count]

    def ahead(self, offset: int) -> str | None:
        """The line that many after the next, or None past the end."""
        if self.number - self._first_ready + offset >= len(self._ready):
            self.peek(offset + 1)
        index = self.number - self._first_ready + offset
        return self._ready[index] if index < len(self._ready) else None

    def head(self, size: int) -> tuple[str, bool]:
        """About that many characters of what is to come, and whether that is all."""
        count = 1
        lines = self.peek(count)
        while len(lines) == count and sum(map(len, lines)) + count < size:
            count *= 2
            lines = self.peek(count)
        return "\n".join(lines)[: 2 * size], len(lines) < count

    def skip(self, count: int = 1) -> None:
        self.number += count

    def error(self, cause: str) -> BoardError:
        return error_at(self.number, cause)

    def rest(self) -> Iterator[str]:
        """All that has not been taken, in pieces, for another reader to go on with."""
        if ready := self._ready[self.number - self._first_ready :]:
            yield self._ENDING.join(ready) + self._ENDING
        yield from self._unfinished
        yield from self._pieces

    def _read_a_piece(self) -> bool:
        """Says whether there was any more."""
        piece = next(self._pieces, None)
        if piece is None:
            last = "".join(self._unfinished)
            self._unfinished = []
            self._ready += self._split(last) if last else []
            return bool(last)
        if self._is_at_the_start and piece:
            piece = piece.removeprefix("\ufeff")
            self._is_at_the_start = False
        # A line feed may yet follow the last return.
        end = max(piece.rfind("\n"), piece.rstrip("\r").rfind("\r")) + 1
        self._refuse_a_long_line(piece)
        if end:
            whole_lines = "".join([*self._unfinished, piece[:end]])
            self._unfinished = []
            self._ready += self._split(whole_lines)
        self._unfinished.append(piece[end:])
        refuse_too_much(lines=self._first_ready + len(self._ready) - 1)
        return True

    def _refuse_a_long_line(self, piece: str) -> None:
        start = piece.partition("\n")[0].partition("\r")[0]
        if sum(map(len, self._unfinished)) + len(start) > MAX_LINE:
            line = self._first_ready + len(self._ready)
            cause = f"is longer than {MAX_LINE:,} characters, which is the limit"
            raise BoardError(f"line {line} {cause}")

    def _split(self, text: str) -> list[str]:
        if "\r" in text:
            # Python's `csv` doubles the return, if it is misused on Windows.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        if "\0" in text:
            line = self._first_ready + len(self._ready) + text.count("\n", 0, text.index("\0"))
            raise BoardError(f"line {line} {_NUL}")
        if not text.isascii() and _UNICODE_ENDING.search(text):
            text = "\n".join(map(_with_plain_endings, text.split("\n")))
        lines = text.removesuffix("\n").split("\n")
        return lines if text.isascii() else list(map(composed, lines))


class LinesAsWritten(Lines):
    """With their endings, and with nothing changed: a log's other fields may hold anything."""

    _ENDING = ""

    def _split(self, text: str) -> list[str]:
        if "\r\r\n" in text:  # which is one ending, as it is for `Lines`
            return _LINE_WITH_ITS_ENDING.findall(text)
        if "\r" in text:
            return io.StringIO(text, newline="").readlines()
        *whole_lines, last = text.split("\n")
        lines = [line + "\n" for line in whole_lines]
        return [*lines, last] if last else lines


def _with_plain_endings(line: str) -> str:
    """Unicode's own line endings count too, except in the strings of a line of JSON."""
    if _START_OF_A_JSON_OBJECT.match(line):
        return _STRING_OR_UNICODE_ENDING.sub(lambda found: found[1] or "\n", line)
    return _UNICODE_ENDING.sub("\n", line)
