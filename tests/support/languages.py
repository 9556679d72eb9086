"""A right solution of our own in each other language, for tests to change."""

import json

JAVA = """\
import java.util.*;

class Solution {
    char[][] grid;

    public int solution(int m, int n, String[] board) {
        grid = new char[m][];
        for (int y = 0; y < m; y++) grid[y] = board[y].toCharArray();
        int total = 0;
        while (true) {
            Set<Integer> marked = new TreeSet<>();
            for (int y = 0; y + 1 < m; y++) {
                for (int x = 0; x + 1 < n; x++) {
                    char c = grid[y][x];
                    if (c != '.' && c == grid[y][x + 1] && c == grid[y + 1][x] && c == grid[y + 1][x + 1]) {
                        marked.addAll(Arrays.asList(y * n + x, y * n + x + 1, y * n + x + n, y * n + x + n + 1));
                    }
                }
            }
            if (marked.isEmpty()) return total;
            total += marked.size();
            for (int place : marked) {
                for (int y = place / n; y > 0; y--) grid[y][place % n] = grid[y - 1][place % n];
                grid[0][place % n] = '.';
            }
        }
    }
}
"""

CPP = """\
#include <string>
#include <vector>
using namespace std;

bool square(vector<string> &columns, int x, int y) {
    string &left = columns[x], &right = columns[x + 1];
    if (y + 1 >= (int)right.size()) return false;
    return left[y] == left[y + 1] && left[y] == right[y] && left[y] == right[y + 1];
}

int solution(int m, int n, vector<string> board) {
    vector<string> columns(n);
    for (int y = m - 1; y >= 0; y--)
        for (int x = 0; x < n; x++) columns[x] += board[y][x];
    int total = 0;
    for (int before = -1; before != total;) {
        before = total;
        bool marked[30][30] = {};
        for (int x = 0; x + 1 < n; x++)
            for (int y = 0; y + 1 < (int)columns[x].size(); y++)
                if (square(columns, x, y))
                    marked[x][y] = marked[x][y + 1] = marked[x + 1][y] = marked[x + 1][y + 1] = true;
        for (int x = 0; x < n; x++)
            for (int y = m - 1; y >= 0; y--)
                if (marked[x][y]) columns[x].erase(y, 1), total++;
    }
    return total;
}
"""

JS = """\
function solution(m, n, board) {
  let columns = Array.from({ length: n }, (_, x) => board.map((row) => row[x]).reverse());
  let total = 0;
  for (;;) {
    const marked = new Set();
    for (let x = 0; x + 1 < n; x++) {
      const left = columns[x], right = columns[x + 1];
      for (let y = 0; y + 1 < left.length; y++) {
        if (left[y] === left[y + 1] && left[y] === right[y] && left[y] === right[y + 1]) {
          for (const step of [0, 1, 100, 101]) marked.add(100 * x + y + step);
        }
      }
    }
    if (marked.size === 0) return total;
    total += marked.size;
    columns = columns.map((column, x) => column.filter((_, y) => !marked.has(100 * x + y)));
  }
}
"""

SOURCES = {".java": JAVA, ".cpp": CPP, ".js": JS, ".mjs": JS, ".cjs": JS, ".cc": CPP}
TOOLS = {JAVA: "javac", CPP: "g++", JS: "node"}


def notebook(*cells):
    """The JSON of a notebook. A cell that starts with `# ` is Markdown."""
    made = [
        {"cell_type": "markdown" if text[:2] == "# " else "code", "source": text.splitlines(True)}
        for text in cells
    ]
    return json.dumps({"cells": made, "nbformat": 4}, indent=1, ensure_ascii=False)
