function transpose(lines) {
  return [...lines[0]].map((_, i) => lines.map((line) => line[i]).join(""));
}

function solution(m, n, board) {
  if (m <= 2 || n <= 2) return 0;

  const run = (lines) => {
    const copy = lines.map((line) => line.split(""));
    for (let a = 0; a < n - 1; a += 1) {
      for (let b = 0; b < m - 1; b += 1) {
        const piece = lines[a].slice(b, b + 2) + lines[a + 1].slice(b, b + 2);
        if (/^([A-Z])\1{3}$/.test(piece)) {
          copy[a].fill("*", b, b + 2);
          copy[a + 1].fill("*", b, b + 2);
        }
      }
    }

    const stars = copy.flat().filter((ch) => ch === "*").length;
    if (stars === 0) return 0;

    // 터진 자리를 없애고 앞을 공백으로 채운다
    const next = copy.map((line) => line.join("").replace(/\*/g, "").padStart(m));
    return stars + run(next);
  };

  return run(transpose(board));
}
