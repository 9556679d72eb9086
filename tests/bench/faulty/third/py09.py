def merge(upper, lower):
    # 위아래가 같은 칸만 남긴 문자열
    return ''.join(a if a == b else '-' for a, b in zip(upper, lower))


def solution(m, n, board):
    table = [list(x) for x in board]
    res = 0
    while True:
        erase = set()
        for r in range(m - 1):
            line = merge(table[r], table[r + 1])
            for ch in set(line) - {'-'}:
                pos = line.find(ch * 2)
                if pos == -1:
                    continue
                while pos < n and line[pos] == ch:
                    erase.add((r, pos))
                    erase.add((r + 1, pos))
                    pos += 1
        if len(erase) < 1:
            break
        res += len(erase)
        for r, c in erase:
            table[r][c] = '-'
        for c in range(n):
            column = sorted((row[c] for row in table), key=lambda v: v != '-')
            for row, v in zip(table, column):
                row[c] = v
    return res
