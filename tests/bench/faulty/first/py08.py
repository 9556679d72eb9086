import copy

answer = 0


def boom(m, n, board):
    global answer
    nxt = copy.deepcopy(board)
    for i in range(1, m):
        for j in range(1, n):
            if board[i][j] == '*':
                continue
            if board[i][j] == board[i-1][j] == board[i][j-1] == board[i-1][j-1]:
                for a in (i-1, i):
                    for b in (j-1, j):
                        if nxt[a][b] != '*':
                            nxt[a][b] = '*'
                            answer += 1
    return nxt


def gravity(m, n, board):
    for j in range(n):
        for i in range(m-2, 0, -1):
            if board[i][j] == '*':
                for k in range(i-1, -1, -1):
                    if board[k][j] != '*':
                        board[i][j] = board[k][j]
                        board[k][j] = '*'
                        break


def solution(m, n, board):
    global answer
    answer = 0
    board = list(map(list, board))
    while True:
        nxt = boom(m, n, board)
        if nxt == board:  # 변화 없으면 끝
            break
        gravity(m, n, nxt)
        board = nxt
    return answer
