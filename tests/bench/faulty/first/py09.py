def solution(m, n, board):
    B = [''.join(c) for c in zip(*board)]
    for _ in range(m):
        S = {(i + a, j + b)
             for i in range(n - 1) for j in range(m - 1)
             if B[i][j] != '_' and B[i][j:j+2] == B[i+1][j:j+2] == B[i][j] * 2
             for a in (0, 1) for b in (0, 1)}
        if not S:
            break
        B = [''.join(B[i][j] for j in range(m) if (i, j) not in S).rjust(m, '_')
             for i in range(n)]
    return ''.join(B).count('_')
