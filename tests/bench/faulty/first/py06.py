class Game:
    def __init__(self, m, n, board):
        self.h = m
        self.w = n
        self.cell = {(r, c): board[r][c] for r in range(m) for c in range(n)}

    def pop(self):
        hit = set()
        for (r, c), v in self.cell.items():
            square = [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
            if all(self.cell.get(p) == v for p in square):
                hit.update(square)
        for p in hit:
            del self.cell[p]
        return len(hit)

    def fall(self):
        for c in range(self.w):
            floor = self.h - 1
            for r in reversed(range(self.h)):
                if (r, c) in self.cell:
                    self.cell[floor, c] = self.cell.pop((r, c))
                    floor -= 1


def solution(m, n, board):
    game = Game(m, n, board)
    answer = 0
    before = -1
    while True:
        removed = game.pop()
        answer += removed
        if removed == before:
            break
        before = removed
        game.fall()
    return answer


if __name__ == "__main__":
    print(solution(6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]))
