"""The bytes of a file or a pipe, in pieces."""

from __future__ import annotations

import os

from .._core import BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from io import BufferedIOBase

# It stays in the cache while it is solved.
PIECE = 1 << 18
_MOST_BYTES = 1 << 32
_MOST_LINES = 100_000_000

_TO_A_LOG = "read it with pandas, and pass its column of boards to solve_many"
# By the bytes that such a file starts with.
_NOT_TEXT = {
    b"PAR1\x15": f"this is a Parquet file; {_TO_A_LOG}",
    b"ARROW1\0": f"this is an Arrow or Feather file; {_TO_A_LOG}",
    b"SQLite format 3\0": f"this is an SQLite database; {_TO_A_LOG}",
    b"\x93NUMPY": "this is a NumPy file; read it with numpy.load, and pass that to solve_many",
    b"\x1f\x8b": "this is a gzip file; unpack it first, or pipe it through `gzip -dc`",
    b"\xfd7zXZ\0": "this is an xz file; unpack it first, or pipe it through `xz -dc`",
    b"\x28\xb5\x2f\xfd": "this is a zstd file; unpack it first, or pipe it through `zstd -dc`",
    b"PK\3\4": "this is a zip or an Excel workbook; unpack it, or save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "this is an Excel, Word or Hangul document; save it as CSV or as text",
}


def pieces_of(
    file: BufferedIOBase, before_waiting: Callable[[], object] = lambda: None
) -> Iterator[bytes]:
    """Each ends with a line, unless that is very long. A pipe's come as soon as they arrive."""
    if file.seekable() and file.tell() == 0:
        refuse_too_much(size=file.seek(0, os.SEEK_END))
        file.seek(0)
    size = 0
    read = file.read if file.seekable() else file.read1
    while piece := read(PIECE):
        if not piece.endswith(b"\n"):
            piece += file.readline(PIECE)
        if size == 0:
            _refuse_other_formats(piece)
        size += len(piece)
        refuse_too_much(size=size)
        yield piece
        before_waiting()


def refuse_too_much(size: int = 0, lines: int = 0) -> None:
    if size > _MOST_BYTES or lines > _MOST_LINES:
        raise BoardError("the input is larger than 4 GiB or 100,000,000 lines, which is the limit")


def _refuse_other_formats(start: bytes) -> None:
    for signature, advice in _NOT_TEXT.items():
        if start.startswith(signature):
            raise BoardError(advice)
