class Solution {
    static char[][] map;
    static boolean[][] check;
    static int M, N;

    public int solution(int m, int n, String[] board) {
        M = m;
        N = n;
        map = new char[m][n];
        for (int i = 0; i < m; i++) {
            map[i] = board[i].toCharArray();
        }
        int answer = 0;
        int cnt;
        while ((cnt = remove()) > 0) {
            answer += cnt;
            down();
        }
        return answer;
    }

    // 4블록 제거
    static int remove() {
        check = new boolean[M][N];
        for (int i = 0; i < M - 1; i++) {
            for (int j = 0; j < N - 1; j++) {
                char c = map[i][j];
                if (c != '0' && c == map[i + 1][j] && c == map[i][j + 1] && c == map[i + 1][j + 1]) {
                    check[i][j] = check[i + 1][j] = check[i][j + 1] = check[i + 1][j + 1] = true;
                }
            }
        }
        int cnt = 0;
        for (int i = 0; i < M; i++) {
            for (int j = 0; j < N; j++) {
                if (check[i][j]) {
                    map[i][j] = '0';
                    cnt++;
                }
            }
        }
        return cnt;
    }

    // 블록 떨어뜨리기
    static void down() {
        for (int j = 0; j < N; j++) {
            for (int i = M - 1; i > 0; i--) {
                if (map[i][j] != '0') continue;
                for (int k = i - 1; k >= 0; k--) {
                    if (map[k][j] != '0') {
                        char tmp = map[i][j];
                        map[i][j] = map[k][j];
                        map[k][j] = tmp;
                    }
                }
            }
        }
    }
}
