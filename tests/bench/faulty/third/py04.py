from collections import deque


def solution(m, n, board):
    graph = []
    for s in board:
        graph.append([ord(ch) for ch in s])
    cnt = 0
    flag = True
    while flag:
        flag = False
        visited = [[0] * n for _ in range(m)]
        for a in range(m - 1):
            for b in range(n - 1):
                four = graph[a][b:b + 2] + graph[a + 1][b:b + 2]
                if four[0] > 0 and four.count(four[0]) == 4:
                    visited[a][b] = visited[a][b + 1] = 1
                    visited[a + 1][b] = visited[a + 1][b + 1] = 1
                    flag = True
        for a in range(m):
            for b in range(n):
                if visited[a][b]:
                    graph[a][b] = 0
                    cnt += 1
        for b in range(m):
            q = deque()  # 빈 칸 위치
            for a in range(m - 1, -1, -1):
                if graph[a][b] == 0:
                    q.append(a)
                elif q:
                    graph[q.popleft()][b] = graph[a][b]
                    graph[a][b] = 0
                    q.append(a)
    return cnt
