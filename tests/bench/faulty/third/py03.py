def squares(cells):
    found = set()
    for (r, c), ch in cells.items():
        quad = [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
        if all(cells.get(p) == ch for p in quad):
            found.update(quad)
    return found


def settle(cells, m, n):
    result = {}
    for c in range(n):
        bottom = m - 1
        for r in reversed(range(m)):
            if (r, c) in cells:
                result[bottom, c] = cells[r, c]
                bottom -= 1
    return result


def solution(m, n, board):
    cells = {(r, c): ch for r, line in enumerate(board) for c, ch in enumerate(line)}
    for _ in range(m // 2):
        gone = squares(cells)
        if not gone:
            break
        for p in gone:
            del cells[p]
        cells = settle(cells, m, n)
    return m * n - len(cells)
