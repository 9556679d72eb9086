dx = [0, 1, 1]
dy = [1, 0, 1]


def is_square(x, y, m, n, arr):
    for d in range(3):
        nx, ny = x + dx[d], y + dy[d]
        if nx >= m or ny >= n or arr[nx][ny] != arr[x][y]:
            return False
    return True


def solution(m, n, board):
    arr = [[ch for ch in line] for line in board]
    while True:
        starts = []
        for x in range(m):
            for y in range(m):
                if is_square(x, y, m, n, arr) and arr[x][y] != ' ':
                    starts.append([x, y])
        if starts == []:
            break
        for x, y in starts:
            arr[x][y] = ' '
            for d in range(3):
                arr[x + dx[d]][y + dy[d]] = ' '
        for y in range(n):
            for x in range(m - 2, -1, -1):
                k = x
                while k + 1 < m and arr[k + 1][y] == ' ':
                    arr[k][y], arr[k + 1][y] = arr[k + 1][y], arr[k][y]
                    k += 1
    return sum(line.count(' ') for line in arr)
