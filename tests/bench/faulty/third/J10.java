import java.util.stream.IntStream;

class Solution {
	private static final char BLANK = ' ';
	private char[][] cell;
	private int height, width;

	public int solution(int m, int n, String[] board) {
		height = m;
		width = n;
		cell = new char[m][];
		IntStream.range(0, m).forEach(i -> cell[i] = board[i].toCharArray());

		int score = 0;
		for (int popped = pop(); popped > 0; popped = pop()) {
			score += popped;
			fall();
		}
		return score;
	}

	private boolean isCorner(int r, int c) {
		char v = cell[r][c];
		return v != BLANK && v == cell[r][c + 1] && v == cell[r + 1][c] && v == cell[r + 1][c + 1];
	}

	private int pop() {
		int[][] area = new int[128][];
		for (int r = 0; r < height - 1; r++) {
			for (int c = 0; c < width - 1; c++) {
				if (!isCorner(r, c)) continue;
				int[] a = area[cell[r][c]];
				if (a == null) a = new int[] {r, c, r, c};
				area[cell[r][c]] = new int[] {a[0], Math.min(a[1], c), r + 1, Math.max(a[3], c + 1)};
			}
		}
		int[] ids = IntStream.range(0, height * width).filter(id -> {
			int r = id / width, c = id % width;
			int[] a = area[cell[r][c]];
			return a != null && a[0] <= r && r <= a[2] && a[1] <= c && c <= a[3];
		}).toArray();
		for (int id : ids) cell[id / width][id % width] = BLANK;
		return ids.length;
	}

	private void fall() {
		for (int t = 0; t < height; t++) {
			for (int r = height - 1; r > 0; r--) {
				for (int c = 0; c < width; c++) {
					if (cell[r][c] == BLANK) {
						cell[r][c] = cell[r - 1][c];
						cell[r - 1][c] = BLANK;
					}
				}
			}
		}
	}
}
