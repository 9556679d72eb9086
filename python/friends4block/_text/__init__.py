"""Reads boards as people write them. Every way ends in the core, which alone judges a board.

A file goes through these steps, a piece at a time:

    file.py     its bytes, within the limits
    runs.py     for `solve` alone: the cases in the judge format, straight to their answers
    decode.py   its text
    logs/       a log's records, each of which may be bad without harm to the next
    reader.py   every other form, by way of rows/ and code/

Imports wait until they are needed, as they would take longer than all the rest of a `solve`.
"""

from __future__ import annotations

from .._core import BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .found import Bad, Found, Warn


def read_bytes(pieces: Iterable[bytes], warn: Warn, first_line: int = 1) -> Iterator[Found | Bad]:
    from .decode import text_of_boards

    return read(text_of_boards(pieces), warn, first_line)


def read(pieces: Iterable[str], warn: Warn, first_line: int = 1) -> Iterator[Found | Bad]:
    """The cases and the bad records of a text. There is at least one, or an error.

    `warn` is told where a text has a second reading, but keeps its first.
    """
    from . import logs, reader
    from .lines import Lines, LinesAsWritten

    is_empty = first_line == 1
    log = LinesAsWritten(pieces, first_line)
    if not logs.starts_here(log):
        lines = Lines(log.rest(), first_line)
        for found in reader.cases(lines, warn):
            is_empty = False
            yield found
        # The reader stops at the header of a table.
        log = LinesAsWritten(lines.rest(), lines.number)
    for record in logs.records(log, warn):
        is_empty = False
        yield record
    if is_empty:
        raise BoardError("no board found")


def all_good(records: Iterable[Found | Bad]) -> Iterator[Found]:
    """Raises the error of the first bad record."""
    from .found import Bad

    for record in records:
        if isinstance(record, Bad):
            raise record.error
        yield record
