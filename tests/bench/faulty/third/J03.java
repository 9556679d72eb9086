class Solution {
    int[][] blocks;
    boolean[][] bomb;

    public int solution(int m, int n, String[] board) {
        blocks = new int[m][n];
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                blocks[r][c] = board[r].charAt(c) - 'A' + 1;
            }
        }
        int sum = 0;
        while (mark(m, n)) {
            sum += explode(m, n);
        }
        return sum;
    }

    boolean mark(int m, int n) {
        bomb = new boolean[n][n];
        boolean any = false;
        for (int r = 1; r < m; r++) {
            for (int c = 1; c < n; c++) {
                int v = blocks[r][c];
                if (v == 0 || v != blocks[r - 1][c] || v != blocks[r][c - 1] || v != blocks[r - 1][c - 1]) {
                    continue;
                }
                bomb[r][c] = true;
                bomb[r - 1][c] = true;
                bomb[r][c - 1] = true;
                bomb[r - 1][c - 1] = true;
                any = true;
            }
        }
        return any;
    }

    int explode(int m, int n) {
        int count = 0;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (!bomb[r][c]) {
                    continue;
                }
                count++;
                // 위에 있는 블록을 한 칸씩 당긴다
                for (int k = r; k > 0; k--) {
                    blocks[k][c] = blocks[k - 1][c];
                }
                blocks[0][c] = 0;
            }
        }
        return count;
    }
}
