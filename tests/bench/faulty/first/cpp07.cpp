#include <algorithm>
#include <string>
#include <vector>
#define FOR(i, n) for (int i = 0; i < (n); ++i)
using namespace std;

int solution(int m, int n, vector<string> board) {
    int ret = 0, cur;
    do {
        vector<unsigned> bit(m, 0);  // 행마다 지울 칸 비트마스크
        FOR(r, m - 1) FOR(c, n - 1) {
            string t = board[r].substr(c, 2) + board[r + 1].substr(c, 2);
            if (t[0] != '@' && count(t.begin(), t.end(), t[0]) == 4) {
                bit[r] |= 3u << c;
                bit[r + 1] |= 3u << c;
            }
        }
        cur = 0;
        FOR(r, m) cur += __builtin_popcount(bit[r]);
        ret += cur;
        FOR(c, n) {
            string s;
            FOR(r, m) s += (bit[r] >> c & 1) ? '@' : board[r][c];
            stable_partition(s.begin(), s.end(), [](char x) { return x == '@'; });
            FOR(r, m) board[r][c] = s[r];
        }
    } while (cur > 4);
    return ret;
}
