class Solution {
    int answer = 0;

    public int solution(int m, int n, String[] board) {
        char[][] b = new char[m][n];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                b[i][j] = board[i].charAt(j);
        play(m, n, b);
        return answer;
    }

    void play(int m, int n, char[][] b) {
        int[][] mark = new int[m][n];
        boolean found = false;

        for (int i = 0; i < m - 1; i++) {
            for (int j = 0; j < n - 1; j++) {
                if (b[i][j] != '.' && b[i][j] == b[i+1][j] && b[i+1][j] == b[i+1][j+1] && b[i+1][j+1] == b[i][j+1]) {
                    mark[i][j] = mark[i+1][j] = mark[i][j+1] = mark[i+1][j+1] = 1;
                    found = true;
                }
            }
        }
        if (!found) return;

        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                answer += mark[i][j];
                if (mark[i][j] == 1) b[i][j] = '.';
            }
        }

        for (int i = m - 2; i >= 0; i--) {
            for (int j = 0; j < n - 1; j++) {
                int now = i;
                while (now + 1 < m && b[now+1][j] == '.') {
                    b[now+1][j] = b[now][j];
                    b[now][j] = '.';
                    now++;
                }
            }
        }
        play(m, n, b);
    }
}
