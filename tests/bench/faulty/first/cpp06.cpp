#include <string>
#include <vector>
#include <string.h>

using namespace std;

char arr[30][30];
bool pop_[30][30];

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) arr[i][j] = board[i][j];

    bool go = true;
    while (go) {
        go = false;
        for (int i = 0; i < m - 1; i++) {
            for (int j = 0; j < n - 1; j++) {
                if (arr[i][j] && arr[i][j] == arr[i][j+1] && arr[i][j] == arr[i+1][j] && arr[i][j] == arr[i+1][j+1]) {
                    pop_[i][j] = pop_[i][j+1] = pop_[i+1][j] = pop_[i+1][j+1] = 1;
                    go = true;
                }
            }
        }
        for (int j = 0; j < n; j++) {
            vector<char> v;
            for (int i = m - 1; i >= 0; i--) {
                if (pop_[i][j]) answer++;
                else v.push_back(arr[i][j]);
            }
            v.resize(m);
            for (int i = 0; i < m; i++) arr[m - 1 - i][j] = v[i];
        }
        for (int i = 0; i < m; i++) memset(pop_[i], 0, sizeof(bool) * m);
    }
    return answer;
}
