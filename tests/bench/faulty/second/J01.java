class Solution {
    public int solution(int m, int n, String[] board) {
        int answer = 0;
        char[][] map = new char[m][n];
        for (int i = 0; i < m; i++) {
            map[i] = board[i].toCharArray();
        }

        while (true) {
            boolean[][] del = new boolean[m][n];
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    char c = map[i][j];
                    if (c == '0') continue;
                    if (del[i][j] && del[i][j + 1]) continue;
                    if (c == map[i][j + 1] && c == map[i + 1][j] && c == map[i + 1][j + 1]) {
                        del[i][j] = true;
                        del[i][j + 1] = true;
                        del[i + 1][j] = true;
                        del[i + 1][j + 1] = true;
                    }
                }
            }

            int cnt = 0;
            for (int j = 0; j < n; j++) {
                int idx = m - 1;
                for (int i = m - 1; i >= 0; i--) {
                    if (del[i][j]) cnt++;
                    else map[idx--][j] = map[i][j];
                }
                while (idx >= 0) map[idx--][j] = '0';
            }
            if (cnt == 0) break;
            answer += cnt;
        }
        return answer;
    }
}
