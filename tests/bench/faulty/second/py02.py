def find(lines):
    found = set()
    try:
        for x in range(len(lines) - 1):
            for y in range(len(lines[x]) - 1):
                if lines[x][y] == lines[x][y+1] == lines[x+1][y] == lines[x+1][y+1]:
                    found.update([(x, y), (x, y+1), (x+1, y), (x+1, y+1)])
    except IndexError:
        pass
    return found

def solution(m, n, board):
    # 시계방향으로 90도 회전
    lines = [list(t) for t in zip(*board[::-1])]
    found = find(lines)
    while found:
        for x, y in sorted(found, reverse=True):
            del lines[x][y]
        found = find(lines)
    return m * n - sum(map(len, lines))
