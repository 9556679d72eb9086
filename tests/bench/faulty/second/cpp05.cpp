#include <string>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    string s = "";
    for (int i = 0; i < m; i++) s += board[i];
    int len = m * n;
    int d[4] = {0, 1, n, n + 1};

    while (true) {
        vector<int> pos;
        for (int i = 0; i + n + 1 < len; i++) {
            if (s[i] == '-') continue;
            int same = 0;
            for (int k = 0; k < 4; k++) {
                if (s[i + d[k]] == s[i]) same++;
            }
            if (same == 4) pos.push_back(i);
        }
        if (pos.size() == 0) break;

        for (int p : pos) {
            for (int k = 0; k < 4; k++) {
                if (s[p + d[k]] != '-') answer++;
                s[p + d[k]] = '-';
            }
        }

        for (int i = len - n - 1; i >= 0; i--) {
            for (int p = i; p + n < len && s[p + n] == '-'; p += n) {
                s[p + n] = s[p];
                s[p] = '-';
            }
        }
    }
    return answer;
}
