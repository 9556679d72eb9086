function solution(m, n, board) {
    var answer = 0;
    // 세로줄 기준으로 변환 (0번이 바닥)
    var lines = [];
    for (var i = 0; i < n; i++) {
        lines.push(board.map(v => v[i]).reverse());
    }

    while (1) {
        var del = lines.map(() => new Set());
        for (var i = 0; i < n - 1; i++) {
            for (var j = 0; j < lines[i].length - 1; j++) {
                var v = lines[i][j];
                if (v === lines[i][j + 1] && v === lines[i + 1][j] && v === lines[i + 1][j + 1]) {
                    del[i].add(j).add(j + 1);
                    del[i + 1].add(j).add(j + 1);
                }
            }
        }
        if (del.every(s => s.size === 0)) break;

        del.forEach((s, i) => {
            const idxs = [...s].sort().reverse();
            for (const idx of idxs) {
                lines[i].splice(idx, 1);
                answer++;
            }
        });
    }
    return answer;
}
