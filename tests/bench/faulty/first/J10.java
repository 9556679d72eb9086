import java.util.*;

class Solution {
    public static int solution(int m, int n, String[] board) {
        int ans = 0;
        char[][] b = new char[m][n];
        for (int i = 0; i < m; i++) b[i] = board[i].toCharArray();

        for (;;) {
            ArrayList<int[]> list = new ArrayList<>();
            for (int i = 0; i < m - 1; i++)
                for (int j = 0; j < n - 1; j++)
                    if (b[i][j] != '#' && b[i][j] == b[i][j+1] && b[i][j+1] == b[i+1][j+1] && b[i+1][j+1] == b[i+1][j])
                        list.add(new int[]{i, j});
            if (list.size() == 0) break;

            for (int[] p : list) {
                Arrays.fill(b[p[0]], p[1], p[1] + 2, '#');
                Arrays.fill(b[p[0] + 1], p[1], p[1] + 2, '#');
            }

            // 빈 자리를 큐에 넣고 위 블록으로 채우기
            for (int j = 0; j < n; j++) {
                Deque<Integer> empty = new ArrayDeque<>();
                for (int i = m - 1; i >= 0; i--) {
                    if (b[i][j] == '#') {
                        empty.add(i);
                    } else if (!empty.isEmpty()) {
                        b[empty.poll()][j] = b[i][j];
                        b[i][j] = '#';
                    }
                }
            }
        }

        for (char[] row : b)
            for (char c : row)
                if (c == '#') ans++;
        return ans;
    }
}
