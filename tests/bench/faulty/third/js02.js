function solution(m, n, board) {
    var answer = 0;
    var arr = [];
    for (var a = 0; a < m; a++) {
        arr.push(board[a].split(''));
    }

    while (true) {
        var list = [];
        for (var i = m - 2; i > 0; i--) {
            for (var j = 0; j < n - 1; j++) {
                var now = arr[i][j];
                if (now != '' && now == arr[i][j + 1] && now == arr[i + 1][j] && now == arr[i + 1][j + 1]) {
                    list.push([i, j], [i, j + 1], [i + 1, j], [i + 1, j + 1]);
                }
            }
        }
        if (list.length == 0) return answer;

        for (var k = 0; k < list.length; k++) {
            if (arr[list[k][0]][list[k][1]] != '') answer++;
            arr[list[k][0]][list[k][1]] = '';
        }

        for (var c = 0; c < n; c++) {
            var temp = [];
            for (var r = 0; r < m; r++) {
                if (arr[r][c] != '') temp.push(arr[r][c]);
            }
            for (r = m - 1; r >= 0; r--) {
                arr[r][c] = temp.pop() || '';
            }
        }
    }
}

console.log(solution(4, 5, ['CCBDE', 'AAADE', 'AAABF', 'CCBBF']));
