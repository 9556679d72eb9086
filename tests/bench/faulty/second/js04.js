function solution(m, n, board) {
    let count = 0;
    let arr = [];
    for (let i = 0; i < m; i++) arr[i] = Array.from(board[i]);

    while (true) {
        let obj = {};
        for (let i = 0; i < m - 1; i++) {
            for (let j = 0; j < n - 1; j++) {
                if (arr[i][j] == '') continue;
                if (arr[i][j] == arr[i][j+1] && arr[i][j] == arr[i+1][j] && arr[i][j] == arr[i+1][j+1]) {
                    obj[[i, j]] = true;
                    obj[[i, j+1]] = true;
                    obj[[i+1, j]] = true;
                    obj[[i+1, j+1]] = true;
                }
            }
        }

        let before = count;
        for (let pos in obj) {
            let [x, y] = [Number(pos[0]), Number(pos[2])];
            if (arr[x][y]) {
                arr[x][y] = '';
                count++;
            }
        }
        if (before == count) break;

        // 밑으로 내리기
        for (let j = 0; j < n; j++) {
            let str = '';
            for (let i = m - 1; i >= 0; i--) str += arr[i][j];
            for (let i = 0; i < m; i++) arr[m-1-i][j] = str.charAt(i);
        }
    }
    return count;
}
