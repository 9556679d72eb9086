#include <string>
#include <vector>

using namespace std;

struct Pos {
    int row, col;
};

bool isBlock(char c) {
    return 'A' <= c && c < 'Z';
}

void collect(vector<string> &board, int row, int col, vector<Pos> &out) {
    if (!isBlock(board[row][col])) return;
    vector<Pos> four = {{row, col}, {row, col + 1}, {row + 1, col}, {row + 1, col + 1}};
    for (Pos p : four) {
        if (board[p.row][p.col] != board[row][col]) return;
    }
    out.insert(out.end(), four.begin(), four.end());
}

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    for (;;) {
        vector<Pos> targets;
        for (int row = 0; row < m - 1; row++)
            for (int col = 0; col < n - 1; col++)
                collect(board, row, col, targets);
        if (targets.empty()) return answer;

        for (Pos p : targets) {
            if (board[p.row][p.col] == '-') continue;
            board[p.row][p.col] = '-';
            answer++;
        }

        bool moved = true;
        while (moved) {
            moved = false;
            for (int row = 1; row < m; row++) {
                for (int col = 0; col < n; col++) {
                    if (board[row][col] == '-' && board[row - 1][col] != '-') {
                        swap(board[row][col], board[row - 1][col]);
                        moved = true;
                    }
                }
            }
        }
    }
}
