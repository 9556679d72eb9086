import java.util.HashSet;
import java.util.Set;

class Solution {
    private static boolean isFriend(char ch) {
        return ch >= 'A' && ch < 'Z';
    }

    public int solution(int m, int n, String[] board) {
        char[] field = String.join("", board).toCharArray();
        return step(field, m, n);
    }

    private int step(char[] field, int m, int n) {
        Set<Integer> matched = new HashSet<>();
        for (int p = 0; p < (m - 1) * n; p++) {
            if (p % n == n - 1 || !isFriend(field[p])) continue;
            if (field[p] == field[p + 1] && field[p] == field[p + n] && field[p] == field[p + n + 1]) {
                matched.addAll(Set.of(p, p + 1, p + n, p + n + 1));
            }
        }
        if (matched.isEmpty()) return 0;
        matched.forEach(p -> field[p] = '#');

        for (int p = field.length - 1; p >= 0; p--) {
            if (field[p] != '#') continue;
            int q = p - n;
            while (q >= 0 && field[q] == '#') q -= n;
            if (q >= 0) {
                field[p] = field[q];
                field[q] = '#';
            }
        }
        return matched.size() + step(field, m, n);
    }

    public static void main(String[] args) {
        String[] sample = {"CCBDE", "AAADE", "AAABF", "CCBBF"};
        System.out.println(new Solution().solution(4, 5, sample));
    }
}
