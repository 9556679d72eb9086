#include <iostream>
#include <string>
#include <vector>
#include <algorithm>

using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;

    for (;;) {
        vector<string> next = board;
        for (int y = 0; y < m - 1; y++) {
            for (int x = 0; x < n - 1; x++) {
                string two(2, board[y][x]);
                if (board[y].substr(x, 2) == two && board[y + 1].substr(x, 2) == two) {
                    next[y].replace(x, 2, "..");
                    next[y + 1].replace(x, 2, "..");
                }
            }
        }
        if (next == board) break;

        // 떨어뜨리기
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < m - 1; y++) {
                int cur = y;
                while (cur < m - 1 && next[cur + 1][x] == '.') {
                    swap(next[cur][x], next[cur + 1][x]);
                    cur++;
                }
            }
        }
        board = next;
    }

    for (string& s : board) answer += count(s.begin(), s.end(), '.');
    return answer;
}
