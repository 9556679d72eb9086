import java.util.*;

class Solution {
    static char[][] arr;
    static boolean[][] visited;
    static Queue<int[]> q = new LinkedList<>();

    public int solution(int m, int n, String[] board) {
        int answer = 0;
        arr = new char[m][];
        visited = new boolean[m][n];
        for (int i = 0; i < m; i++) arr[i] = board[i].toCharArray();

        while (true) {
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    if (!visited[i][j] && same(i, j)) {
                        visited[i][j] = true;
                        q.add(new int[]{i, j});
                    }
                }
            }
            if (q.isEmpty()) break;
            answer += pop();
            drop(m, n);
        }
        return answer;
    }

    static boolean same(int x, int y) {
        char c = arr[x][y];
        return c != ' ' && c == arr[x + 1][y] && c == arr[x][y + 1] && c == arr[x + 1][y + 1];
    }

    // 블록 터뜨리기
    static int pop() {
        int cnt = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int x = cur[0]; x <= cur[0] + 1; x++) {
                for (int y = cur[1]; y <= cur[1] + 1; y++) {
                    if (arr[x][y] != ' ') cnt++;
                    arr[x][y] = ' ';
                }
            }
        }
        return cnt;
    }

    static void drop(int m, int n) {
        for (int y = 0; y < n; y++) {
            Stack<Character> st = new Stack<>();
            for (int x = 0; x < m; x++) {
                if (arr[x][y] != ' ') st.push(arr[x][y]);
            }
            for (int x = m - 1; x >= 0; x--) {
                arr[x][y] = st.isEmpty() ? ' ' : st.pop();
            }
        }
    }
}
