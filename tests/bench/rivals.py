"""The solvers that a Python programmer would try before an extension module."""

import numba
import numpy as np


def _cells(m, n, board):
    return np.frombuffer("".join(board).encode(), np.uint8).reshape(m, n)


def with_numpy(m, n, board):
    """Whole-board comparisons find the squares, and two masks make the blocks fall."""
    columns = _cells(m, n, board)[::-1].T.copy()
    heights = np.arange(m)
    while True:
        corner = columns[:-1, :-1]
        squares = (corner == columns[1:, :-1]) & (corner == columns[:-1, 1:])
        squares &= (corner == columns[1:, 1:]) & (corner != 0)
        if not squares.any():
            return m * n - int(np.count_nonzero(columns))
        keep = columns != 0
        rest = ~squares
        keep[:-1, :-1] &= rest
        keep[1:, :-1] &= rest
        keep[:-1, 1:] &= rest
        keep[1:, 1:] &= rest
        kept, columns = columns[keep], np.zeros_like(columns)
        columns[heights < keep.sum(axis=1, keepdims=True)] = kept


def with_numba(m, n, board):
    return _compiled("".join(board).encode(), m, n)


@numba.njit
def _compiled(cells, m, n):  # noqa: C901  # a rival, as its author would write it
    """Rotates once, scans only as high as blocks stand, and filters only the columns hit."""
    columns = np.empty((n, m), np.uint8)
    for row in range(m):
        for x in range(n):
            columns[x, m - 1 - row] = cells[row * n + x]
    marked = np.zeros((n, m), np.bool_)
    heights = np.full(n, m)
    hit = np.zeros(n, np.bool_)
    while True:
        for x in range(1, n):
            left, right = columns[x - 1], columns[x]
            for y in range(1, min(heights[x - 1], heights[x])):
                block = left[y]
                if (block == left[y - 1]) & (block == right[y]) & (block == right[y - 1]):
                    marked[x - 1, y - 1] = marked[x - 1, y] = True
                    marked[x, y - 1] = marked[x, y] = True
                    hit[x - 1] = hit[x] = True
        if not hit.any():
            return m * n - heights.sum()
        for x in range(n):
            if hit[x]:
                write = 0
                for y in range(heights[x]):
                    columns[x, write] = columns[x, y]
                    write += not marked[x, y]
                    marked[x, y] = False
                heights[x], hit[x] = write, False
