import java.util.*;

class Solution {
    public int solution(int m, int n, String[] board) {
        int answer = 0;
        List<List<Character>> cols = new ArrayList<>();
        for (int x = 0; x < n; x++) {
            List<Character> col = new ArrayList<>();
            for (int y = m - 1; y >= 0; y--) col.add(board[y].charAt(x));
            cols.add(col);
        }

        boolean again = true;
        while (again) {
            again = false;
            boolean[][] chk = new boolean[n][m];

            for (int y = m - 2; y >= 0; y--) {
                for (int x = 0; x < n - 1; x++) {
                    List<Character> a = cols.get(x);
                    List<Character> b = cols.get(x + 1);
                    if (y + 1 >= a.size() || y + 1 >= b.size()) continue;

                    char c = a.get(y);
                    if (c == a.get(y + 1) && c == b.get(y) && c == b.get(y + 1)) {
                        if (!chk[x][y + 1]) answer++;
                        if (!chk[x][y]) answer++;
                        answer += 2;
                        chk[x][y] = chk[x][y + 1] = true;
                        chk[x + 1][y] = chk[x + 1][y + 1] = true;
                        again = true;
                    }
                }
            }

            for (int x = 0; x < n; x++) {
                for (int y = m - 1; y >= 0; y--) {
                    if (chk[x][y]) cols.get(x).remove(y);
                }
            }
        }
        return answer;
    }
}
