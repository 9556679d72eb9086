"""A report on a Python solution shows its own grid where that goes wrong, and guesses no line."""

import linecache
import os
import pickle
import sys

import pytest

import friends4block as fb
from friends4block._check.explain import grid, observe
from support.boards import KNOWN
from support.checking import check, session_with
from support.languages import JS
from support.process import need
from support.styles import FAULTS, STYLES, planted
from support.sweep import sweep
from support.wrong import changed, edited

WORDS = {
    "removing": "differs from the right board",
    "falling": "differs from the right board",
    "stopping": "still has a square when it stops",
    "counting": "but the count is wrong",
}


@pytest.fixture
def checked(brief, no_hints, tmp_path):
    def checked(source, name="mine.py", **options):
        (tmp_path / name).write_text(source, "utf-8")
        return check(tmp_path / name, **options)

    return checked


def said(report):
    return " ".join(str(report).split())


@pytest.mark.parametrize(
    ("style", "step", "old", "new"),
    sweep(
        [(style, *fault) for style in FAULTS for fault in FAULTS[style]],
        lambda row: row[0] == "lists",
    ),
)
def test_a_planted_fault_is_seen(checked, style, step, old, new):
    report = checked(planted(style, old, new))
    assert WORDS[step] in said(report)
    assert report.lines == ()
    rounds = fb.play(report.board).rounds
    if step in ("removing", "falling"):
        assert report.grid != (rounds[report.round - 1].after if rounds else report.board).rows
    elif step == "stopping":
        assert report.grid == rounds[report.round - 1].before.rows


@pytest.mark.parametrize("style", STYLES)
def test_a_right_solution_is_followed_with_no_difference(tmp_path, style):
    (tmp_path / "mine.py").write_text(STYLES[style])
    with session_with(tmp_path / "mine.py") as session:
        found = grid.find_grid(
            [observe._traced(session, case) for case in observe._samples(session)]
        )
        for rows, answer in KNOWN[:-1]:
            followed = found.follow(observe._traced(session, fb.Case(fb.Board(rows), answer)))
            assert followed.is_right(found.checkpoint), rows


@pytest.mark.parametrize("is_copied", [False, True])
def test_a_function_from_a_cell_is_followed_under_a_debugger_and_drawn(
    brief, no_hints, monkeypatch, is_copied
):
    if is_copied:
        monkeypatch.delattr(os, "fork", raising=False)
    source, names = planted("lists", "while k > 0 and", "while k > 1 and"), {}
    linecache.cache["<cell>"] = (0, None, source.splitlines(keepends=True), "<cell>")
    exec(compile(source, "<cell>", "exec"), names)
    before = sys.gettrace()
    sys.settrace(debugger := lambda *_: None)
    try:
        report = check(names["solution"])
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)
    assert (report.round, report.grid) == (1, ("AA", "..", "..", "AA"))
    assert "   [A A]     . .\n    . .      . .\n   [. .]     A A\n" in str(report)
    assert 'alt="yours. Rows: AA, .., .., AA"' in report._repr_html_()
    assert b"friends4block._" not in pickle.dumps(report)
    assert str(pickle.loads(pickle.dumps(report))) == str(report)


def test_a_grid_that_is_stale_by_design_is_not_blamed(checked):
    source = """\
def solution(m, n, board):
    cells, tops = [list(column) for column in zip(*board[::-1])], [m] * n
    while gone := {
        (x + a, y + b) for x in range(n - 1) for y in range(min(tops[x : x + 2]) - 1)
        if len({*cells[x][y : y + 2], *cells[x + 1][y : y + 2]}) == 1 for a in (0, 1) for b in (0, 1)
    }:
        for x, y in sorted(gone, reverse=True):
            cells[x][y : tops[x] - 1] = cells[x][y + 1 : tops[x]]
            tops[x] -= 1
    return m * n - sum(tops) + (m == 5)
"""
    report = checked(source)
    assert (report.verdict, report.round, report.grid, report.lines) == ("wrong", None, None, ())


@pytest.mark.parametrize(
    ("pairs", "line", "state"),
    [
        (['grid[i][j] != "." and ', ""], 4, "has stopped changing"),
        (
            [
                "        for x in range(n):",
                "        while m:\n            grid[0][0] = board[0][0] if grid[0][0] == '.' else '.'\n        for x in range(n):",
            ],
            16,
            "is still changing",
        ),
    ],
)
def test_a_hang_shows_its_loop(checked, pairs, line, state):
    report = checked(changed(*pairs), timeout=0.5)
    assert (report.verdict, report.lines) == ("timeout", (line,))
    assert f"your grid `grid` {state}" in said(report)


SLOW_DISK = (
    "sys.modules.pop('ast', None); sys.addaudithook("
    "lambda event, details: event == 'import' and details[0] == 'ast' and time.sleep(3.2))"
)


@pytest.mark.parametrize(
    ("first", "step"),
    [(SLOW_DISK, "m += 1"), ("", "m += 1; m % 600 or time.sleep(0.4)")],
    ids=["disk", "steps"],
)
@pytest.mark.wide
def test_a_slow_machine_does_not_hide_the_loop(checked, monkeypatch, first, step):
    source = f"import sys, time; {first}\ndef solution(m, n, board):\n  while True:\n    {step}"
    monkeypatch.setattr(observe, "_pool", lambda: [fb.Case(fb.Board(["A"]), 0)])
    assert checked(source, timeout=0.5).lines == (3,)


@pytest.mark.parametrize("name", ["json", "keyword", "linecache", "numbers", "operator", "ast"])
def test_a_file_beside_it_is_not_taken_for_the_standard_library(checked, tmp_path, name):
    (tmp_path / f"{name}.py").write_text("print(int(input()))")
    report = checked("def solution(m, n, board):\n    return board[m]")
    assert (report.verdict, report.lines) == ("exception", (2,))
    assert "`board` has length 2" in said(report)
    cases = [fb.Case(fb.Board(["AA", "AA"]), 4)]
    (tmp_path / "mine.py").write_text("def solution(m, n, board): return 4.0")
    assert fb.grade(tmp_path / "mine.py", cases=cases)[0].verdict == "passed"


@pytest.mark.parametrize(
    ("style", "old", "new", "words"),
    [
        (
            "lists",
            "in range(n - 1)",
            "in range(n)",
            "The index is 2, but `board[i]` has length 2. At that moment, i = 0, j = 1.",
        ),
        ("numpy codes", "for x in range(n)", "for x in range(n + 1)", "but `a` has shape (2, 2)"),
    ],
)
def test_an_index_error_shows_the_index_and_the_length(checked, style, old, new, words):
    assert words in said(checked(planted(style, old, new)))


def test_prints_are_shown_short_and_safe(checked):
    prints = "    for k in range(99): print(k, '\\x1b[2J', 'x' * 200)\n    total = 1"
    text = str(checked(changed("    total = 0", prints) + "print('demo')"))
    shown = text.partition("it printed:\n\n")[2].partition("\n\n")[0].splitlines()
    assert (len(shown), max(map(len, shown))) == (19, 202)
    assert (shown[0][:13], shown[12], shown[-1][:7]) == ("    0 \\x1b[2J", "    ...", "    98 ")
    need("node")
    source = edited(JS, "let total = 0;", "let total = 1; console.log(board);")
    assert "it printed:\n\n    [ 'AA', 'AA' ]\n" in str(checked(source, "mine.js"))


@pytest.mark.parametrize(
    "small", [["AA", "AA", "BB", "BB", "AA"], ["AA", "BB", "AA", "AA", "BB", "AA", "AB"]]
)
@pytest.mark.wide
def test_a_smaller_shape_is_found_where_no_cut_leads_to_it(small):
    def solution(m, n, board):
        (answer,), (rounds,) = fb.solve_many([board], return_rounds=True)
        like_small = (m, n, answer, rounds) == (len(small), 2, *like)
        return answer + (like_small or (m, n) == (9, 9))

    like = [column[0] for column in fb.solve_many([small], return_rounds=True)]
    cases = [case for case in fb.cases.suite() if case.board.shape == (9, 9)]
    assert check(solution, cases).board.shape == (len(small), 2)
