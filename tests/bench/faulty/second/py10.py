from itertools import product


def solution(m, n, board):
    # 남은 블록이 없는 경우
    if board[0] == '.' * n:
        return 0

    hit = {
        (i + a, j + b)
        for i, j in product(range(m - 1), range(n - 1))
        if board[i][j] != '.' and board[i][j:j + 2] + board[i + 1][j:j + 2] == board[i][j] * 4
        for a, b in product((0, 1), repeat=2)
    }
    if not hit:
        return 0

    columns = [
        ''.join(board[i][j] for i in range(m) if (i, j) not in hit).rjust(m, '.')
        for j in range(n)
    ]
    next_board = [''.join(row) for row in zip(*columns)]
    return len(hit) + solution(m, n, next_board)
