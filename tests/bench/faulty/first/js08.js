class Board {
  constructor(rows) {
    this.blank = "O";
    this.data = rows.map((row) => Array.from(row));
  }

  at(r, c) {
    return this.data[r]?.[c];
  }

  clear() {
    const list = {};
    this.data.forEach((row, r) => {
      row.forEach((v, c) => {
        if (v === this.blank) return;
        const around = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
        if (around.some(([y, x]) => this.at(y, x) !== v)) return;
        for (const pos of around) list[pos] = pos;
      });
    });
    const all = Object.values(list);
    for (const [y, x] of all) this.data[y][x] = this.blank;
    return all.length;
  }

  settle() {
    for (let c = 0; c < this.data[0].length; c++) {
      const column = this.data.map((row) => row[c]);
      const sorted = [...column.filter((v) => v === this.blank), ...column.filter((v) => v !== this.blank)];
      sorted.forEach((v, r) => (this.data[r][c] = v));
    }
  }
}

function solution(m, n, board) {
  const game = new Board(board);
  let sum = 0;
  let point;
  while ((point = game.clear())) {
    sum += point;
    game.settle();
  }
  return sum;
}
