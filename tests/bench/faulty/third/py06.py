def find_block(m, n, arr):
    lst = []
    for i in range(m-1):
        for j in range(n-1):
            k = arr[i][j]
            if k != ' ' and k == arr[i+1][j] and k == arr[i][j+1] and k == arr[i+1][j+1]:
                for p in [[i, j], [i+1, j], [i, j+1], [i+1, j+1]]:
                    if p not in lst:
                        lst.append(p)
    return lst


def move_block(n, arr, lst):
    for j in range(n):
        rows = [p[0] for p in lst if p[1] == j]
        if rows == []:
            continue
        top = min(rows)
        dist = len(rows)
        for i in range(top-1, -1, -1):
            arr[i+dist][j] = arr[i][j]
            arr[i][j] = ' '


def solution(m, n, board):
    answer = 0
    arr = [[c for c in line] for line in board]
    lst = find_block(m, n, arr)
    while lst:
        answer = answer + len(lst)
        for i, j in lst:
            arr[i][j] = ' '
        move_block(n, arr, lst)
        lst = find_block(m, n, arr)
    return answer
