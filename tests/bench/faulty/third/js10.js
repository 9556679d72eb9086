const cellsOf = ({ row, col }) => [
  [row, col],
  [row + 1, col],
  [row, col + 1],
  [row + 1, col + 1],
];

function findSquares(grid, m, n) {
  const squares = [];
  for (let col = 0; col < n - 1; col++) {
    for (let row = 0; row < m - 1; row++) {
      const faces = new Set(cellsOf({ row, col }).map(([r, c]) => grid[r][c]));
      if (faces.size === 1 && !faces.has(undefined)) squares.push({ row, col });
    }
  }
  return squares;
}

function countCells(squares) {
  let count = 4;
  for (let k = 1; k < squares.length; k++) {
    const tall = Math.max(0, 2 - Math.abs(squares[k].row - squares[k - 1].row));
    const wide = Math.max(0, 2 - Math.abs(squares[k].col - squares[k - 1].col));
    count += 4 - tall * wide;
  }
  return count;
}

function solution(m, n, board) {
  const grid = board.map((text) => text.split(''));
  let removed = 0;
  let squares;

  while ((squares = findSquares(grid, m, n)).length > 0) {
    removed += countCells(squares);
    for (const [r, c] of squares.flatMap(cellsOf)) grid[r][c] = undefined;
    for (let c = 0; c < n; c++) {
      const left = grid.map((line) => line[c]).filter((v) => v !== undefined);
      for (let r = m - 1; r >= 0; r--) grid[r][c] = left.pop();
    }
  }
  return removed;
}
