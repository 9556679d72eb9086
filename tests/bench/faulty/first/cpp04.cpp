#include <algorithm>
#include <string>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    vector<string> col(n);
    for (int j = 0; j < n; j++)
        for (int i = m - 1; i >= 0; i--) col[j] += board[i][j];

    while (true) {
        vector<vector<int>> del(n);
        bool found = false;
        for (int j = 0; j < n - 1; j++) {
            int h = min(col[j].size(), col[j + 1].size());
            for (int i = 0; i < h - 1; i++) {
                string two(2, col[j][i]);
                if (col[j].substr(i, 2) == two && col[j + 1].substr(i, 2) == two) {
                    for (int k = j; k <= j + 1; k++) {
                        del[k].push_back(i);
                        del[k].push_back(i + 1);
                    }
                    found = true;
                    i++;
                }
            }
        }
        if (!found) break;

        for (int j = 0; j < n; j++) {
            sort(del[j].begin(), del[j].end());
            del[j].erase(unique(del[j].begin(), del[j].end()), del[j].end());
            answer += del[j].size();
            for (int i : del[j]) col[j][i] = '*';
            col[j].erase(remove(col[j].begin(), col[j].end(), '*'), col[j].end());
        }
    }
    return answer;
}
