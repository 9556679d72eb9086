"""Model-written classes, as people and learning systems hand them in.

right           Every student is right, and must get one row, with 60 of 60.
flat            The same. One file has the name of a standard module.
not-right       No row may pass.
moodle          3 students    canvas      4    blackboard      2    one-student      1
late            5 students, three of them in a folder for late work. Two ids differ by a leading 0.
numbered        4 students. One handed in twice, and one handed in only a document.
archives        4 students. Three handed in something that cannot be run, and still need a row.
model           2 students, below the teacher's own answer.
"""

import json
import textwrap

COUNT = """\
def count(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        gone = set()
        for i in range(m - 1):
            for j in range(n - 1):
                if "-" != grid[i][j] == grid[i][j + 1] == grid[i + 1][j] == grid[i + 1][j + 1]:
                    gone |= {(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)}
        if not gone:
            return answer
        answer += len(gone)
        for i, j in sorted(gone):
            for k in range(i, 0, -1):
                grid[k][j] = grid[k - 1][j]
            grid[0][j] = "-"
"""
RIGHT = COUNT.replace("count", "solution")
WRONG = RIGHT.replace("answer += ", "answer = ")
# Right in a new process, which is how a judge runs each case.
TALLY = "answer = 0\n" + COUNT.replace("    answer = 0\n", "    global answer\n")
CALLS = "\ndef solution(m, n, board):\n    return count(m, n, board)\n"
READS = "m, n = map(int, input().split())\nboard = [input() for _ in range(m)]\n"
COUNT_JS = """\
let total = 0;
function count(m, n, board) {
  let columns = [...board[0]].map((_, x) => board.map((row) => row[x]).reverse());
  for (;;) {
    const gone = new Set();
    columns.slice(1).forEach((right, x) => columns[x].forEach((block, y) => {
      if ([columns[x][y + 1], right[y], right[y + 1]].every((other) => other === block))
        for (const step of [0, 1, 100, 101]) gone.add(100 * x + y + step);
    }));
    if (!gone.size) return total;
    total += gone.size;
    columns = columns.map((column, x) => column.filter((_, y) => !gone.has(100 * x + y)));
  }
}
"""


def notebook(*cells):
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [{**blank, "source": code} for code in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


CLASSES = {
    "right": {
        "reader/main.py": COUNT + "from reader import read\nprint(count(*read()))\n",
        "reader/reader.py": "def read():\n"
        + textwrap.indent(READS, "    ")
        + "    return m, n, board\n",
        "package/main.py": "from lib import grid\n" + CALLS.replace("count", "grid.count"),
        "package/lib/grid.py": TALLY,
        "path/main.py": "import sys\nsys.path.append('lib')\nfrom grid import count\n" + CALLS,
        "path/lib/grid.py": COUNT,
        "docstring/main.py": "from utils import count\n" + CALLS,
        "docstring/utils.py": '"""Helpers for my solution."""\n' + COUNT,
        "config/main.py": "import json\nEMPTY = json.load(open('config.json'))\n"
        + RIGHT.replace('"-"', "EMPTY"),
        "config/config.json": '"-"',
        "fileinput/a.py": COUNT
        + "import fileinput\nlines = fileinput.input()\n"
        + READS.replace("input()", "next(lines).strip()")
        + "print(count(m, n, board))\n",
        "logging/a.py": COUNT + READS + "import logging, sys\nlog = logging.getLogger('a')\n"
        "log.addHandler(logging.StreamHandler(sys.stdout))\nlog.error(count(m, n, board))\n",
        "module/main.mjs": "import { count } from './grid.mjs';\n"
        "function solution(m, n, board) { return count(m, n, board); }\n",
        "module/grid.mjs": COUNT_JS + "export { count };\n",
        "callback/a.js": COUNT_JS + "require('fs').readFile(0, 'utf8', (error, text) => {\n"
        "  const [m, n, ...board] = text.trim().split(/\\s+/);\n"
        "  console.log(count(+m, +n, board));\n});\n",
        "indented/a.ipynb": notebook(textwrap.indent(RIGHT, "  ")),
        "timed/a.ipynb": notebook("%time START = 0", RIGHT.replace("answer = 0", "answer = START")),
        "written/a.ipynb": notebook(
            "%%writefile helper.py\n" + COUNT,
            "import helper\n" + CALLS.replace("count", "helper.count"),
        ),
        "compares/a.ipynb": notebook(RIGHT, "import friends4block as fb\nfb.check(solution)"),
    },
    "flat": {
        "kim.py": "import copy\n" + RIGHT.replace("in board]", "in copy.deepcopy(board)]"),
        "copy.py": RIGHT,
    },
    "not-right": {
        "shadowed/a.ipynb": notebook(WRONG, "from friends4block import solution, solve_many"),
        "borrowed/a.py": "from friends4block import solution\n",
    },
    "moodle": {
        "Student A_101_assignsubmission_file/solution.py": RIGHT,
        "Student A_101_assignsubmission_onlinetext/onlinetext.html": "<p>A note</p>",
        "Student B_102_assignsubmission_file/solution.py": WRONG,
        "Student B_103_assignsubmission_file/solution.py": RIGHT,
    },
    "one-student": {"Student A_101_assignsubmission_file/solution.py": RIGHT},
    "canvas": {
        "studenta_101_9001_solution.py": WRONG,
        "studenta_101_9007_solution-1.py": RIGHT,
        "studentb_LATE_102_9002_solution.py": RIGHT,
        "studentb_LATE_102_9003_report.pdf": "",
        "studentc_103_9004_main.py": "from helper import count\n" + CALLS,
        "studentc_103_9005_helper.py": COUNT,
        "studentd_104_9006_hw3.docx": "",
    },
    "blackboard": {
        f"HW3_{user}_attempt_2026-03-01-10-00-00{end}": text
        for user in ("user01", "user02")
        for end, text in [(".txt", "Assignment: HW3\n"), ("_solution.py", RIGHT)]
    },
    "late": {
        "과제3/0012345/solution.py": RIGHT,
        "과제3/012345/solution.py": WRONG,
        "과제3/지각/0077777/solution.py": RIGHT,
        "과제3/지각/0088888/solution.py": WRONG,
        "과제3/지각/0066666/과제.hwp": "",
    },
    "numbered": {
        "0012345_학생가.py": RIGHT,
        "0012346_학생나.py": WRONG,
        "0012346_학생나(1).py": RIGHT,
        "0012346_학생나_보고서.hwp": "",
        "0012347_학생다.hwp": "",
        "지각제출/0012348_학생라.py": RIGHT,
    },
    "archives": {"s1/a.py": RIGHT, "s2.rar": "", "s3.c": "", "s4.7z": ""},
    "model": {"answer.py": RIGHT, "handed-in/s1/a.py": RIGHT, "handed-in/s2/a.py": WRONG},
}
