#include <string>
#include <vector>
#include <cstring>
using namespace std;

bool sq[32][32];
bool gone[32][32];

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        memset(sq, 0, sizeof(sq));
        memset(gone, 0, sizeof(gone));
        int add = 0;
        for (int y = 1; y < m; y++) {
            for (int x = 1; x < n; x++) {
                char c = board[y][x];
                if (c == '.' || c != board[y-1][x] || c != board[y][x-1] || c != board[y-1][x-1]) continue;
                sq[y][x] = true;
                gone[y][x] = gone[y-1][x] = gone[y][x-1] = gone[y-1][x-1] = true;
                // 겹치는 칸은 빼고 센다
                add++;
                if (!sq[y][x-1]) add++;
                if (!sq[y-1][x]) add++;
                if (!sq[y][x-1] && !sq[y-1][x] && !sq[y-1][x-1]) add++;
            }
        }
        if (!add) break;
        answer += add;
        for (int x = 0; x < n; x++) {
            int p = m - 1;
            for (int y = m - 1; y >= 0; y--)
                if (!gone[y][x]) board[p--][x] = board[y][x];
            for (; p >= 0; p--) board[p][x] = '.';
        }
    }
    return answer;
}
