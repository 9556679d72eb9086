function solution(m, n, board) {
    let answer = 0;
    const cols = Array.from({ length: n }, (_, j) => board.map((row) => row[j]).reverse());

    while (true) {
        const marks = cols.map(() => new Set());
        for (let x = 0; x < n - 1; x++) {
            for (let y = 0; y < cols[x].length - 1; y++) {
                const v = cols[x][y];
                if (v === cols[x][y + 1] && v === cols[x + 1][y] && v === cols[x + 1][y + 1]) {
                    marks[x].add(y).add(y + 1);
                    marks[x + 1].add(y).add(y + 1);
                }
            }
        }
        const count = marks.reduce((acc, s) => acc + s.size, 0);
        if (!count) return answer;
        answer += count;

        // 뒤에서부터 삭제
        marks.forEach((s, x) => {
            [...s].sort().reverse().forEach((y) => cols[x].splice(y, 1));
        });
    }
}
