import java.util.LinkedList;
import java.util.Queue;

class Solution {
    static class Point {
        int row, col;

        Point(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    public int solution(int m, int n, String[] board) {
        int answer = 0;
        char[][] game = new char[m][n];
        for (int i = 0; i < m; i++) board[i].getChars(0, n, game[i], 0);
        Queue<Point> queue = new LinkedList<>();

        while (true) {
            // 1. 탐색
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    char cur = game[i][j];
                    if (cur == 'O') continue;
                    if (game[i + 1][j] == cur && game[i][j + 1] == cur && game[i + 1][j + 1] == cur) {
                        for (int k = 0; k < 4; k++) queue.offer(new Point(i + k / 2, j + k % 2));
                    }
                }
            }
            if (queue.isEmpty()) break;

            // 2. 삭제
            while (!queue.isEmpty()) {
                Point p = queue.poll();
                if (game[p.row][p.col] != 'O') answer++;
                game[p.row][p.col] = 'O';
            }

            // 3. 이동
            for (int j = 0; j < n; j++) {
                for (int i = m - 2; i >= 0; i--) {
                    for (int k = i; k + 1 < m && game[k + 1][j] == 'O'; k++) {
                        game[k + 1][j] = game[k][j];
                        game[k][j] = 'O';
                    }
                }
            }
        }
        return answer;
    }
}
