dx = [0, 1, 1]
dy = [1, 0, 1]

def is_square(maps, x, y):
    for k in range(3):
        if maps[x + dx[k]][y + dy[k]] != maps[x][y]:
            return False
    return True

def down(maps):
    changed = True
    while changed:
        changed = False
        for x in range(len(maps) - 1):
            for y in range(len(maps[0])):
                if maps[x][y] is not None and maps[x + 1][y] is None:
                    maps[x + 1][y] = maps[x][y]
                    maps[x][y] = None
                    changed = True

def solution(m, n, board):
    maps = [list(b) for b in board]
    count = 0
    while True:
        s = set()
        for x in range(m - 1):
            for y in range(n - 1):
                if maps[x][y] is None:
                    break
                if is_square(maps, x, y):
                    s.add((x, y))
                    for k in range(3):
                        s.add((x + dx[k], y + dy[k]))
        if not s:
            break
        for x, y in s:
            maps[x][y] = None
        count += len(s)
        down(maps)
    return count

if __name__ == "__main__":
    print(solution(6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]))  # 15
