import java.util.HashSet;
import java.util.Set;

class Solution {
    private int rows, cols;

    private int id(int r, int c) {
        return r * rows + c;
    }

    public int solution(int m, int n, String[] board) {
        rows = m;
        cols = n;
        String[][] blocks = new String[m][];
        for (int r = 0; r < m; r++) {
            blocks[r] = board[r].split("");
        }

        int total = 0;
        while (true) {
            Set<Integer> matched = match(blocks);
            if (matched.isEmpty()) {
                return total;
            }
            total += matched.size();

            String[][] next = new String[m][n];
            for (int c = 0; c < n; c++) {
                int bottom = m - 1;
                for (int r = m - 1; r >= 0; r--) {
                    if (!matched.contains(id(r, c))) {
                        next[bottom--][c] = blocks[r][c];
                    }
                }
            }
            blocks = next;
        }
    }

    private Set<Integer> match(String[][] blocks) {
        Set<Integer> matched = new HashSet<>();
        for (int r = 0; r + 1 < rows; r++) {
            for (int c = 0; c + 1 < cols; c++) {
                String s = blocks[r][c];
                if (s == null) continue;
                if (s.equals(blocks[r][c + 1]) && s.equals(blocks[r + 1][c]) && s.equals(blocks[r + 1][c + 1])) {
                    matched.add(id(r, c));
                    matched.add(id(r, c + 1));
                    matched.add(id(r + 1, c));
                    matched.add(id(r + 1, c + 1));
                }
            }
        }
        return matched;
    }
}
