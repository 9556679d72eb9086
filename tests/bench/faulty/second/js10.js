class Board {
  constructor(m, n, rows) {
    this.m = m;
    this.n = n;
    this.cells = rows.map((row) => [...row].map((name) => ({ name, hit: false })));
  }

  mark() {
    for (let r = 0; r < this.m - 1; r++) {
      for (let c = 0; c < this.n - 1; c++) {
        const group = [...this.cells[r].slice(c, c + 2), ...this.cells[r + 1].slice(c, c + 2)];
        if (group.includes(null)) continue;
        if (group.every((b) => b.name === group[0].name)) group.forEach((b) => (b.hit = true));
      }
    }
  }

  clear() {
    let count = 0;
    for (let c = 0; c < this.n; c++) {
      const stack = [];
      for (let r = 0; r < this.m; r++) {
        const block = this.cells[r][c];
        if (block === null) continue;
        if (block.hit) count++;
        else stack.push(block);
      }
      for (let r = this.m - 1; r >= 0; r--) this.cells[r][c] = stack.length ? stack.pop() : null;
    }
    return count;
  }
}

function solution(m, n, board) {
  const game = new Board(m, n, board);
  let answer = 0;
  let count;
  do {
    game.mark();
    count = game.clear();
    answer += count;
  } while (count > 4);
  return answer;
}
