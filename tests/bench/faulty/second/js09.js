function solution(m, n, board) {
  const field = board.map((line) => line.split(""));
  let score = 0;

  const explode = () => {
    const queue = [];
    for (let y = 0; y < field.length - 1; y++) {
      for (let x = 0; x < n - 1; x++) {
        const kinds = new Set([field[y][x], field[y][x + 1], field[y + 1][x], field[y + 1][x + 1]]);
        if (kinds.size === 1 && !kinds.has("-")) queue.push(y * n + x, y * n + x + 1, (y + 1) * n + x, (y + 1) * n + x + 1);
      }
    }
    return [...new Set(queue)].sort((a, b) => a - b);
  };

  let cells;
  while ((cells = explode()).length > 0) {
    score += cells.length;
    for (const cell of cells) {
      const x = cell % n;
      for (let y = Math.floor(cell / n); y >= 0; y--) {
        field[y][x] = y > 0 ? field[y - 1][x] : "-";
      }
    }
    // 빈 줄은 더 볼 필요 없음
    while (field.length && field[0].some((v) => v === "-")) field.shift();
  }
  return score;
}
