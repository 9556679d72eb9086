import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static int R, C;
    static int[][] game;

    public int solution(int m, int n, String[] board) {
        R = m;
        C = n;
        game = new int[R][C];
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++)
                game[r][c] = board[r].charAt(c) - 'A' + 1;

        int sum = 0;
        int broken;
        while ((broken = breakBlocks()) != 0) {
            sum += broken;
            for (int c = 0; c < C; c++) fall(c);
        }
        return sum;
    }

    static int breakBlocks() {
        int[][] next = new int[R][];
        for (int r = 0; r < R; r++) next[r] = game[r].clone();

        int count = 0;
        for (int r = 1; r < R; r++) {
            for (int c = 1; c < C; c++) {
                int v = game[r][c];
                if (v != game[r - 1][c] || v != game[r][c - 1] || v != game[r - 1][c - 1]) continue;
                for (int d = 0; d < 4; d++) {
                    if (next[r - d / 2][c - d % 2] > 0) count++;
                    next[r - d / 2][c - d % 2] = 0;
                }
            }
        }
        game = next;
        return count;
    }

    static void fall(int c) {
        Queue<Integer> empty = new ArrayDeque<>();
        for (int r = R - 1; r >= 0; r--) {
            if (game[r][c] == 0) {
                empty.offer(r);
            } else if (!empty.isEmpty()) {
                game[empty.poll()][c] = game[r][c];
                game[r][c] = 0;
            }
        }
    }
}
