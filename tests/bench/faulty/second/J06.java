import java.util.*;

class Solution {
    static class Point {
        int y, x;

        Point(int y, int x) {
            this.y = y;
            this.x = x;
        }
    }

    public int solution(int m, int n, String[] board) {
        int answer = 0;
        String[][] blocks = new String[m][n];
        for (int i = 0; i < m; i++) {
            blocks[i] = board[i].split("");
        }

        while (true) {
            ArrayList<Point> list = new ArrayList<>();
            for (int y = 0; y <= m - 2; y++) {
                for (int x = 0; x <= n - 2; x++) {
                    String s = blocks[y][x];
                    if (s != null && s.equals(blocks[y][x + 1]) && s.equals(blocks[y + 1][x])
                            && s.equals(blocks[y + 1][x + 1])) {
                        list.add(new Point(y, x));
                        list.add(new Point(y, x + 1));
                        list.add(new Point(y + 1, x));
                        list.add(new Point(y + 1, x + 1));
                    }
                }
            }
            if (list.size() == 0) return answer;

            for (Point p : list) {
                if (blocks[p.y][p.x] != null) {
                    blocks[p.y][p.x] = null;
                    answer++;
                }
            }

            // 빈 칸이면 위에서 끌어오기
            for (int y = m - 2; y > 0; y--) {
                for (int x = 0; x < n; x++) {
                    for (int k = y - 1; k >= 0 && blocks[y][x] == null; k--) {
                        blocks[y][x] = blocks[k][x];
                        blocks[k][x] = null;
                    }
                }
            }
        }
    }

    public static void main(String[] args) {
        String[] board = {"CCBDE", "AAADE", "AAABF", "CCBBF"};
        System.out.println(new Solution().solution(4, 5, board));
    }
}
