function solution(m, n, board) {
  let answer = 0;
  const map = board.map((v) => [...v]);

  const toKey = (y, x) => `${y}${x}`;

  function getTargets() {
    const targets = {};
    for (let y = 0; y < m - 1; y++) {
      for (let x = 0; x < n - 1; x++) {
        const block = map[y][x];
        if (!block) continue;
        if ([map[y][x + 1], map[y + 1][x], map[y + 1][x + 1]].some((v) => v !== block)) continue;
        targets[toKey(y, x)] = true;
        targets[toKey(y, x + 1)] = true;
        targets[toKey(y + 1, x)] = true;
        targets[toKey(y + 1, x + 1)] = true;
      }
    }
    return Object.keys(targets);
  }

  function rearrange() {
    for (let x = 0; x < n; x++) {
      const column = map.map((row) => row[x]).filter(Boolean);
      while (column.length < m) column.unshift(0);
      column.forEach((v, y) => (map[y][x] = v));
    }
  }

  while (true) {
    const before = answer;
    for (const key of getTargets()) {
      const [y, x] = key.split("").map(Number);
      if (map[y][x]) answer++;
      map[y][x] = 0;
    }
    if (before === answer) break;
    rearrange();
  }
  return answer;
}
