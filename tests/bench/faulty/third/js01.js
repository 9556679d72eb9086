function solution(m, n, board) {
  // 열 단위, 바닥이 0번
  const cols = Array.from({ length: n }, (_, x) => board.map((row) => row[x]).reverse());

  while (true) {
    const marks = cols.map(() => new Set());
    for (let x = 0; x < n - 1; x++) {
      for (let y = 0; y < cols[x].length - 1; y++) {
        const v = cols[x][y];
        if (v === cols[x][y + 1] && v === cols[x + 1][y] && v === cols[x + 1][y + 1]) {
          marks[x].add(y).add(y + 1);
          marks[x + 1].add(y).add(y + 1);
        }
      }
    }
    if (marks.every((s) => s.size === 0)) break;

    marks.forEach((s, x) => {
      const order = [...s].sort().reverse();
      order.forEach((y) => cols[x].splice(y, 1));
    });
  }

  return m * n - cols.flat().length;
}
