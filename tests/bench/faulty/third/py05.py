def solution(m, n, board):
    # 시계 방향으로 돌려서 열을 스택처럼 사용
    stacks = [list(col) for col in zip(*board[::-1])]
    score = 0

    while True:
        targets = [set() for _ in range(n)]
        for x in range(n - 1):
            left, right = stacks[x], stacks[x + 1]
            for h in range(min(len(left), len(right)) - 1):
                if len({left[h], left[h + 1], right[h], right[h + 1]}) == 1:
                    targets[x].update((h, h + 1))
                    targets[x + 1].update((h, h + 1))

        now = sum(map(len, targets))
        if now == 0:
            break
        score += now

        for stack, heights in zip(stacks, targets):
            for h in sorted(heights, reverse=True):
                stack.remove(stack[h])

    return score
