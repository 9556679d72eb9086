import java.util.*;

class Solution {
    public int solution(int m, int n, String[] board) {
        int answer = 0;
        char[][] map = new char[m][];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();

        while (true) {
            Map<String, int[]> del = new HashMap<>();
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    char c = map[i][j];
                    if (c == '.' || c != map[i][j + 1] || c != map[i + 1][j] || c != map[i + 1][j + 1]) continue;
                    for (int x = i; x <= i + 1; x++) {
                        for (int y = j; y <= j + 1; y++) {
                            del.put(x + "" + y, new int[]{x, y});
                        }
                    }
                }
            }
            if (del.isEmpty()) break;
            answer += del.size();
            for (int[] p : del.values()) map[p[0]][p[1]] = '.';

            for (int j = 0; j < n; j++) {
                int idx = m - 1;
                for (int i = m - 1; i >= 0; i--) {
                    if (map[i][j] != '.') map[idx--][j] = map[i][j];
                }
                while (idx >= 0) map[idx--][j] = '.';
            }
        }
        return answer;
    }
}
