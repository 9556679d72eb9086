#include <iostream>
#include <string>
#include <vector>
using namespace std;

// 빈 구간 길이만큼 위쪽 블록을 내린다
void fall(vector<string>& b, int m, int x) {
    for (int y = m - 1; y >= 0; y--) {
        if (b[y][x] != '?') continue;
        int len = 0;
        while (y - len >= 0 && b[y - len][x] == '?') len++;
        for (int k = y; k >= 0; k--)
            b[k][x] = k - len >= 0 ? b[k - len][x] : '?';
        break;
    }
}

int solution(int m, int n, vector<string> board) {
    vector<string> next = board;
    for (int y = 0; y < m - 1; y++) {
        for (int x = 0; x < n - 1; x++) {
            char k = board[y][x];
            if (k == board[y][x + 1] && k == board[y + 1][x] && k == board[y + 1][x + 1]) {
                next[y].replace(x, 2, "??");
                next[y + 1].replace(x, 2, "??");
            }
        }
    }
    if (next == board) {
        int answer = 0;
        for (string& s : board)
            for (char ch : s) answer += ch == '?';
        return answer;
    }
    for (int x = 0; x < n; x++) fall(next, m, x);
    // for (auto s : next) cout << s << '\n';
    return solution(m, n, next);
}
