import java.util.*;

class Solution {
    List<Integer> removeList = new ArrayList<>();

    void add(Integer pos) {
        for (Integer p : removeList) {
            if (p == pos) return;
        }
        removeList.add(pos);
    }

    public int solution(int m, int n, String[] board) {
        int answer = 0;
        char[] cells = String.join("", board).toCharArray();

        do {
            removeList.clear();
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    int p = i * n + j;
                    if (cells[p] == '*') continue;
                    if (cells[p] == cells[p + 1] && cells[p] == cells[p + n] && cells[p] == cells[p + n + 1]) {
                        add(p);
                        add(p + 1);
                        add(p + n);
                        add(p + n + 1);
                    }
                }
            }
            answer += removeList.size();
            for (int p : removeList) cells[p] = '*';

            // 아래 칸부터 채운다
            for (int p = m * n - 1; p >= 0; p--) {
                if (cells[p] != '*') continue;
                int up = p - n;
                while (up >= 0 && cells[up] == '*') up -= n;
                if (up >= 0) {
                    cells[p] = cells[up];
                    cells[up] = '*';
                }
            }
        } while (removeList.size() > 0);

        return answer;
    }
}
