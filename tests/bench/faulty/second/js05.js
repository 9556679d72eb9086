function rotate(m, n, board) {
  return Array.from({ length: n }, (_, x) =>
    Array.from({ length: m }, (_, y) => board[m - 1 - y][x])
  );
}

function compact(col) {
  let idx = col.indexOf(0);
  while (idx > 0) {
    col.splice(idx, 1);
    idx = col.indexOf(0);
  }
}

function solution(m, n, board) {
  const cols = rotate(m, n, board);
  let removed = 0;

  for (;;) {
    const hits = [];
    for (let x = 0; x < n - 1; x++) {
      cols[x].forEach((b, y) => {
        if (b && b === cols[x][y + 1] && b === cols[x + 1][y] && b === cols[x + 1][y + 1]) {
          hits.push([x, y], [x, y + 1], [x + 1, y], [x + 1, y + 1]);
        }
      });
    }
    if (!hits.length) break;

    hits.forEach(([x, y]) => {
      if (cols[x][y] !== 0) removed += 1;
      cols[x][y] = 0;
    });
    cols.forEach(compact);
  }

  return removed;
}
