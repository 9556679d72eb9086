#include <string>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (1) {
        vector<vector<bool>> chk(m, vector<bool>(n, false));
        for (int i = 0; i < m - 1; i++) {
            for (int j = 0; j < n - 1; j++) {
                char c = board[i][j];
                if (c == ' ') continue;
                if (c == board[i][j + 1] && c == board[i + 1][j] && c == board[i + 1][j + 1])
                    chk[i][j] = chk[i][j + 1] = chk[i + 1][j] = chk[i + 1][j + 1] = true;
            }
        }
        int cnt = 0;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (chk[i][j]) {
                    board[i][j] = ' ';
                    cnt++;
                }
        if (cnt == 0) break;
        answer += cnt;

        // 한 칸씩 내리기
        for (int t = 0; t < n; t++)
            for (int i = m - 1; i > 0; i--)
                for (int j = 0; j < n; j++)
                    if (board[i][j] == ' ') swap(board[i][j], board[i - 1][j]);
    }
    return answer;
}
