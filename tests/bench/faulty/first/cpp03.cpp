#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> pii;

set<pii> findBlocks(const vector<string>& b) {
    set<pii> s;
    for (int i = 0; i + 1 < (int)b.size(); i++) {
        for (int j = 0; j + 1 < (int)b[i].size(); j++) {
            if (b[i][j] == '0') continue;
            if (b[i][j] == b[i + 1][j] && b[i][j] == b[i][j + 1] && b[i][j] == b[i + 1][j + 1]) {
                s.insert({i, j});
                s.insert({i + 1, j});
                s.insert({i, j + 1});
                s.insert({i + 1, j + 1});
            }
        }
    }
    return s;
}

void pull(vector<string>& b, int r, int c) {
    for (int i = r; i > 0; i--) {
        b[i][c] = b[i - 1][c];
        b[i - 1][c] = '0';
    }
}

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        set<pii> s = findBlocks(board);
        if (s.empty()) break;
        answer += s.size();
        for (auto p : s) pull(board, p.first, p.second);
    }
    return answer;
}

int main() {
    cout << solution(4, 5, {"CCBDE", "AAADE", "AAABF", "CCBBF"}) << endl;
    return 0;
}
