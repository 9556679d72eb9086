function solution(m, n, board) {
    const b = board.map(r => r.split(''));
    let answer = 0;

    const isSquare = (r, c, ch) =>
        r >= 0 && c >= 0 && r < m - 1 && c < n - 1 && ch !== '-' &&
        b[r][c] === ch && b[r][c + 1] === ch && b[r + 1][c] === ch && b[r + 1][c + 1] === ch;

    // 이어진 2x2 덩어리 탐색
    const dfs = (r, c, ch, seen) => {
        if (!isSquare(r, c, ch) || seen.has(r * n + c)) return;
        seen.add(r * n + c);
        for (let dr = -1; dr <= 1; dr++) {
            for (let dc = -1; dc <= 1; dc++) dfs(r + dr, c + dc, ch, seen);
        }
    };

    while (true) {
        const seen = new Set();
        for (let k = 0; k < m * n && seen.size === 0; k++) {
            const r = Math.floor(k / n), c = k % n;
            dfs(r, c, b[r][c], seen);
        }
        if (seen.size === 0) break;

        for (const k of seen) {
            for (const t of [k, k + 1, k + n, k + n + 1]) {
                const r = Math.floor(t / n), c = t % n;
                if (b[r][c] !== '-') answer++;
                b[r][c] = '-';
            }
        }
        for (let c = 0; c < n; c++) {
            const left = b.map(row => row[c]).filter(v => v !== '-');
            for (let r = m - 1; r >= 0; r--) b[r][c] = left.pop() ?? '-';
        }
    }
    return answer;
}
