#include <algorithm>
#include <string>
#include <vector>

using namespace std;

struct Block {
    char type;
    bool dead;
};

int solution(int m, int n, vector<string> board) {
    vector<vector<Block>> line(n);
    for (int c = 0; c < n; ++c)
        for (int r = m - 1; r >= 0; --r)
            line[c].push_back({board[r][c], false});

    int total = 0, removed;
    do {
        for (int c = 1; c < n; ++c) {
            auto& a = line[c - 1];
            auto& b = line[c];
            for (size_t h = 1; h < min(a.size(), b.size()); ++h) {
                char t = a[h].type;
                if (a[h - 1].type == t && b[h].type == t && b[h - 1].type == t)
                    a[h].dead = a[h - 1].dead = b[h].dead = b[h - 1].dead = true;
            }
        }

        removed = 0;
        for (auto& v : line) {
            auto it = partition(v.begin(), v.end(), [](const Block& b) { return !b.dead; });
            removed += v.end() - it;
            v.erase(it, v.end());
        }
        total += removed;
    } while (removed > 0);

    return total;
}
