import java.util.HashSet;
import java.util.Set;

class Solution {
    private int m, n;

    private int id(int r, int c) {
        return r * m + c;
    }

    public int solution(int m, int n, String[] board) {
        this.m = m;
        this.n = n;
        StringBuilder[] rows = new StringBuilder[m];
        for (int r = 0; r < m; r++) {
            rows[r] = new StringBuilder(board[r]);
        }

        int total = 0;
        Set<Integer> matched = findMatches(rows);
        while (!matched.isEmpty()) {
            total += matched.size();
            collapse(rows, matched);
            matched = findMatches(rows);
        }
        return total;
    }

    private Set<Integer> findMatches(StringBuilder[] rows) {
        Set<Integer> result = new HashSet<>();
        for (int r = 0; r + 1 < m; r++) {
            for (int c = 0; c + 1 < n; c++) {
                String four = rows[r].substring(c, c + 2) + rows[r + 1].substring(c, c + 2);
                if (four.charAt(0) != '_' && four.chars().distinct().count() == 1) {
                    result.add(id(r, c));
                    result.add(id(r, c + 1));
                    result.add(id(r + 1, c));
                    result.add(id(r + 1, c + 1));
                }
            }
        }
        return result;
    }

    private void collapse(StringBuilder[] rows, Set<Integer> matched) {
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (!matched.contains(id(r, c))) continue;
                for (int k = r; k > 0; k--) {
                    rows[k].setCharAt(c, rows[k - 1].charAt(c));
                }
                rows[0].setCharAt(c, '_');
            }
        }
    }
}
