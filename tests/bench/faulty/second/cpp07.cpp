#include <string>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    vector<bool> changed(n, true);  // 블록이 움직인 열

    while (true) {
        vector<vector<int>> bomb(m, vector<int>(n, 0));
        for (int c = 0; c < n - 1; c++) {
            if (!changed[c]) continue;
            for (int r = 0; r < m - 1; r++) {
                char ch = board[r][c];
                if (ch != '*' && ch == board[r][c + 1] && ch == board[r + 1][c] && ch == board[r + 1][c + 1]) {
                    bomb[r][c] = 1;
                    bomb[r][c + 1] = 1;
                    bomb[r + 1][c] = 1;
                    bomb[r + 1][c + 1] = 1;
                }
            }
        }

        int prev = answer;
        for (int c = 0; c < n; c++) {
            int gap = 0;
            for (int r = m - 1; r >= 0; r--) {
                if (bomb[r][c]) gap++;
                else board[r + gap][c] = board[r][c];
            }
            for (int r = 0; r < gap; r++) board[r][c] = '*';
            changed[c] = gap > 0;
            answer += gap;
        }
        if (prev == answer) break;
    }
    return answer;
}
