#include <algorithm>
#include <deque>
#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<string> board) {
    int score = 0;
    int from = 0;  // 검사 시작 행

    while (true) {
        vector<int> hit(m * n);
        int top = m;
        for (int i = from; i < m - 1; ++i) {
            for (int j = 0; j < n - 1; ++j) {
                const char ch = board[i][j];
                if (ch == '\0') continue;
                if (board[i][j + 1] != ch || board[i + 1][j] != ch || board[i + 1][j + 1] != ch) continue;
                for (int d : {0, 1, n, n + 1}) hit[i * n + j + d] = 1;
                top = min(top, i);
            }
        }
        if (top == m) break;
        score += count(hit.begin(), hit.end(), 1);

        for (int j = 0; j < n; ++j) {
            deque<char> dq;
            for (int i = 0; i < m; ++i) {
                if (hit[i * n + j]) dq.push_front('\0');
                else dq.push_back(board[i][j]);
            }
            for (int i = 0; i < m; ++i) board[i][j] = dq[i];
        }
        from = top;
    }
    return score;
}
