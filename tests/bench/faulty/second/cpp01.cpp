#include <string>
#include <vector>
#include <set>

using namespace std;

void collect(char who, vector<string>& board, set<pair<int, int>>& s) {
    for (int i = 0; i + 1 < (int)board.size(); i++) {
        for (int j = 0; j + 1 < (int)board[i].size(); j++) {
            if (board[i][j] == who && board[i][j + 1] == who &&
                board[i + 1][j] == who && board[i + 1][j + 1] == who) {
                s.insert({i, j});
                s.insert({i, j + 1});
                s.insert({i + 1, j});
                s.insert({i + 1, j + 1});
            }
        }
    }
}

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        set<pair<int, int>> s;
        // 캐릭터별로 2x2 탐색
        for (char c = 'A'; c < 'Z'; c++) collect(c, board, s);
        if (s.empty()) break;

        answer += s.size();
        for (auto p : s) {
            for (int i = p.first; i > 0; i--) board[i][p.second] = board[i - 1][p.second];
            board[0][p.second] = ' ';
        }
    }
    return answer;
}
