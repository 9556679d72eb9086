#include <bitset>
#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    bool go = true;

    while (go) {
        go = false;
        // 행마다 지울 칸을 비트로 저장
        vector<unsigned short> mask(m, 0);
        for (int i = 1; i < m; i++) {
            for (int j = 1; j < n; j++) {
                char c = board[i][j];
                if (c && c == board[i - 1][j] && c == board[i][j - 1] && c == board[i - 1][j - 1]) {
                    mask[i] |= 3 << (j - 1);
                    mask[i - 1] |= 3 << (j - 1);
                }
            }
        }

        for (int i = 0; i < m; i++) {
            if (mask[i] == 0) continue;
            go = true;
            answer += bitset<32>(mask[i]).count();
            for (int j = 0; j < n; j++) {
                if ((mask[i] >> j) & 1) {
                    for (int k = i; k >= 1; k--) board[k][j] = board[k - 1][j];
                    board[0][j] = 0;
                }
            }
        }
    }
    return answer;
}
