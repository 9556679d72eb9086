import copy

def solution(m, n, board):
    board = [[c for c in s] for s in board]

    for turn in range(m // 2):
        temp = copy.deepcopy(board)
        for y in range(m - 1):
            for x in range(n - 1):
                a = board[y][x]
                b = board[y][x + 1]
                c = board[y + 1][x]
                d = board[y + 1][x + 1]
                if a == b and b == c and c == d:
                    temp[y][x] = ''
                    temp[y][x + 1] = ''
                    temp[y + 1][x] = ''
                    temp[y + 1][x + 1] = ''
        if temp == board:
            break

        for x in range(n):
            bottom = m - 1
            for y in range(m - 1, -1, -1):
                if temp[y][x] != '':
                    temp[y][x], temp[bottom][x] = temp[bottom][x], temp[y][x]
                    bottom -= 1
        board = temp

    answer = 0
    for row in board:
        answer += row.count('')
    return answer
