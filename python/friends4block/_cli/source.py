"""A file of cases, read so that `solve` can take its start natively and answer as it goes."""

from __future__ import annotations

import io
import sys

from .._core import BoardError, solve_run
from .._text import refuse_too_large
from .._text.io.lines import MAX_LINES, MAX_SIZE, TOO_LARGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# It stays in the cache while it is solved. A case that is longer goes to the reader.
CHUNK = 1 << 18


class Source(io.BytesIO):
    """What has been looked at and not taken, and then the rest of the file."""

    def __init__(self, file: io.BufferedReader) -> None:
        refuse_too_large(file)
        self._file, self.line = file, 1

    def runs(self) -> Iterator[tuple[int, list[int], list[int]]]:
        """For each run of plain cases at its start: its line, the answers, and their heights."""
        left, size = b"", 0
        while len(left) < CHUNK and (data := self._arrived(CHUNK)):
            answers, heights, length = solve_run(left := left + data)
            yield self.line, answers, heights
            left, size, self.line = left[length:], size + length, self.line + sum(heights)
            if size > MAX_SIZE or self.line > MAX_LINES:
                raise BoardError(TOO_LARGE)
            if not left[:1].isdigit():
                break
        super().__init__(left)

    def _arrived(self, most: int) -> bytes:
        sys.stdout.flush()  # as this may wait
        return self._file.read1(most)

    def read(self, size: int | None = -1, /) -> bytes:
        data, wanted = super().read(size), size or 0
        if self.seekable():
            return data + self._file.read(wanted - len(data))
        return data or self._arrived(wanted)

    def readline(self, size: int | None = -1, /) -> bytes:
        line = super().readline(size)
        return line if line.endswith(b"\n") else line + self._file.readline((size or 0) - len(line))

    def seekable(self) -> bool:
        """Whether a short read is the last."""
        return self._file.seekable()
