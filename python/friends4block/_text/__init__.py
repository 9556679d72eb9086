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
    is_empty = first_line == 1
    for record in _records(pieces, warn, first_line):
        is_empty = False
        yield record
    if is_empty:
        raise BoardError("no board found")


def _records(pieces: Iterable[str], warn: Warn, first_line: int) -> Iterator[Found | Bad]:
    """Cases in the judge format come first, so it makes no difference who has taken them."""
    from . import logs, reader
    from .lines import Lines, LinesAsWritten
    from .rows import judge

    rest = LinesAsWritten(pieces, first_line)
    if judge.may_start_here(rest):
        lines = Lines(rest.rest(), rest.number)
        yield from judge.exact_cases(lines)
        rest = LinesAsWritten(lines.rest(), lines.number)
    if not logs.starts_here(rest):
        lines = Lines(rest.rest(), rest.number)
        yield from reader.cases(lines, warn)
        # The reader stops where a log starts.
        rest = LinesAsWritten(lines.rest(), lines.number)
    yield from logs.records(rest, warn)


def all_good(records: Iterable[Found | Bad]) -> Iterator[Found]:
    """Raises the error of the first bad record."""
    from .found import Bad

    for record in records:
        if isinstance(record, Bad):
            raise record.error
        yield record
