import java.util.TreeSet;

class Solution {
    public int solution(int m, int n, String[] board) {
        String[][] pan = new String[m][];
        for (int i = 0; i < m; i++) {
            pan[i] = board[i].split("");
        }

        TreeSet<String> history = new TreeSet<>(); // 터진 블록
        boolean again = true;
        while (again) {
            again = false;
            int[][] del = new int[m][n];
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    String s = pan[i][j];
                    if (s != null && s.equals(pan[i][j + 1]) && s.equals(pan[i + 1][j]) && s.equals(pan[i + 1][j + 1])) {
                        del[i][j] = del[i][j + 1] = del[i + 1][j] = del[i + 1][j + 1] = 1;
                        again = true;
                    }
                }
            }

            String[][] next = new String[m][n];
            for (int j = 0; j < n; j++) {
                int gap = 0;
                for (int i = m - 1; i >= 0; i--) {
                    if (del[i][j] == 1) {
                        history.add(pan[i][j] + ":" + i + ":" + j);
                        gap++;
                    } else {
                        next[i + gap][j] = pan[i][j];
                    }
                }
            }
            pan = next;
        }

        return history.size();
    }
}
