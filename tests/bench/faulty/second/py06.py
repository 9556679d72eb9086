def solution(m, n, board):
    answer = 0
    stacks = [[] for i in range(n)]
    for line in reversed(board):
        for i, block in enumerate(line):
            stacks[i].append(block)

    while True:
        targets = []
        for i in range(n - 1):
            left, right = stacks[i], stacks[i + 1]
            for h in range(min(len(left), len(right)) - 1):
                if left[h] == left[h + 1] == right[h] == right[h + 1]:
                    for t in [(i, h), (i, h + 1), (i + 1, h), (i + 1, h + 1)]:
                        if t not in targets:
                            targets.append(t)
        if targets == []:
            break

        # 위에서부터 지워야 인덱스가 안 밀림
        targets.sort(key=lambda t: -t[1])
        for i, h in targets:
            stacks[i].remove(stacks[i][h])
            answer += 1

    return answer
