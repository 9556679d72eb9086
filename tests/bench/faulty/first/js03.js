function solution(m, n, board) {
    var answer = 0;
    var map = board.map(v => v.split(''));

    while (true) {
        var set = new Set();
        for (var i = 0; i < m - 1; i++) {
            for (var j = 0; j < n - 1; j++) {
                var cur = map[i][j];
                if (cur && cur == map[i][j + 1] && cur == map[i + 1][j] && cur == map[i + 1][j + 1]) {
                    set.add(i + ',' + j);
                    set.add(i + ',' + (j + 1));
                    set.add((i + 1) + ',' + j);
                    set.add((i + 1) + ',' + (j + 1));
                }
            }
        }
        if (set.size == 0) break;
        answer += set.size;

        for (var key of set) {
            var r = parseInt(key);
            var c = Number(key.slice(-1));
            map[r][c] = '';
        }

        var moved = 0;
        for (var j = 0; j < n; j++) {
            var stack = [];
            for (var i = 0; i < m; i++) {
                if (map[i][j]) stack.push(map[i][j]);
            }
            for (var i = m - 1; i >= 0; i--) {
                var v = stack.pop() || '';
                if (v != map[i][j]) moved++;
                map[i][j] = v;
            }
        }
        if (moved == 0) break;
    }
    return answer;
}
