import java.util.ArrayList;
import java.util.List;

class Solution {
    static class Block {
        char type;
        boolean dead;

        Block(char type) {
            this.type = type;
        }
    }

    public int solution(int m, int n, String[] board) {
        // 열마다 아래에서부터 쌓는다
        List<List<Block>> lines = new ArrayList<>();
        for (int x = 0; x < n; x++) {
            List<Block> line = new ArrayList<>();
            for (int y = m - 1; y >= 0; y--) line.add(new Block(board[y].charAt(x)));
            lines.add(line);
        }

        boolean changed = true;
        while (changed) {
            changed = false;
            for (int x = 0; x < lines.size() - 1; x++) {
                List<Block> left = lines.get(x);
                List<Block> right = lines.get(x + 1);
                for (int y = 0; y < left.size() - 1; y++) {
                    if (y + 1 >= right.size()) break;
                    char t = left.get(y).type;
                    if (left.get(y + 1).type == t && right.get(y).type == t && right.get(y + 1).type == t) {
                        left.get(y).dead = true;
                        left.get(y + 1).dead = true;
                        right.get(y).dead = true;
                        right.get(y + 1).dead = true;
                        changed = true;
                    }
                }
            }
            for (List<Block> line : lines) line.removeIf(b -> b.dead);
            lines.removeIf(List::isEmpty);
        }
        return m * n - lines.stream().mapToInt(List::size).sum();
    }
}
