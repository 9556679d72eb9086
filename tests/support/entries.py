"""Sends one board through every way in, and demands that they all agree."""

import pytest

import friends4block as fb

GOOD = ["AAB", "AAC"]


def outcome(work):
    """A result, or all that a caller can learn from an error."""
    try:
        return work()
    except fb.BoardError as error:
        return fb.BoardError, error.index, error.row, error.column, str(error)
    except TypeError as error:
        return TypeError, None, None, None, str(error)


def everywhere(board, m, n, stack=None):
    """The outcome of `solution`, once all the others have matched it.

    `stack` turns the board into arrays that hold it three times.
    """
    single = unsized = outcome(lambda: fb.solution(m, n, board))
    if not isinstance(single, int):
        # Without an `n` to go by, the first row sets the width.
        unsized = (*single[:4], single[4].replace("but n is", "but the first row has"))
    batches = [(lambda: [board], 0), (lambda: (GOOD, board), 1), (lambda: iter([board] * 3), 0)]
    batches += [(lambda array=array: array, 0) for array in (stack(board) if stack else [])]
    for batch, index in batches:
        for workers in (1, 2):
            found = outcome(lambda: fb.solve_many(batch(), workers=workers))  # noqa: B023
            if isinstance(single, int):
                assert set(found[index:]) == {single}
            else:
                kind, _, row, column, message = unsized
                place = index if kind is fb.BoardError else None
                assert found == (kind, place, row, column, f"boards[{index}]: {message}")
    assert outcome(lambda: fb.play(board).removed) == unsized
    assert outcome(lambda: fb.solution(m, n, fb.Board(board))) == unsized
    return single


def refused(board, m, n, kind=fb.BoardError, stack=None):
    """The row, column and message of the error that every way in gives."""
    found = everywhere(board, m, n, stack)
    if isinstance(found, int):
        pytest.fail(f"the answer {found} came instead of an error")
    assert found[:2] == (kind, None)
    return found[2:]
