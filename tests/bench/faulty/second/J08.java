class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] table = new char[m][];
        for (int i = 0; i < m; i++) table[i] = board[i].toCharArray();

        int result = 0;
        for (;;) {
            for (int i = 0; i < m - 1; i++)
                for (int j = 0; j < n - 1; j++)
                    markBlock(table, i, j);

            int removed = sweep(table, m, n);
            if (removed == 0) break;
            result += removed;
        }
        return result;
    }

    // 지워질 블록은 소문자로 표시
    private void markBlock(char[][] table, int i, int j) {
        char base = Character.toUpperCase(table[i][j]);
        if (!Character.isLetter(base)) return;

        char right = table[i][j + 1];
        char down = Character.toUpperCase(table[i + 1][j]);
        char diagonal = table[i + 1][j + 1];

        if (base == right && base == down && base == diagonal) {
            char lower = Character.toLowerCase(base);
            table[i][j] = lower;
            table[i][j + 1] = lower;
            table[i + 1][j] = lower;
            table[i + 1][j + 1] = lower;
        }
    }

    private int sweep(char[][] table, int m, int n) {
        int removed = 0;
        for (int j = 0; j < n; j++) {
            StringBuilder sb = new StringBuilder();
            for (int i = 0; i < m; i++) {
                if (Character.isLowerCase(table[i][j])) {
                    sb.insert(0, '#');
                    removed++;
                } else {
                    sb.append(table[i][j]);
                }
            }
            for (int i = 0; i < m; i++) table[i][j] = sb.charAt(i);
        }
        return removed;
    }
}
