function solution(m, n, board) {
  let rows = board.slice();
  let answer = 0;

  while (true) {
    const marked = rows.map(() => Array(n).fill(false));
    let found = false;

    for (let i = 0; i < m - 1; i++) {
      // 같은 글자가 2개 이상 이어진 구간
      for (const run of rows[i].matchAll(/([A-Z])\1+/g)) {
        const start = rows[i].indexOf(run[0]);
        for (let j = start; j < start + run[0].length - 1; j++) {
          if (rows[i + 1].startsWith(run[1].repeat(2), j)) {
            marked[i].fill(true, j, j + 2);
            marked[i + 1].fill(true, j, j + 2);
            found = true;
          }
        }
      }
    }
    if (!found) break;

    const cols = [];
    for (let j = 0; j < n; j++) {
      const left = rows.filter((_, i) => !marked[i][j]).map((row) => row[j]).join("");
      answer += m - left.length;
      cols.push(left.padStart(m, " "));
    }
    rows = rows.map((_, i) => cols.map((col) => col[i]).join(""));
  }

  return answer;
}
