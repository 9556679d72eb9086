class Solution {
    static final char BLANK = '@';
    static char[][] map;

    public static int solution(int m, int n, String[] board) {
        map = new char[m][n];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();

        while (remove(m, n)) {
            down(m, n);
        }

        int answer = 0;
        for (char[] row : map)
            for (char c : row)
                if (c == BLANK) answer++;
        return answer;
    }

    static boolean remove(int m, int n) {
        boolean[][] corner = new boolean[m][n];
        boolean any = false;
        for (int i = 0; i < m - 1; i++) {
            for (int j = 0; j < n - 1; j++) {
                corner[i][j] = map[i][j] != BLANK && map[i][j] == map[i][j + 1]
                        && map[i][j] == map[i + 1][j] && map[i][j] == map[i + 1][j + 1];
                any |= corner[i][j];
            }
        }
        for (int i = 0; i < m - 1; i++)
            for (int j = 0; j < n - 1; j++)
                if (corner[i][j])
                    map[i][j] = map[i][j + 1] = map[i + 1][j] = map[i + 1][j + 1] = BLANK;
        return any;
    }

    static void down(int m, int n) {
        for (int j = 0; j < n; j++) {
            for (int i = m - 1; i > 0; i--) {
                if (map[i][j] != BLANK) continue;
                for (int k = i - 1; k >= 0; k--) {
                    if (map[k][j] != BLANK) {
                        char tmp = map[i][j];
                        map[i][j] = map[k][j];
                        map[k][j] = tmp;
                    }
                }
            }
        }
    }
}
