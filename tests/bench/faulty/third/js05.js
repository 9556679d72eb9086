function solution(m, n, board) {
    const grid = board.map(s => Int8Array.from(s, ch => ch.charCodeAt(0) - 65));
    const tally = new Uint8Array(26);
    let dirty;

    do {
        dirty = false;
        const flag = grid.map(() => new Uint8Array(n));

        for (let r = 1; r < m; r++) {
            for (let c = 1; c < n; c++) {
                const k = grid[r][c];
                if (k < 0) continue;
                if (k === grid[r - 1][c - 1] && k === grid[r - 1][c] && k === grid[r][c - 1]) {
                    flag[r - 1].fill(1, c - 1, c + 1);
                    flag[r].fill(1, c - 1, c + 1);
                    dirty = true;
                }
            }
        }

        for (let c = 0; c < n; c++) {
            let write = m - 1;
            for (let r = m - 1; r >= 0; r--) {
                if (flag[r][c]) tally[grid[r][c]]++;
                else grid[write--][c] = grid[r][c];
            }
            while (write >= 0) grid[write--][c] = -1;
        }
    } while (dirty);

    return tally.reduce((sum, v) => sum + v, 0);
}
