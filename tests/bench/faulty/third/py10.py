from itertools import product
from typing import List

OFFSETS = [(0, 0), (0, 1), (1, 0), (1, 1)]


def drop(grid: List[list], col: int) -> None:
    alive = [row[col] for row in grid if row[col]]
    for row in reversed(grid):
        row[col] = alive.pop() if alive else 0


def solution(m: int, n: int, board: List[str]) -> int:
    grid = [[*row] for row in board]
    todo = set(product(range(m - 1), range(n - 1)))

    while todo:
        popped = set()
        for r, c in todo:
            if grid[r][c] and all(grid[r + dr][c + dc] == grid[r][c] for dr, dc in OFFSETS):
                popped.update((r + dr, c + dc) for dr, dc in OFFSETS)

        for r, c in popped:
            grid[r][c] = 0
        for col in {c for _, c in popped}:
            drop(grid, col)

        todo = set()
        for r, c in popped:
            for dr, dc in OFFSETS:
                if 0 <= r - dr < m - 1 and 0 <= c - dc < n - 1:
                    todo.add((r - dr, c - dc))

    return sum(row.count(0) for row in grid)
