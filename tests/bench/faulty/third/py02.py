def check(b, y, x):
    t = b[y][x]
    return t is not None and b[y-1][x] == t and b[y][x-1] == t and b[y-1][x-1] == t

def gravity(b, m, n):
    for x in range(n):
        floor = m-1
        for y in range(m-1, -1, -1):
            if b[y][x] is not None:
                b[y][x], b[floor][x] = b[floor][x], b[y][x]
                floor -= 1

def solution(m, n, board):
    b = list(map(list, board))
    total = 0
    while 1:
        hits = []
        for y in range(1, m):
            for x in range(n):
                if check(b, y, x):
                    hits.append((y, x))
        if len(hits) == 0:
            return total
        for y, x in hits:
            for dy, dx in ((0, 0), (-1, 0), (0, -1), (-1, -1)):
                if b[y+dy][x+dx] is not None:
                    b[y+dy][x+dx] = None
                    total += 1
        gravity(b, m, n)

print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))
