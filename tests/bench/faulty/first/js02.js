const transpose = (arr) => [...arr[0]].map((_, i) => arr.map((s) => s[i]).join(''));

function solution(m, n, board) {
  let lines = transpose(board);

  for (;;) {
    const next = lines.map((s) => s.split(''));
    let found = false;
    for (let i = 0; i < n - 1; i++) {
      for (let j = 0; j < m - 1; j++) {
        if (/^([A-Z])\1{3}$/.test(lines[i].substr(j, 2) + lines[i + 1].substr(j, 2))) {
          next[i].fill('0', j, j + 2);
          next[i + 1].fill('0', j, j + 2);
          found = true;
        }
      }
    }
    if (!found) break;
    lines = next.map((a) => a.join('').replace(/0+/, '').padStart(m, ' '));
  }

  return m * n - lines.join('').replace(/[^A-Z]/g, '').length;
}
