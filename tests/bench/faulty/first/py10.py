def mark(m, n, data):
    # 지워질 블록은 소문자로 표시
    for y in range(m - 1):
        for x in range(n - 1):
            if data[y][x] is None:
                continue
            a = data[y][x].upper()
            b = data[y][x + 1]
            c = (data[y + 1][x] or '').upper()
            d = (data[y + 1][x + 1] or '').upper()
            if a == b and a == c and a == d:
                data[y][x] = data[y][x + 1] = a.lower()
                data[y + 1][x] = data[y + 1][x + 1] = a.lower()


def drop(m, n, data):
    count = 0
    for x in range(n):
        for y in range(m):
            if data[y][x] is not None and data[y][x].islower():
                count += 1
                for k in range(y, 0, -1):
                    data[k][x] = data[k - 1][x]
                data[0][x] = None
    return count


def play(m, n, data):
    mark(m, n, data)
    count = drop(m, n, data)
    if count == 0:
        return 0
    return count + play(m, n, data)


def solution(m, n, board):
    return play(m, n, [list(i) for i in board])
