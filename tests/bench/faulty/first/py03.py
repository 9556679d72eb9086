from collections import deque


def check(m, n, graph):
    visited = [[0] * n for _ in range(m)]
    for r in range(m - 1):
        for c in range(n - 1):
            now = graph[r][c]
            if now == '-':
                break
            if now == graph[r][c + 1] and now == graph[r + 1][c] and now == graph[r + 1][c + 1]:
                visited[r][c] = visited[r][c + 1] = 1
                visited[r + 1][c] = visited[r + 1][c + 1] = 1
    return visited


def down(m, n, graph, visited):
    for c in range(n):
        q = deque()
        for r in range(m):
            if not visited[r][c]:
                q.append(graph[r][c])
        for r in range(m - 1, -1, -1):
            graph[r][c] = q.pop() if q else '-'


def solution(m, n, board):
    graph = [list(s) for s in board]
    answer = 0
    while 1:
        visited = check(m, n, graph)
        cnt = sum(map(sum, visited))
        if cnt == 0:
            return answer
        answer += cnt
        down(m, n, graph, visited)
