function solution(m, n, board) {
    var answer = 0;
    var b = board.map(function (s) { return s.split(''); });
    var isEnd = false;

    while (!isEnd) {
        isEnd = true;
        var copy = JSON.parse(JSON.stringify(b));

        // 1. 지우기
        for (var i = 0; i < m - 1; i++) {
            for (var j = 0; j < n - 1; j++) {
                var t = copy[i][j];
                if (t !== 0 && t === copy[i][j + 1] && t === copy[i + 1][j] && t === copy[i + 1][j + 1]) {
                    b[i][j] = 0;
                    b[i][j + 1] = 0;
                    b[i + 1][j] = 0;
                    b[i + 1][j + 1] = 0;
                    isEnd = false;
                }
            }
        }

        // 2. 한 칸씩 내리기
        for (var k = 0; k < n; k++) {
            for (var i = m - 1; i > 0; i--) {
                for (var j = 0; j < n; j++) {
                    if (b[i][j] === 0) {
                        b[i][j] = b[i - 1][j];
                        b[i - 1][j] = 0;
                    }
                }
            }
        }
    }

    // 3. 개수 세기
    for (var i = 0; i < m; i++) {
        for (var j = 0; j < n; j++) {
            if (b[i][j] === 0) answer++;
        }
    }
    return answer;
}
