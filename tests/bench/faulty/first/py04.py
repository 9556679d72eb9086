def solution(m, n, board):
    cols = []
    for j in range(n):
        cols.append([board[i][j] for i in range(m)])

    result = 0
    while True:
        pang = []
        for j in range(n - 1):
            for i in range(m - 1):
                a = cols[j][i]
                if a and a == cols[j][i+1] == cols[j+1][i] == cols[j+1][i+1]:
                    for p in [(j, i), (j, i+1), (j+1, i), (j+1, i+1)]:
                        if p not in pang:  # 중복 제거
                            pang.append(p)
        if len(pang) == 0:
            break
        result += len(pang)
        # 터진 칸은 빼고 맨 위에 빈칸 추가
        for j, i in pang:
            del cols[j][i]
            cols[j].insert(0, '')
    return result
