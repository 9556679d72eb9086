class Solution {
    static final int SIZE = 31;
    char[][] field = new char[SIZE][SIZE];

    public int solution(int m, int n, String[] board) {
        for (int r = 1; r <= m; r++)
            for (int c = 1; c <= n; c++)
                field[r][c] = board[r - 1].charAt(c - 1);
        return go(m, n, 0);
    }

    int go(int m, int n, int score) {
        boolean[][] bomb = new boolean[SIZE][SIZE];
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                if (isFour(r, c)) {
                    bomb[r][c] = true;
                    bomb[r][c + 1] = true;
                    bomb[r + 1][c] = true;
                    bomb[r + 1][c + 1] = true;
                }
            }
        }
        int got = 0;
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                if (!bomb[r][c]) continue;
                got++;
                // 위에 있는 것들을 한 칸씩 당김
                for (int k = r; k >= 1; k--) field[k][c] = field[k - 1][c];
            }
        }
        return got == 0 ? score : go(m, n, score + got);
    }

    boolean isFour(int r, int c) {
        char ch = field[r][c];
        return ch != 0 && ch == field[r][c + 1] && ch == field[r + 1][c] && ch == field[r + 1][c + 1];
    }
}
