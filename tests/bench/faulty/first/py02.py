EMPTY = 'X'


def find(b):
    res = []
    for x in range(len(b) - 1):
        for y in range(len(b[0]) - 1):
            s = {b[x][y], b[x + 1][y], b[x][y + 1], b[x + 1][y + 1]}
            if len(s) == 1 and EMPTY not in s:
                res += [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
    return set(res)


def solution(m, n, board):
    b = list(map(list, zip(*board)))  # 행과 열 바꾸기
    total = 0
    targets = find(b)
    while targets:
        total += len(targets)
        for x in range(n):
            rest = [v for y, v in enumerate(b[x]) if (x, y) not in targets]
            b[x] = [EMPTY] * (m - len(rest)) + rest
        targets = find(b)
    return total


print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))
