class Solution {
    StringBuilder[] sb;
    int[][] mark;

    public int solution(int m, int n, String[] board) {
        int answer = 0;
        sb = new StringBuilder[m];
        for (int i = 0; i < m; i++) sb[i] = new StringBuilder(board[i]);

        boolean again = true;
        while (again) {
            again = false;
            mark = new int[m][n];
            for (int i = 0; i < m - 1; i++) {
                if (sb[i].charAt(0) == ' ') continue;
                if (scanRow(i, n)) again = true;
            }
            for (int j = 0; j < n; j++) {
                String s = "";
                for (int i = 0; i < m; i++) {
                    if (mark[i][j] > 0) answer++;
                    else s += sb[i].charAt(j);
                }
                while (s.length() < m) s = " " + s;
                for (int i = 0; i < m; i++) sb[i].setCharAt(j, s.charAt(i));
            }
        }
        return answer;
    }

    boolean scanRow(int i, int n) {
        boolean found = false;
        for (int j = 0; j < n - 1; j++) {
            String up = sb[i].substring(j, j + 2);
            String down = sb[i + 1].substring(j, j + 2);
            if (up.charAt(0) != ' ' && up.charAt(0) == up.charAt(1) && up.equals(down)) {
                mark[i][j]++;
                mark[i][j + 1]++;
                mark[i + 1][j]++;
                mark[i + 1][j + 1]++;
                found = true;
            }
        }
        return found;
    }
}
