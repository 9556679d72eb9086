"""`check` catches every wrong solution with a small board, and accuses no right one."""

import itertools
import os
import pickle
import re
import time
from concurrent.futures import ThreadPoolExecutor
from math import prod

import numpy as np
import pytest

import friends4block as fb
from friends4block.cases._mistakes import Mistake, Model
from support.boards import KNOWN
from support.checking import check, few
from support.process import command, unix_only
from support.sweep import sweep
from support.wrong import REVISITING, RIGHT, WRONG, changed, function

QUICK = ("a letter as the empty mark", "m and n mixed up", "one round")
MISTAKES = sweep(WRONG, lambda name: name in QUICK)


def assert_really_fails(solve, report):
    m, n = report.board.shape
    assert 2 <= min(m, n) <= max(m, n) <= 30
    assert re.fullmatch("[A-Z\n]+", str(report.board))
    assert report.expected == fb.reference.rotate_filter(m, n, report.board)
    (pasted,) = re.findall("^assert .*", str(report), re.MULTILINE)
    pasted = re.sub(r"\(lambda .*\)(?=\(\d)", "solution", pasted)
    exec(pasted, {"solution": fb.solution})
    with pytest.raises((AssertionError, IndexError)):
        exec(pasted, {"solution": solve})


@pytest.mark.parametrize("name", MISTAKES)
def test_every_known_mistake_is_caught_with_a_small_board(unexplained, seed, name):
    source, area, _ = WRONG[name]
    report = fb.check(function(source), seed=seed, fix=False)
    assert prod(report.board.shape) <= 2 * area
    assert_really_fails(function(source), report)


@pytest.mark.wide
def test_a_search_that_visits_cells_again_is_caught(brief, unexplained, monkeypatch, seed):
    monkeypatch.setattr("friends4block._check.search.minimise._CELLS_TO_SHRINK", 2000)
    cases = [case for case in fb.cases.suite(seed=seed) if len({*str(case.board)}) == 2]
    report = check(function(REVISITING), cases, timeout=0.5)
    assert report.actual == "no answer in 0.5 s"
    assert min(report.board.shape) > 8  # on any smaller board it ends within a few milliseconds


@pytest.mark.parametrize("name", MISTAKES)
def test_a_guess_at_the_mistake_is_right_or_absent(brief, name):
    source, _, words = WRONG[name]
    # Only long games tell these two from other mistakes.
    area = 900 if name in ("a hundred rounds", "the top row is not blanked") else 100
    hint = check(function(source), few(area)).hint
    assert "Possibly" not in (hint or "") if words is None else words in hint


@pytest.mark.parametrize(
    "wrong",
    [
        lambda m, n, b: fb.solution(m, n, b) + (m * n > 100),
        lambda m, n, b: fb.solution(m, n, b) + (m == 29),
        lambda m, n, b: min(fb.solution(m, n, b), 255),
        lambda m, n, b: 14,
    ],
)
def test_other_mistakes_are_caught_and_get_no_guess(brief, wrong):
    report = fb.check(wrong)
    assert "Possibly" not in (report.hint or "")
    assert_really_fails(wrong, report)


@pytest.mark.wide
def test_a_hint_waits_for_long_games():
    wrong = function(WRONG["the top row is not blanked"][0])

    def slow_on_long_games(m, n, board):
        time.sleep(0.25 if fb.solve_many([board], return_rounds=True)[1][0] > 140 else 0)
        return wrong(m, n, board)

    assert "never made empty" in fb.check(slow_on_long_games).hint


def test_the_models_are_right_but_for_their_mistake():
    assert all(Model().answer(fb.Board(rows)) == answer for rows, answer in KNOWN)
    for mistake, rows, given in [
        (Mistake.TOP_NOT_BLANKED, "AAA/AAB/BBB/ABB/AAA", 12),
        (Mistake.TOP_STAYS, "ABB/ABA/BAA/BAA", 4),
        (Mistake.COUNTS_TWICE, "AAA/AAA", 8),
    ]:
        assert mistake.value.answer(fb.Board(rows.split("/"))) == given


def test_right_solutions_pass(request, peers):
    for solve in peers if request.config.getoption("all") else peers[:1]:
        report = fb.check(solve)
        assert (report.ok, bool(report), report.tried) == (True, True, len(fb.cases.suite()))
        assert (report.board, report.expected, report.actual, report.hint) == (None,) * 4
    assert f"{report.tried:,} boards" in str(report)
    assert "not a proof" in str(report)


@pytest.mark.parametrize("kind", [np.int64, np.uint16, float, np.float32])
def test_any_number_that_equals_the_answer_is_right(kind):
    assert check(lambda m, n, board: kind(fb.solution(m, n, board)))


@pytest.mark.parametrize(
    ("result", "actual", "words"),
    [
        (None, None, "without `return`"),
        ("4", "'4' (str)", "not one integer"),
        (4.5, "4.5 (float)", "not one integer"),
        (float("nan"), "nan (float)", "not one integer"),
        (-4, -4, "a wrong answer"),
    ],
)
def test_other_results_are_explained(brief, unexplained, result, actual, words):
    report = check(lambda m, n, board: result)
    assert (report.ok, report.board.rows, report.expected) == (False, ("AA", "AA"), 4)
    assert report.actual == actual
    assert words in str(report)


def test_a_report_keeps_the_learners_text_as_text(unexplained):
    def solution(m, n, board):
        raise ValueError("<script>\x1b[2J\ud800")

    report = check(solution)
    assert "raise ValueError(" in str(report)
    assert str(report).replace("\n", "").isprintable()
    player = fb.play(report.board)._repr_html_()
    assert "<script>" not in report._repr_html_().replace(player, "", 1)
    assert "&lt;script&gt;" in report._repr_html_()
    assert str(pickle.loads(pickle.dumps(report))) == str(report)
    assert b"friends4block._" not in pickle.dumps(report)


def test_a_function_leaves_no_trace_here(capfd):
    calls = []

    def solution(m, n, board):
        calls.append(print(board) or os.write(2, b"noise"))
        return fb.solution(m, n, board)

    assert check(solution)
    assert (calls, capfd.readouterr()) == ([], ("", ""))


def test_where_there_is_no_fork_a_function_is_copied(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    assert check(function(changed('"."', '"Q"'))).board.rows == ("QQ", "QQ")


def test_a_result_that_depends_on_the_order_of_a_set_is_not_pinned_on_a_board(tmp_path):
    (tmp_path / "mine.py").write_text(
        SOLUTION.replace("return", "return ([*{'a', 'b'}][0] == 'a') +")
    )
    report = check(tmp_path / "mine.py")
    assert (report.ok, report.board, "chance" in report.hint) == (False, None, True)


def test_empty_cells_that_match_get_a_hint(brief):
    report = check(function(changed('grid[i][j] != "." and ', "")), timeout=0.3)
    assert "empty cells" in report.hint


def test_a_demo_that_keeps_its_result_gets_no_note(tmp_path):
    (tmp_path / "mine.py").write_text(SOLUTION + "x = solution(1, 1, ['A'])\ny = x\nprint(y)")
    assert "Note" not in str(check(tmp_path / "mine.py"))


def test_a_failure_by_chance_is_not_pinned_on_a_board(tmp_path):
    def solution(m, n, board):
        with (tmp_path / "calls").open("a") as calls:
            calls.write("x")
            return fb.solution(m, n, board) + calls.tell() % 2

    report = check(solution)
    assert (report.ok, report.board) == (False, None)
    assert "chance" in report.hint


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"solution": 4}, TypeError),
        ({"solution": "missing.py"}, FileNotFoundError),
        ({"seed": "one"}, TypeError),
        ({"timeout": None}, TypeError),
        *[({"timeout": bad}, ValueError) for bad in (0, -1, float("nan"), float("inf"))],
    ],
)
def test_wrong_arguments(arguments, error):
    with pytest.raises(error):
        fb.check(**{"solution": fb.solution, **arguments})


FAST = "from friends4block import solution as right\n"
DEMO = "print(solution(2, 2, ['AA', 'AA']))\n"
SOLUTION = FAST + "def solution(a, b, rows):\n    return right(a, b, rows)\n"

SHAPES = {
    "a demo": SOLUTION + DEMO,
    "a demo that fails": SOLUTION + "x = solution(1, 2, 3)\nprint(x)\nassert False\n",
    "a demo that hangs": SOLUTION + "def main():\n    while True: pass\nmain()\n",
    "a demo that crashes": "import os\nos._exit(3)\n" + SOLUTION,
    "input on import": "m, n = map(int, input().split())\n" + SOLUTION + "exit()\n",
    "a main block": SOLUTION + "if __name__ == '__main__':\n    solution = None\n",
    "prints": SOLUTION.replace("    return", "    print(rows, '한글')\n    return") + "print('hi')",
    "changes its board": SOLUTION.replace(
        "right(a, b, rows)", "right(a, b, [rows.pop(0) for _ in range(a)])"
    ),
    "a future import": "from __future__ import annotations\nimport dataclasses\n"
    "@dataclasses.dataclass\nclass Cell:\n    x: Missing\nCell(1)\n"
    + SOLUTION.replace("    return", "    Cell(1)\n    return"),
    "a module beside it": SOLUTION.replace("friends4block", "helper"),
    "no limit to recursion": "import sys\nsys.setrecursionlimit(2**31 - 1)\n" + SOLUTION,
    "a deep search": SOLUTION.replace("(a, b, rows):", "(a, b, rows, depth=995):").replace(
        "return right(a, b, rows)",
        "return solution(a, b, rows, depth - 1) if depth else right(a, b, rows)",
    ),
}


@pytest.mark.parametrize("shape", sweep(SHAPES, lambda shape: "hangs" not in shape))
def test_files_work_as_they_are(brief, unexplained, tmp_path, capfd, shape):
    (tmp_path / "helper.py").write_text(FAST + "solution = right")
    path = tmp_path / "my solution.py"
    path.write_text(SHAPES[shape], "utf-8")
    report = check(path, few(8), timeout=1)
    assert report, str(report)
    path.write_text(SHAPES[shape].replace("right(a, b,", "('X' in rows[0]) + right(a, b,"), "utf-8")
    assert "X" in check(str(path), timeout=1).board[0]
    assert capfd.readouterr() == ("", "")
    assert sorted(os.listdir(tmp_path)) == ["helper.py", "my solution.py"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_an_exception_shows_the_learners_line(brief, unexplained, tmp_path, encoding):
    source = "# 풀이\n" + WRONG["a hard-coded size"][0] + DEMO
    (tmp_path / "mine.py").write_bytes(source.replace("\n", "\r\n").encode(encoding))
    report = check(tmp_path / "mine.py")
    assert report.actual == "IndexError: list index out of range"
    assert re.search(r"line 18, in \S+: column = \[row\[x\] for row in grid\]", str(report))
    assert {*report.lines} == {18}


@pytest.mark.parametrize(("after", "demo"), list(itertools.product([1, 300], ["", DEMO])))
def test_state_between_calls_is_named(brief, tmp_path, after, demo):
    body = f"    seen.append(1)\n    return right(m, n, board) + (len(seen) > {after})\n"
    (tmp_path / "mine.py").write_text(FAST + "def solution(m, n, board, seen=[]):\n" + body + demo)
    report = check(tmp_path / "mine.py")
    assert (report.ok, report.board) == (False, None)
    assert "keeps state between calls" in report.hint
    assert str(report).count("assert solution(") == (2 if after == 1 else 0)


def test_the_command_and_its_statuses(tmp_path):
    files = {
        "right.py": (SOLUTION + "print(1 / 0)", 0, "line 4, outside any function"),
        "wrong.py": (changed('"."', '"X"'), 1, 'assert solution(2, 2, ["XX", "XX"]) == 4'),
        "unnamed.py": (
            RIGHT.replace("solution", "solve"),
            2,
            "no function named solution, only solve",
        ),
        "main.rb": ("def solution; end", 2, "in Ruby, which needs --command"),
        "mine.ipynb": ("{}", 2, "is not a notebook"),
        "binary.py": ("\0\1", 2, "is not text"),
    }
    for name, (source, status, words) in files.items():
        (tmp_path / name).write_text(source)
        found, text, message = command("check", name, "--seed", "3", "--no-fix", cwd=tmp_path)
        shown, silent = (message, text) if status == 2 else (text, message)
        assert (found, words in shown, silent) == (status, True, ""), text + message
    for words in (
        ["missing.py"],
        ["."],
        [],
        ["right.py", "--command", "x"],
        ["right.py", "--timeout", "0"],
    ):
        assert command("check", *words, cwd=tmp_path)[:2] == (2, "")


@pytest.mark.parametrize(
    "line",
    ["from collection import deque", "STEPS = [0, 1][2]", "1 / 0", "class Cell(Missing): pass"],
)
def test_only_demo_code_may_fail_to_load(tmp_path, line):
    (tmp_path / "mine.py").write_text(f"{SOLUTION}{line}\n")
    with pytest.raises(ValueError, match=rf"does not load: \w+Error.*at line 4: {re.escape(line)}"):
        check(tmp_path / "mine.py")


def test_a_file_may_spawn_processes(tmp_path):
    (tmp_path / "mine.py").write_text(
        FAST + "import multiprocessing\n"
        "def work(*arguments): return right(*arguments)\n"
        "def solution(m, n, board):\n"
        "    if board != ['AA', 'AA']: return work(m, n, board)\n"
        "    with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
        "        return pool.apply(work, (m, n, board))\n" + DEMO
    )
    assert check(tmp_path / "mine.py", timeout=60).verdict == "passed"


@unix_only
def test_a_function_that_needs_a_running_thread_is_not_accused():
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        with pytest.raises(ValueError, match="a pool that was started before the check"):
            check(lambda *arguments: pool.submit(fb.solution, *arguments).result())

        def with_its_own(m, n, board):
            with ThreadPoolExecutor(1) as own:
                return own.submit(
                    time.sleep, 0.1 if board == ["AA", "AA"] else 0
                ).result() or fb.solution(m, n, board)

        assert check(with_its_own, few(4))


def test_a_report_uses_the_functions_name_and_shows_the_case_to_pytest(unexplained):
    def mine(m, n, board):
        return 0

    report = check(mine)
    assert 'assert mine(2, 2, ["AA", "AA"]) == 4' in str(report)
    with pytest.raises(AssertionError, match=r"\['AA', 'AA'\]: expected 4, got 0"):
        assert report


@pytest.mark.parametrize(("block", "noted"), [("ZERO = 0", True), ("print()", False)])
def test_the_main_block_is_mentioned_only_if_it_sets_the_missing_name(
    brief, unexplained, tmp_path, block, noted
):
    source = (
        SOLUTION.replace("return", "return ZERO +") + f"if __name__ == '__main__':\n    {block}"
    )
    (tmp_path / "mine.py").write_text(source)
    report = check(tmp_path / "mine.py")
    assert (report.verdict, report.lines, "__main__" in str(report)) == ("exception", (3,), noted)


@pytest.mark.parametrize("as_a_file", [False, True])
def test_state_does_not_hide_a_bug(brief, unexplained, tmp_path, as_a_file):
    source = changed("    total = 0", "    global total", '"."', '"X"', before="total = 0\n")
    (tmp_path / "mine.py").write_text(source)
    report = check(tmp_path / "mine.py" if as_a_file else function(source))
    assert (report.verdict, report.board.rows, report.actual) == ("wrong", ("XX", "XX"), 0)
    assert "keeps state" in report.notes[0]


@pytest.mark.parametrize("first", ["[]", "'none'", "{0: 1}", "None"])
def test_a_count_may_have_been_something_else_first(brief, no_hints, tmp_path, first):
    pairs = "total = 0", f"total = {first}\n    total = 0", "len(marked)", "len(marked) // 4 * 4"
    (tmp_path / "mine.py").write_text(changed(*pairs))
    report = check(tmp_path / "mine.py")
    assert (report.verdict, report.expected, report.actual, report.round) == ("wrong", 6, 4, 1)
