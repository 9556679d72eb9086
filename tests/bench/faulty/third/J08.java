import java.util.*;

class Solution {
    private final List<List<Character>> columns = new ArrayList<>();

    public int solution(int m, int n, String[] board) {
        for (int x = 0; x < n; x++) {
            List<Character> column = new ArrayList<>();
            for (int y = m - 1; y >= 0; y--) column.add(board[y].charAt(x));
            columns.add(column);
        }

        int answer = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (char kind = 'A'; kind <= 'Z'; kind++) {
                Set<List<Integer>> spots = collect(kind, m, n);
                if (spots.isEmpty()) continue;
                answer += spots.size();
                clear(spots);
                changed = true;
            }
        }
        return answer;
    }

    private boolean has(int x, int y, char kind) {
        return y < columns.get(x).size() && columns.get(x).get(y) == kind;
    }

    private Set<List<Integer>> collect(char kind, int m, int n) {
        Set<List<Integer>> spots = new HashSet<>();
        for (int x = 0; x < n - 1; x++) {
            for (int y = 0; y < m - 1; y++) {
                if (has(x, y, kind) && has(x + 1, y, kind) && has(x, y + 1, kind) && has(x + 1, y + 1, kind)) {
                    spots.add(List.of(x, y));
                    spots.add(List.of(x + 1, y));
                    spots.add(List.of(x, y + 1));
                    spots.add(List.of(x + 1, y + 1));
                }
            }
        }
        return spots;
    }

    private void clear(Set<List<Integer>> spots) {
        for (List<Integer> s : spots) columns.get(s.get(0)).set(s.get(1), null);
        for (List<Character> column : columns) column.removeIf(Objects::isNull);
    }
}
