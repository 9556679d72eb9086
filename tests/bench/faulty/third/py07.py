def gain(corners, r, c):
    """이 정사각형으로 얻는 점수"""
    left = (r, c - 1) in corners
    up = (r - 1, c) in corners
    if left and up:
        return 1
    if left or up:
        return 2
    if (r - 1, c - 1) in corners:
        return 3
    return 4


def solution(m, n, board):
    rows = list(board)
    point = 0
    while True:
        corners = {
            (r, c)
            for r in range(m - 1)
            for c in range(n - 1)
            if rows[r][c] != "_" and rows[r][c:c + 2] == rows[r + 1][c:c + 2] == rows[r][c] * 2
        }
        if not corners:
            return point
        for r, c in corners:
            point += gain(corners, r, c)
            for k in (r, r + 1):
                rows[k] = rows[k][:c] + "__" + rows[k][c + 2:]
        cols = ["".join(col).replace("_", "").rjust(m, "_") for col in zip(*rows)]
        rows = ["".join(row) for row in zip(*cols)]


if __name__ == "__main__":
    print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))  # 14
    print(solution(6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]))  # 15
