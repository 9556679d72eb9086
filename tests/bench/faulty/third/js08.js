class Board {
  constructor(rows, width) {
    this.piles = [];
    for (let x = 0; x < width; x++) {
      this.piles.push(rows.map(row => ({ face: row[x], dead: false })).reverse());
    }
  }

  mark() {
    for (let x = 0; x + 1 < this.piles.length; x++) {
      const [left, right] = this.piles.slice(x, x + 2);
      for (let y = 0; y + 1 < Math.min(left.length, right.length); y++) {
        const group = [left[y], left[y + 1], right[y], right[y + 1]];
        if (group.every(b => b.face === left[y].face)) {
          group.forEach(b => { b.dead = true; });
        }
      }
    }
    return this.piles.flat().filter(b => b.dead).length;
  }

  collapse() {
    for (const pile of this.piles) {
      const flags = pile.map(b => b.dead);
      const from = flags.indexOf(true);
      const to = flags.lastIndexOf(true);
      if (from !== -1) {
        pile.splice(from, to - from + 1);
      }
    }
  }

  get size() {
    return this.piles.reduce((acc, pile) => acc + pile.length, 0);
  }
}

function solution(m, n, board) {
  const game = new Board(board, n);
  while (game.mark() > 0) game.collapse();
  return m * n - game.size;
}
