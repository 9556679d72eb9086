"""Solves a file of cases as it comes: natively while that is possible, and then by the reader."""

from __future__ import annotations

import io
import sys

from .._core import solution, solve_listed, solve_run
from .._text import read, refuse_too_large, refuse_too_much

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from .._text.io.lines import Found, Lines

    # As `Found`, with the answer in place of the board.
    Solved = tuple[int, int, int | None, object, object]

# It stays in the cache while it is solved. A case that is longer goes to the reader.
CHUNK = 1 << 18


class Source(io.BytesIO):
    """What has been looked at and not taken, and then the rest of the file."""

    def __init__(self, file: io.BufferedReader) -> None:
        refuse_too_large(file)
        self._file, self.line, self._has_ended = file, 1, False

    def runs(self) -> Iterator[tuple[int, list[int], list[int]]]:
        """For each run of plain cases at its start: its line, the answers, and their heights."""
        left, size = b"", 0
        while len(left) < CHUNK and not self._has_ended:
            left += (data := self._arrived(CHUNK))
            self._has_ended = not data
            # A size after the last line lets the last case be taken too.
            is_whole = self._has_ended and left.endswith(b"\n")
            answers, heights, length = solve_run(left + b"1 1\n" if is_whole else left)
            yield self.line, answers, heights
            left, size, self.line = left[length:], size + length, self.line + sum(heights)
            refuse_too_much(size, self.line - 1)
            if left and not left[:1].isdigit():
                break
        super().__init__(left)

    def heads(self, most: int) -> Iterator[bytes]:
        """More and more of its start, which is still to be read."""
        yield self.getvalue()[:most]
        while len(head := self.getvalue()) < most and (data := self._arrived(most)):
            super().__init__(head + data)
            yield (head + data)[:most]

    def the_rest(self, warn: Callable[[str], None]) -> Iterator[Solved]:
        """The cases after the runs."""
        if self._has_ended and self.line > 1 and not self.getvalue():
            return
        from .._text.io.decode import decode
        from .._text.io.lines import Lines

        is_json, lines = self.getvalue().startswith(b"{"), Lines(decode(self), self.line)
        yield from plain_records(lines) if is_json else ()
        yield from solved(read(lines, warn))

    def _arrived(self, most: int) -> bytes:
        sys.stdout.flush()  # as this may wait
        return b"" if self._has_ended else self._file.read1(most)

    def read(self, size: int | None = -1, /) -> bytes:
        data, wanted = super().read(size), size or 0
        if self.seekable():
            return data + self._file.read(wanted - len(data))
        return data or self._arrived(wanted)

    def readline(self, size: int | None = -1, /) -> bytes:
        line = super().readline(size)
        is_whole = line.endswith(b"\n") or self._has_ended
        return line if is_whole else line + self._file.readline((size or 0) - len(line))

    def seekable(self) -> bool:
        """Whether a short read is the last."""
        return self._file.seekable()


def solved(cases: Iterable[Found]) -> Iterator[Solved]:
    for line, board, stated, its_id, given in cases:
        m, n = board.shape
        yield line, solution(m, n, board), stated, its_id, given


def plain_records(lines: Lines) -> Iterator[Solved]:
    """The next JSON Lines whose boards the core can take. The reader's rules judge all the rest."""
    from .._text.rows.record import DECODER, picked

    while (text := lines.ahead(0)) and text[0] == "{" and (found := solve_listed(text)):
        rest, m, n, answer = found
        try:
            pairs, end = DECODER.raw_decode(rest)
            its_m, its_n, board, stated, its_id, given = picked(pairs)
        except (ValueError, LookupError, RecursionError):
            return
        is_the_board = type(board) is float and board != board and not rest[end:].strip(" ")
        fits = (its_m is None or its_m == m) and (its_n is None or its_n == n)
        if not (
            is_the_board and fits and (stated is None or (type(stated) is int and stated >= 0))
        ):
            return
        lines.number += 1
        yield lines.number - 1, answer, stated, its_id, given
