class Solution {
    public int solution(int m, int n, String[] board) {
        int answer = 0;
        int[][] game = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                game[i][j] = board[i].charAt(j) - 'A' + 1;
            }
        }

        boolean flag;
        do {
            flag = false;
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    int v = Math.abs(game[i][j]);
                    if (v == 0) continue;
                    if (v == Math.abs(game[i][j + 1]) && v == Math.abs(game[i + 1][j])
                            && v == Math.abs(game[i + 1][j + 1])) {
                        game[i][j] = game[i][j + 1] = game[i + 1][j] = game[i + 1][j + 1] = -v;
                        flag = true;
                    }
                }
            }
            // 음수 = 터진 블록
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    if (game[i][j] < 0) {
                        game[i][j] = 0;
                        answer++;
                    }
                }
            }
            for (int j = 0; j < n - 1; j++) {
                int gap = 0;
                for (int i = m - 1; i >= 0; i--) {
                    if (game[i][j] == 0) {
                        gap++;
                    } else if (gap > 0) {
                        game[i + gap][j] = game[i][j];
                        game[i][j] = 0;
                    }
                }
            }
        } while (flag);
        return answer;
    }

    public static void main(String[] args) {
        String[] board = {"CCBDE", "AAADE", "AAABF", "CCBBF"};
        System.out.println(new Solution().solution(4, 5, board));
    }
}
