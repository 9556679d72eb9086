def solution(m, n, board):
    answer = 0
    # 시계방향 90도 회전
    new_board = [list(x) for x in zip(*board[::-1])]
    flag = True
    while flag:
        flag = False
        temp = []
        for i in range(n - 1):
            if len(new_board[i]) < 2:
                break
            for j in range(min(len(new_board[i]), len(new_board[i + 1])) - 1):
                if new_board[i][j:j + 2] + new_board[i + 1][j:j + 2] == [new_board[i][j]] * 4:
                    temp.append((i, j))
                    flag = True
        for i, j in temp:
            new_board[i][j:j + 2] = ['0', '0']
            new_board[i + 1][j:j + 2] = ['0', '0']
        for line in new_board:
            while '0' in line:
                line.remove('0')
                answer += 1
    return answer
