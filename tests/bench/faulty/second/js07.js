const utils = {
  toColumns: (board) => [...board[0]].map((_, i) => board.reduce((acc, row) => row[i] + acc, '')),
  isSquare: (cols, x, y) => {
    if (x < 0 || y < 0 || x + 1 >= cols.length) return false;
    const ch = cols[x][y];
    return ch !== undefined && [cols[x][y + 1], cols[x + 1][y], cols[x + 1][y + 1]].every((v) => v === ch);
  },
};

function solution(m, n, board) {
  const { toColumns, isSquare } = utils;
  let cols = toColumns(board);
  let left = m * n;

  const survives = (x, y) =>
    !(isSquare(cols, x, y) || isSquare(cols, x - 1, y) || isSquare(cols, x, y - 1) || isSquare(cols, x - 1, y - 1));

  while (true) {
    cols = cols
      .map((col, x) => [...col].filter((_, y) => survives(x, y)).join(''))
      .filter((col) => col.length > 0);

    const now = cols.join('').length;
    if (now === left) return m * n - left;
    left = now;
  }
}
