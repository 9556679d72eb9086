"""The four published ways to solve the puzzle, in plain Python, for reading.

Each takes `(m, n, board)` and returns the number of blocks removed. They find squares alike, and
differ in how blocks fall. They trust their input; `friends4block.solution` checks it.
"""

from collections.abc import Hashable, Iterable

__all__ = ["block_drop", "mask_pull", "rotate_filter", "write_index"]

_Rows = Iterable[Iterable[Hashable]]
_Grid = list[list[Hashable]]

_EMPTY = "."


def rotate_filter(m: int, n: int, board: _Rows) -> int:
    """Rotate once, so that each column is a row with its bottom first. To fall is to filter it."""
    grid = _copy(board)
    columns = [[grid[row][column] for row in reversed(range(m))] for column in range(n)]
    removed = 0
    while marked := _marked_cells(n, m, columns):
        removed += len(marked)
        for x, column in enumerate(columns):
            kept = [block for y, block in enumerate(column) if (x, y) not in marked]
            columns[x] = kept + [_EMPTY] * (m - len(kept))
    return removed


def write_index(m: int, n: int, board: _Rows) -> int:
    """Walk up each column, copying every survivor to the lowest place not yet written."""
    grid = _copy(board)
    removed = 0
    while marked := _marked_cells(m, n, grid):
        removed += len(marked)
        for column in range(n):
            write = m - 1
            for row in reversed(range(m)):
                if (row, column) not in marked:
                    grid[write][column] = grid[row][column]
                    write -= 1
            for row in range(write + 1):
                grid[row][column] = _EMPTY
    return removed


def mask_pull(m: int, n: int, board: _Rows) -> int:
    """Walk up each column; every flagged cell pulls down the nearest unflagged one above it."""
    grid = _copy(board)
    removed = 0
    while any(map(any, flags := _flags(m, n, grid))):
        removed += sum(map(sum, flags))
        for column in range(n):
            for row in reversed(range(m)):
                if not flags[row][column]:
                    continue
                grid[row][column] = _EMPTY
                for above in reversed(range(row)):
                    if not flags[above][column]:
                        grid[row][column] = grid[above][column]
                        flags[above][column] = True  # it is a hole now, and pulls in its turn
                        break
    return removed


def block_drop(m: int, n: int, board: _Rows) -> int:
    """Empty the flagged cells. Then, from the bottom up, let each block slide until it rests."""
    grid = _copy(board)
    removed = 0
    while any(map(any, flags := _flags(m, n, grid))):
        removed += sum(map(sum, flags))
        for row in reversed(range(m)):
            for column in range(n):
                block, grid[row][column] = grid[row][column], _EMPTY
                if flags[row][column] or block == _EMPTY:
                    continue
                rest = row
                while rest + 1 < m and grid[rest + 1][column] == _EMPTY:
                    rest += 1
                grid[rest][column] = block
    return removed


def _copy(board: _Rows) -> _Grid:
    return [list(row) for row in board]


def _marked_cells(height: int, width: int, grid: _Grid) -> set[tuple[int, int]]:
    """Every cell that lies in a square. It is a set, as squares overlap and a cell counts once."""
    marked = set()
    for i in range(height - 1):
        for j in range(width - 1):
            if _EMPTY != grid[i][j] == grid[i][j + 1] == grid[i + 1][j] == grid[i + 1][j + 1]:
                marked |= {(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)}
    return marked


def _flags(m: int, n: int, grid: _Grid) -> list[list[bool]]:
    """The same cells, as a grid of flags."""
    flags = [[False] * n for _ in range(m)]
    for row, column in _marked_cells(m, n, grid):
        flags[row][column] = True
    return flags
