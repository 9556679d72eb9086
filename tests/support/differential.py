"""Holds `solve`'s native ways through the judge format and JSON Lines to the reader's."""

import io
from itertools import accumulate
from unittest import mock

import friends4block as fb
from friends4block._cli import source
from friends4block._text import read_file


def _outcome(cases):
    try:
        return [*map(repr, cases)]
    except fb.BoardError as error:
        return str(error)


def _natively(data, warn, taken):
    file = source.Source(io.BufferedReader(io.BytesIO(data)))
    for first, answers, heights in file.runs():
        taken += answers
        for line, answer in zip(accumulate(heights, initial=first), answers, strict=False):
            yield line, answer, None, None, None
    yield from file.the_rest(warn)


def cases_taken_natively(data, chunk):
    """Asserts that both ways give the same lines, answers, warnings and error."""
    ours, theirs, taken = [], [], []
    with mock.patch.object(source, "CHUNK", chunk):
        native = _outcome(_natively(data, ours.append, taken))
    general = _outcome(source.solved(read_file(io.BytesIO(data), theirs.append)))
    # Bytes that are not text are noticed a piece ahead, and the share of NULs depends on the start.
    if isinstance(general, str) and (0 in data or not data.isascii()):
        assert isinstance(native, str)
    else:
        assert (native, ours) == (general, theirs)
    return len(taken)
