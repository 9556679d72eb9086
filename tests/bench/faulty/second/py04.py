def pang(m, n, b):
    check = [[0] * n for _ in range(m)]
    for i in range(1, m):
        for j in range(1, n):
            if b[i][j] != '-' and b[i][j] == b[i-1][j] and b[i][j] == b[i][j-1] and b[i][j] == b[i-1][j-1]:
                check[i][j] = check[i-1][j] = check[i][j-1] = check[i-1][j-1] = 1
    cnt = 0
    for i in range(m):
        for j in range(n):
            if check[i][j]:
                cnt += 1
                for k in range(i, 0, -1):
                    b[k][j] = b[k-1][j]
                b[0][j] = '-'
    return cnt


def solution(m, n, board):
    answer = 0
    b = list(map(list, board))
    before = 0
    while 1:
        now = pang(m, n, b)
        answer += now
        if now == before:  # 변화가 없으면 종료
            break
        before = now
    return answer


print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))
