function solution(m, n, board) {
    let count = 0;
    let arr = board.map(e => e.split(""));

    function step() {
        const check = Array.from(Array(m), () => Array(n).fill(false));
        // 아래에서 위로 탐색
        for (let i = m - 2; i > 0; i--) {
            for (let j = 0; j < n - 1; j++) {
                if (arr[i][j] === 0) continue;
                if (new Set([arr[i][j], arr[i][j + 1], arr[i + 1][j], arr[i + 1][j + 1]]).size === 1) {
                    check[i][j] = check[i][j + 1] = check[i + 1][j] = check[i + 1][j + 1] = true;
                }
            }
        }
        const before = count;
        const temp = Array.from(Array(m), () => Array(n).fill(0));
        for (let j = 0; j < n; j++) {
            let idx = m;
            for (let i = m - 1; i >= 0; i--) {
                if (check[i][j]) count++;
                else temp[--idx][j] = arr[i][j];
            }
        }
        arr = temp;
        return count !== before;
    }

    while (step());
    return count;
}
