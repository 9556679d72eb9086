import java.util.Arrays;

class Solution {
    private static final char BLANK = '_';

    public int solution(int m, int n, String[] board) {
        char[][] grid = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
        int removedCount = 0;
        for (int removed = erase(grid); removed != 0; removed = erase(grid)) {
            removedCount += removed;
            for (int col = 0; col < n; col++) {
                applyGravity(grid, col);
            }
        }
        return removedCount;
    }

    private int erase(char[][] grid) {
        char[][] origin = Arrays.stream(grid).map(char[]::clone).toArray(char[][]::new);
        int count = 0;
        for (int row = 1; row < grid.length; row++) {
            for (int col = 1; col < grid[0].length; col++) {
                if (!isSquare(origin, row, col)) {
                    continue;
                }
                for (int k = 0; k < 4; k++) {
                    if (grid[row - k / 2][col - k % 2] != BLANK) {
                        grid[row - k / 2][col - k % 2] = BLANK;
                        count++;
                    }
                }
            }
        }
        return count;
    }

    private boolean isSquare(char[][] g, int row, int col) {
        char base = g[row][col];
        return base != BLANK && base == g[row - 1][col] && base == g[row][col - 1] && base == g[row - 1][col - 1];
    }

    private void applyGravity(char[][] grid, int col) {
        int blanks = 0;
        for (int row = grid.length - 1; row >= 0; row--) {
            if (grid[row][col] == BLANK) {
                blanks++;
            } else if (blanks > 0) {
                grid[row + blanks][col] = grid[row][col];
                grid[row][col] = BLANK;
                blanks = 0;
            }
        }
    }
}
