function solution(m, n, board) {
    let result = 0;
    board = board.map(e => e.split(''));

    while (1) {
        // 1) 2x2 체크
        let set = new Set();
        for (let i = 0; i < m - 1; i++) {
            for (let j = 0; j < n - 1; j++) {
                let t = board[i][j];
                if (t !== ' ' && t === board[i + 1][j] && t === board[i][j + 1] && t === board[i + 1][j + 1]) {
                    [0, 1, 100, 101].forEach(d => set.add(i * 100 + j + d));
                }
            }
        }
        if (!set.size) break;

        // 2) 지우기
        result += set.size;
        set.forEach(e => board[Math.floor(e / 100)][e % 100] = ' ');

        // 3) 빈 칸 채우기
        for (let j = 0; j < n; j++) {
            let top = 0;
            for (let i = m - 1; i > 0; i--) {
                if (board[i][j] !== ' ') continue;
                while (top < i && board[top][j] === ' ') top++;
                if (top >= i) break;
                board[i][j] = board[top][j];
                board[top][j] = ' ';
            }
        }
    }
    return result;
}
