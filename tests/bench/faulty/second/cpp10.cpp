#include <map>
#include <set>
#include <string>
#include <vector>

using namespace std;

class Game {
public:
    Game(int h, int w, vector<string> b) : h(h), w(w), b(b) {}

    int step() {
        set<char> kinds;
        for (auto& row : b) kinds.insert(row.begin(), row.end());
        kinds.erase('_');

        int score = 0;
        for (char k : kinds) {
            score += clear(k);
            settle();
        }
        return score;
    }

private:
    int h, w;
    vector<string> b;

    int clear(char k) {
        set<int> cells;
        for (int i = 0; i < h - 1; i++)
            for (int j = 0; j < w - 1; j++)
                if (b[i][j] == k && b[i][j + 1] == k && b[i + 1][j] == k && b[i + 1][j + 1] == k)
                    cells.insert({i * 100 + j, i * 100 + j + 1, (i + 1) * 100 + j, (i + 1) * 100 + j + 1});
        for (int c : cells) b[c / 100][c % 100] = '_';
        return cells.size();
    }

    void settle() {
        for (int j = 0; j < w; j++) {
            string col;
            for (int i = 0; i < h; i++)
                if (b[i][j] != '_') col += b[i][j];
            col = string(h - col.size(), '_') + col;
            for (int i = 0; i < h; i++) b[i][j] = col[i];
        }
    }
};

int solution(int m, int n, vector<string> board) {
    Game game(m, n, board);
    int answer = 0;
    while (int score = game.step()) answer += score;
    return answer;
}
