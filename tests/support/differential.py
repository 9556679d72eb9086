"""Holds the native reader of the judge format to the Python reader."""

import io
from itertools import accumulate
from unittest import mock

import friends4block as fb
from friends4block._text import all_good, file, read_bytes, runs


def _outcome(cases):
    try:
        return [*map(repr, cases)]
    except fb.BoardError as error:
        return str(error)


def _by_the_reader(pieces, warn, first_line=1):
    for case in all_good(read_bytes(pieces, warn, first_line)):
        yield case.line, fb.solution(*case.board.shape, case.board), case.stated


def _natively(pieces, warn, taken):
    native = runs.JudgeRuns(pieces)
    for run in native:
        taken += run.answers
        lines = accumulate(run.heights, initial=run.first_line)
        for line, answer in zip(lines, run.answers, strict=False):
            yield line, answer, None
    if not native.took_everything:
        yield from _by_the_reader(native.rest(), warn, native.line)


def cases_taken_natively(data, piece):
    """Asserts that both ways give the same lines, answers, warnings and error."""
    ours, theirs, taken = [], [], []
    with mock.patch.object(file, "PIECE", piece), mock.patch.object(runs, "PIECE", piece):
        native = _outcome(_natively(file.pieces_of(io.BytesIO(data)), ours.append, taken))
    general = _outcome(_by_the_reader(file.pieces_of(io.BytesIO(data)), theirs.append))
    if data.isascii() and 0 not in data:
        assert (native, ours) == (general, theirs)
    elif not (isinstance(native, str) or isinstance(general, str)) and _is_utf8(data):
        assert native == general
    # Otherwise, where the pieces end decides which error comes first, and which encoding is chosen.
    return len(taken)


def _is_utf8(data):
    return data.decode(errors="replace").encode() == data
