#include <string>
#include <vector>
#include <queue>
using namespace std;

int M, N;
vector<string> MAP;

bool Same(int x, int y)
{
    char a = MAP[x][y], b = MAP[x][y + 1];
    char c = MAP[x + 1][y], d = MAP[x + 1][y + 1];
    if (a == '.' || b == '.') return false;
    return a == d && b == c;
}

int Delete_Block()
{
    queue<pair<int, int>> Q;
    for (int i = 0; i < M - 1; i++)
        for (int j = 0; j < N - 1; j++)
            if (Same(i, j)) Q.push(make_pair(i, j));

    int Cnt = 0;
    while (Q.empty() == false)
    {
        int x = Q.front().first;
        int y = Q.front().second;
        Q.pop();
        for (int i = x; i < x + 2; i++)
        {
            for (int j = y; j < y + 2; j++)
            {
                if (MAP[i][j] != '.') Cnt++;
                MAP[i][j] = '.';
            }
        }
    }
    return Cnt;
}

void Arrange()
{
    for (int i = M - 2; i >= 0; i--)
    {
        for (int j = 0; j < N; j++)
        {
            int nx = i;
            while (nx + 1 < M && MAP[nx + 1][j] == '.') nx++;
            swap(MAP[i][j], MAP[nx][j]);
        }
    }
}

int solution(int m, int n, vector<string> board)
{
    M = m; N = n; MAP = board;
    int answer = 0;
    while (int Cnt = Delete_Block())
    {
        answer += Cnt;
        Arrange();
    }
    return answer;
}
