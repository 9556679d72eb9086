def solution(m, n, board):
    cols = [''.join(board[i][j] for i in range(m)) for j in range(n)]
    result = 0

    def search():
        ret = []
        for j in range(n - 1):
            for i in range(m - 1):
                pair = cols[j][i] * 2
                if pair != '  ' and cols[j][i:i+2] == pair and cols[j+1][i:i+2] == pair:
                    ret.extend([(j, i), (j, i+1), (j+1, i), (j+1, i+1)])
        return list(dict.fromkeys(ret))  # 중복 제거

    cells = search()
    while cells:
        for j, i in cells:
            cols[j] = ' ' + cols[j][:i] + cols[j][i+1:]
        result += len(cells)
        cells = search()
    return result
