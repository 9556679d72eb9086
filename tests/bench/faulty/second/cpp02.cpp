#include <string>
#include <vector>
using namespace std;

bool chk[31][31];
int M, N;

void init() {
    for (int i = 0; i < M; i++)
        for (int j = 0; j < M; j++)
            chk[i][j] = false;
}

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    M = m;
    N = n;

    while (1) {
        init();
        bool flag = false;
        for (int i = 0; i < M - 1; i++) {
            for (int j = 0; j < N - 1; j++) {
                char c = board[i][j];
                if (c == '0') continue;
                if (c == board[i + 1][j] && c == board[i][j + 1] && c == board[i + 1][j + 1]) {
                    chk[i][j] = chk[i + 1][j] = chk[i][j + 1] = chk[i + 1][j + 1] = true;
                    flag = true;
                }
            }
        }
        if (!flag) break;

        for (int j = 0; j < N; j++) {
            vector<char> v;
            for (int i = M - 1; i >= 0; i--) {
                if (chk[i][j]) answer++;
                else v.push_back(board[i][j]);
            }
            v.resize(M, '0');
            for (int i = 0; i < M; i++) board[M - 1 - i][j] = v[i];
        }
    }
    return answer;
}
