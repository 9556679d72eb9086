const key = (r, c) => `${r}${c}`;

function solution(m, n, board) {
  let answer = 0;
  const grid = board.map((row) => row.split(""));

  while (true) {
    const targets = new Map();
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const cells = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
        if (grid[r][c] && cells.every(([y, x]) => grid[y][x] === grid[r][c])) {
          cells.forEach(([y, x]) => targets.set(key(y, x), [y, x]));
        }
      }
    }
    if (targets.size === 0) return answer;

    answer += targets.size;
    for (const [y, x] of targets.values()) grid[y][x] = null;

    for (let c = 0; c < n; c++) {
      const remain = grid.map((row) => row[c]).filter(Boolean);
      for (let r = m - 1; r >= 0; r--) grid[r][c] = remain.pop() || null;
    }
  }
}
