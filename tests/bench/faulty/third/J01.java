class Solution {
    public int solution(int m, int n, String[] board) {
        int answer = 0;
        char[][] map = new char[m][];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();

        while (true) {
            boolean[][] check = new boolean[m][n];
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    char c = map[i][j];
                    if (c == '-') break;
                    if (c == map[i][j + 1] && c == map[i + 1][j] && c == map[i + 1][j + 1]) {
                        check[i][j] = check[i][j + 1] = true;
                        check[i + 1][j] = check[i + 1][j + 1] = true;
                    }
                }
            }

            int cnt = 0;
            for (int j = 0; j < n; j++) {
                int idx = m - 1;
                for (int i = m - 1; i >= 0; i--) {
                    if (check[i][j]) cnt++;
                    else map[idx--][j] = map[i][j];
                }
                while (idx >= 0) map[idx--][j] = '-';
            }
            if (cnt == 0) break;
            answer += cnt;
        }
        return answer;
    }
}
