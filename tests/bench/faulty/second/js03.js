const POPPED = 'O';

function findSquares(map) {
  const list = [];
  map.forEach((row, i) => {
    if (i === 0) return;
    row.forEach((v, j) => {
      if (j === 0 || v === POPPED) return;
      if (v === row[j - 1] && v === map[i - 1][j] && v === map[i - 1][j - 1]) list.push({ i, j });
    });
  });
  return list;
}

function pullDown(map) {
  for (let i = map.length - 1; i > 0; i--) {
    for (let j = 0; j < map[i].length; j++) {
      if (map[i][j] !== POPPED) continue;
      for (let k = i - 1; k >= 0; k--) {
        if (map[k][j] !== POPPED) {
          [map[i][j], map[k][j]] = [map[k][j], map[i][j]];
          break;
        }
      }
    }
  }
}

function solution(m, n, board) {
  const map = board.map((s) => [...s]);
  let squares = findSquares(map);
  while (squares.length) {
    for (const { i, j } of squares) {
      map[i][j] = map[i - 1][j] = map[i][j - 1] = map[i - 1][j - 1] = POPPED;
    }
    pullDown(map);
    squares = findSquares(map);
  }
  return map.flat().filter((v) => v === POPPED).length;
}

console.log(solution(4, 5, ['CCBDE', 'AAADE', 'AAABF', 'CCBBF']));
