#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int H, W;
char arr[35][35];
int dy[] = {0, 0, 1, 1};
int dx[] = {0, 1, 0, 1};

bool isFour(int y, int x) {
    if (arr[y][x] == 0) return false;
    for (int d = 1; d < 4; d++) {
        int ny = y + dy[d];
        int nx = x + dx[d];
        if (ny >= H || nx >= H) return false;
        if (arr[ny][nx] != arr[y][x]) return false;
    }
    return true;
}

void moveDown() {
    for (int x = 0; x < W; x++) {
        queue<char> q;
        for (int y = H - 1; y >= 0; y--) {
            if (arr[y][x]) q.push(arr[y][x]);
            arr[y][x] = 0;
        }
        for (int y = H - 1; !q.empty(); y--) {
            arr[y][x] = q.front();
            q.pop();
        }
    }
}

int solution(int m, int n, vector<string> board) {
    H = m, W = n;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) arr[y][x] = board[y][x];

    int ans = 0;
    while (true) {
        vector<pair<int, int>> v;
        for (int y = 0; y < H; y++)
            for (int x = 0; x < W; x++)
                if (isFour(y, x)) v.push_back(make_pair(y, x));
        if (v.empty()) return ans;

        for (auto& p : v) {
            for (int d = 0; d < 4; d++) {
                char& c = arr[p.first + dy[d]][p.second + dx[d]];
                if (c) ans++;
                c = 0;
            }
        }
        moveDown();
    }
}

int main() {
    cout << solution(4, 5, {"CCBDE", "AAADE", "AAABF", "CCBBF"}) << endl;
    return 0;
}
