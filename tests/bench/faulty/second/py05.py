from collections import deque

def gravity(arr, m, n):
    for col in range(m):
        q = deque()
        for row in range(m-1, -1, -1):
            if arr[row][col] != 0:
                q.append(arr[row][col])
        for row in range(m-1, -1, -1):
            arr[row][col] = q.popleft() if q else 0

def solution(m, n, board):
    answer = 0
    arr = []
    for s in board:
        arr.append(list(s))

    flag = True
    while flag:
        flag = False
        starts = []
        for row in range(m-1):
            for col in range(n-1):
                four = arr[row][col:col+2] + arr[row+1][col:col+2]
                if len(set(four)) == 1 and four[0] != 0:
                    starts.append([row, col])
                    flag = True
        for row, col in starts:
            for dr, dc in [(0,0), (0,1), (1,0), (1,1)]:
                if arr[row+dr][col+dc] != 0:
                    arr[row+dr][col+dc] = 0
                    answer += 1
        gravity(arr, m, n)
    return answer
