function solution(m, n, board) {
  const cells = board.join("").split("");
  const offsets = [0, 1, n, n + 1];
  let removed = 0;

  while (true) {
    const hits = new Set();
    for (let p = 0; p + n + 1 < cells.length; p++) {
      if (cells[p] === ".") continue;
      if (offsets.every((o) => cells[p + o] === cells[p])) {
        offsets.forEach((o) => hits.add(p + o));
      }
    }
    if (hits.size === 0) break;
    removed += hits.size;

    for (const p of [...hits].sort((a, b) => a - b)) {
      let q = p;
      for (; q >= n; q -= n) cells[q] = cells[q - n];
      cells[q] = ".";
    }
  }
  return removed;
}
