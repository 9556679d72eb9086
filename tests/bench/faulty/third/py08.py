class Game:
    def __init__(self, m, n, board):
        self.h, self.w = m, n
        self.map = [list(s) for s in board]

    def is_square(self, y, x):
        if not (0 <= y < self.h - 1 and 0 <= x < self.w - 1):
            return False
        g = self.map
        return g[y][x] != '' and g[y][x] == g[y][x + 1] == g[y + 1][x] == g[y + 1][x + 1]

    def bfs(self, y, x):
        queue, seen = [(y, x)], {(y, x)}
        for cy, cx in queue:
            for ny in (cy - 1, cy, cy + 1):
                for nx in (cx - 1, cx, cx + 1):
                    if (ny, nx) not in seen and self.is_square(ny, nx):
                        seen.add((ny, nx))
                        queue.append((ny, nx))
        return {(a + i, b + j) for a, b in seen for i in (0, 1) for j in (0, 1)}

    def search(self):
        for y in range(self.h - 1):
            for x in range(self.w - 1):
                if self.is_square(y, x):
                    return self.bfs(y, x)
        return set()

    def boom(self, group):
        for y, x in sorted(group):
            for k in range(y, 0, -1):
                self.map[k][x] = self.map[k - 1][x]
            self.map[0][x] = ''


def solution(m, n, board):
    game = Game(m, n, board)
    answer = 0
    while group := game.search():
        answer += len(group)
        game.boom(group)
    return answer
