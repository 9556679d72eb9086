#include <string>
#include <vector>
#include <queue>
#include <cstring>

using namespace std;

vector<string> B;
bool visited[30][30];
vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {1, 1}};

bool square(int r, int c, int m, int n) {
    if (r < 0 || c < 0 || r >= m - 1 || c >= n - 1) return false;
    if (B[r][c] == '#') return false;
    return B[r][c] == B[r + 1][c] && B[r][c] == B[r][c + 1] && B[r][c] == B[r + 1][c + 1];
}

int bfs(int sr, int sc, int m, int n) {
    memset(visited, false, sizeof(visited));
    queue<pair<int, int>> q;
    vector<pair<int, int>> group;
    q.push({sr, sc});
    visited[sr][sc] = true;

    while (!q.empty()) {
        pair<int, int> cur = q.front();
        q.pop();
        group.push_back(cur);
        for (auto d : dirs) {
            int nr = cur.first + d.first, nc = cur.second + d.second;
            if (square(nr, nc, m, n) && !visited[nr][nc]) {
                visited[nr][nc] = true;
                q.push({nr, nc});
            }
        }
    }

    int cnt = 0;
    for (auto g : group)
        for (int r = g.first; r < g.first + 2; r++)
            for (int c = g.second; c < g.second + 2; c++)
                if (B[r][c] != '#') {
                    B[r][c] = '#';
                    cnt++;
                }
    return cnt;
}

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    B = board;
    while (1) {
        int cnt = 0;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (square(r, c, m, n)) cnt += bfs(r, c, m, n);
        if (cnt == 0) break;
        answer += cnt;

        for (int c = 0; c < n; c++) {
            int w = m - 1;
            for (int r = m - 1; r >= 0; r--)
                if (B[r][c] != '#') swap(B[r][c], B[w--][c]);
        }
    }
    return answer;
}
