import java.util.*;

class Solution {
    static final int[] dx = {0, 0, 1, 1};
    static final int[] dy = {0, 1, 0, 1};

    public int solution(int m, int n, String[] board) {
        char[][] arr = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
        int result = 0;

        for (;;) {
            List<int[]> starts = new ArrayList<>();
            for (int x = 0; x + 1 < m; x++)
                for (int y = 0; y + 1 < n; y++)
                    if (same(arr, x, y)) starts.add(new int[]{x, y});
            if (starts.isEmpty()) return result;

            Set<String> removed = new HashSet<>(); // 중복 제거
            for (int[] s : starts) {
                for (int d = 0; d < 4; d++) {
                    int nx = s[0] + dx[d], ny = s[1] + dy[d];
                    arr[nx][ny] = '*';
                    removed.add(nx + "" + ny);
                }
            }
            result += removed.size();

            for (int y = 0; y < n; y++) {
                Deque<Character> stack = new ArrayDeque<>();
                for (int x = 0; x < m; x++)
                    if (arr[x][y] != '*') stack.push(arr[x][y]);
                for (int x = m - 1; x >= 0; x--)
                    arr[x][y] = stack.isEmpty() ? '*' : stack.pop();
            }
        }
    }

    private boolean same(char[][] arr, int x, int y) {
        for (int d = 1; d < 4; d++)
            if (arr[x + dx[d]][y + dy[d]] != arr[x][y]) return false;
        return arr[x][y] != '*';
    }
}
