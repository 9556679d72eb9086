import java.util.*;

class Solution {
    class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    int[] dx = {0, 0, 1, 1};
    int[] dy = {0, 1, 0, 1};

    public int solution(int m, int n, String[] board) {
        int answer = 0;
        char[][] arr = new char[m][n];
        boolean[][] visited = new boolean[m][n];
        Queue<Point> q = new LinkedList<>();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                arr[i][j] = board[i].charAt(j);

        while (true) {
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    if (arr[i][j] == ' ' || visited[i][j]) continue;
                    int same = 0;
                    for (int d = 0; d < 4; d++)
                        if (arr[i + dx[d]][j + dy[d]] == arr[i][j]) same++;
                    if (same == 4) {
                        visited[i][j] = true;
                        q.offer(new Point(i, j));
                    }
                }
            }
            if (q.isEmpty()) break;

            while (!q.isEmpty()) {
                Point p = q.poll();
                for (int d = 0; d < 4; d++) {
                    if (arr[p.x + dx[d]][p.y + dy[d]] != ' ') answer++;
                    arr[p.x + dx[d]][p.y + dy[d]] = ' ';
                }
            }

            for (int j = 0; j < n; j++) {
                Stack<Character> st = new Stack<>();
                for (int i = 0; i < m; i++)
                    if (arr[i][j] != ' ') st.push(arr[i][j]);
                for (int i = m - 1; i >= 0; i--)
                    arr[i][j] = st.isEmpty() ? ' ' : st.pop();
            }
        }
        return answer;
    }
}
