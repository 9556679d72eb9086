function findSquares(m, n, grid) {
  const result = [];
  for (let y = 0; y < m - 1; y += 1) {
    for (let x = 0; x < n - 1; x += 1) {
      const four = [grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]];
      if (four.every((v) => v && v === four[0])) result.push({ y, x });
    }
  }
  return result;
}

function dropBlocks(m, n, grid) {
  for (let y = m - 1; y > 0; y -= 1) {
    for (let x = 0; x < m; x += 1) {
      if (grid[y][x] !== null) continue;
      let up = y - 1;
      while (up > 0 && grid[up][x] === null) up -= 1;
      [grid[y][x], grid[up][x]] = [grid[up][x], null];
    }
  }
}

function solution(m, n, board) {
  const grid = board.map((line) => [...line]);
  let squares = findSquares(m, n, grid);
  while (squares.length) {
    squares.forEach(({ y, x }) => {
      grid[y][x] = null;
      grid[y][x + 1] = null;
      grid[y + 1][x] = null;
      grid[y + 1][x + 1] = null;
    });
    dropBlocks(m, n, grid);
    squares = findSquares(m, n, grid);
  }
  return grid.flat().filter((v) => v === null).length;
}

console.log(solution(4, 5, ['CCBDE', 'AAADE', 'AAABF', 'CCBBF']));
