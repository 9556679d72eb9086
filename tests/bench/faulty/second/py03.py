def solution(m, n, board):
    grid = {}
    for r in range(m):
        for c in range(n):
            grid[(r, c)] = board[r][c]

    total = 0
    while True:
        boom = []
        for (r, c), ch in grid.items():
            square = [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
            if all(grid.get(p) == ch for p in square):
                boom += square
        boom = set(boom)
        if len(boom) == 0:
            break
        total += len(boom)

        moved = {}
        for (r, c), ch in grid.items():
            if (r, c) in boom:
                continue
            holes = [y for y, x in boom if x == c]
            if holes and r < max(holes):
                moved[(r + len(holes), c)] = ch
            else:
                moved[(r, c)] = ch
        grid = moved
    return total
