import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

class Solution {
    public int solution(int m, int n, String[] board) {
        List<StringBuilder> lines = new ArrayList<>();
        for (int c = 0; c < n; c++) {
            StringBuilder sb = new StringBuilder();
            for (String row : board) sb.append(row.charAt(c));
            lines.add(sb.reverse());
        }

        int total = 0;
        int before;
        int now = 0;
        do {
            before = now;
            now = play(lines, m);
            total += now;
        } while (now != before);
        return total;
    }

    private int play(List<StringBuilder> lines, int m) {
        BitSet hit = new BitSet();
        for (int c = 0; c < lines.size() - 1; c++) {
            StringBuilder a = lines.get(c), b = lines.get(c + 1);
            for (int h = 0; h < Math.min(a.length(), b.length()) - 1; h++) {
                char ch = a.charAt(h);
                if (ch == a.charAt(h + 1) && ch == b.charAt(h) && ch == b.charAt(h + 1)) {
                    hit.set(c * m + h, c * m + h + 2);
                    hit.set((c + 1) * m + h, (c + 1) * m + h + 2);
                }
            }
        }
        for (int p = hit.length() - 1; p >= 0; p--) {
            if (hit.get(p)) lines.get(p / m).deleteCharAt(p % m);
        }
        return hit.cardinality();
    }
}
