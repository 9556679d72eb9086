let grid;

function erase(m, n) {
    const copy = JSON.parse(JSON.stringify(grid));
    let cnt = 0;
    for (let a = 0; a < m - 1; a++) {
        for (let b = 0; b < n - 1; b++) {
            const ch = copy[a][b];
            if (ch === 0 || ch !== copy[a + 1][b] || ch !== copy[a][b + 1] || ch !== copy[a + 1][b + 1]) continue;
            [[0, 0], [0, 1], [1, 0], [1, 1]].forEach(([da, db]) => {
                if (grid[a + da][b + db] !== 0) cnt++;
                grid[a + da][b + db] = 0;
            });
        }
    }
    return cnt;
}

function fall(m, n) {
    for (let a = m - 1; a > 0; a--) {
        if (grid[a].every(v => v === 0)) break;
        for (let b = 0; b < n; b++) {
            if (grid[a][b] !== 0) continue;
            for (let up = a - 1; up >= 0; up--) {
                if (grid[up][b] !== 0) {
                    grid[a][b] = grid[up][b];
                    grid[up][b] = 0;
                    break;
                }
            }
        }
    }
}

function solution(m, n, board) {
    grid = board.map(s => [...s]);
    let answer = 0;
    for (let cnt = erase(m, n); cnt > 0; cnt = erase(m, n)) {
        answer += cnt;
        fall(m, n);
    }
    return answer;
}

// console.log(solution(6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]));
