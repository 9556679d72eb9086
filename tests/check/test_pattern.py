"""A report says when a solution fails, and offers no fix that works by accident."""

import json
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check import fix
from friends4block._check.explain.pattern.evidence import Trial
from friends4block._check.explain.pattern.traits import traits_to_try
from friends4block._check.sentences import Shows
from support.checking import check, check_and_fix, few, flat
from support.process import need, python
from support.wrong import changed

SOLUTIONS = Path(__file__).with_name("solutions")


@pytest.mark.parametrize(
    ("shows", "with_it", "without_it"),
    [
        (Shows.TOP_ROW, "AAB/AAC/BCD", "BCD/AAB/AAC"),
        (Shows.LAST_COLUMN, "BAA/CAA", "AAB/AAC"),
        (Shows.OVERLAP_AT_A_CORNER, "AAB/AAA/BAA", "AAA/AAA/BCB"),
        (Shows.THREE_SQUARES, "AAB/AAA/AAA", "AAA/AAA"),
        (Shows.TWO_GAPS, "AA/AA/BC/AA/AA", "AA/AA/BB/BB/CD"),
        (Shows.LONG_FALL, "BC/AA/AA/AA", "BC/AA/AA/CB"),
        (Shows.TOP_FALLS, "BC/AA/AA", "AA/AA/BC"),
        (Shows.COLUMN_EMPTIES, "AAB/AAC", "BCB/AAB/AAC"),
        (Shows.AS_MANY, "AA/BB/BB/AA", "AA/BB/BB/BB/AA"),
        (Shows.EQUAL_NEIGHBOUR, "AAA/AAB", "AAB/AAB"),
        (Shows.ACROSS_AN_EDGE, "ABA/ACA", "ABA/ACB"),
        (Shows.SAME_PLACE, "AA/AA/BC", None),
    ],
)
def test_traits_are_facts_about_the_right_game(shows, with_it, without_it):
    (trait,) = [trait for trait in traits_to_try(2, 2) if trait.shows is shows]
    if without_it is None:
        with_it, without_it = "AA/BB/BB/AA", with_it
    assert Trial.of(fb.Board(with_it.split("/"))).shows(trait)
    assert not Trial.of(fb.Board(without_it.split("/"))).shows(trait)


def off_by_one_if(is_so):
    return lambda m, n, board: fb.solution(m, n, board) + bool(is_so(m, n, board))


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (off_by_one_if(lambda m, n, b: m > n), "m is greater than n"),
        (off_by_one_if(lambda m, n, b: len(fb.play(b).rounds) > 2), "3 or more rounds"),
        (off_by_one_if(lambda m, n, b: "Q" in "".join(b)), "the letter Q appears"),
        (off_by_one_if(lambda m, n, b: True), "nearly every board"),
    ],
)
def test_the_pattern_is_the_rarest_trait_of_all_the_failures(brief, wrong, words):
    hint = check(wrong, few(100)).hint
    assert words in hint and "too high" in hint


def test_failures_with_nothing_in_common_get_no_pattern(brief):
    wrong = off_by_one_if(lambda m, n, board: sum("".join(board).encode()) % 5 == 0)
    assert "only on boards" not in check(wrong, few(100)).hint


def test_no_pattern_hides_a_hang_on_a_board_that_lacks_its_trait(brief):
    hangs_on = next(case.board for case in few(100) if case.board.shape == (6, 6))

    def wrong(m, n, board):
        while board == list(hangs_on):
            pass
        return fb.solution(m, n, board) + (m > n)

    assert "only on boards" not in (check(wrong, few(100)).hint or "")


def test_the_trait_is_marked_beside_a_nearly_equal_board_that_passes(brief, tmp_path):
    (tmp_path / "a.py").write_text(changed("range(n - 1)", "range(n - 2)"))
    text = flat(check(tmp_path / "a.py"))
    assert "this is where a square lies in the last column: Round 1 [A A] [A A]" in text
    text = flat(check(SOLUTIONS / "accident.py"))
    assert "With just one cell changed" in text


def test_the_search_comes_last_and_says_when_it_finds_nothing(brief, tmp_path):
    (tmp_path / "a.py").write_text("def solution(m, n, board):\n    return 0")
    known = str(check(tmp_path / "a.py"))
    report = check_and_fix(tmp_path / "a.py")
    assert str(report).startswith(known) and "none made it right" in str(report).removeprefix(known)


def test_a_search_that_could_run_no_edit_does_not_claim_to_have(brief, tmp_path, monkeypatch):
    monkeypatch.setattr(fix.Variants, "bundle", lambda *_: (None, []))
    (tmp_path / "a.py").write_text("def solution(m, n, board):\n    return 0")
    report = check_and_fix(tmp_path / "a.py")
    assert (report.verdict, "none made it right" in flat(report)) == ("wrong", False)


def test_the_search_ends_by_the_clock(brief, unexplained, tmp_path, monkeypatch):
    monkeypatch.setattr(fix, "_MOST_SECONDS", 0.5)
    waits = "    if m > 3: time.sleep(99)\n    total = 0"
    (tmp_path / "a.py").write_text("import time\n" + changed('"."', '"X"', "    total = 0", waits))
    report = check_and_fix(tmp_path / "a.py", few(6) + few()[-9:], timeout=99)
    assert (report.fix, "cut short" in flat(report)) == (None, True)


@pytest.mark.wide
@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("accident.py", None),
        ("special-case.py", (3, 4)),
        ("wrong-marker.js", (17,)),
        ("two-bounds.cpp", (10, 12)),
    ],
)
def test_a_fix_is_honest(brief, name, lines):
    need({".py": "patch", ".js": "node", ".cpp": "g++"}[Path(name).suffix])
    report = check_and_fix(SOLUTIONS / name)
    assert (report.fix and report.lines) == lines


@pytest.mark.wide
def test_a_fix_says_if_the_file_still_keeps_state(brief, tmp_path):
    source = "total = 0\n" + changed('"."', '"X"', "    total = 0\n", "    global total\n")
    (tmp_path / "a.py").write_text(source)
    assert "It still keeps state" in flat(check_and_fix(tmp_path / "a.py"))


@pytest.mark.wide
def test_a_small_wrong_answer_comes_before_a_timeout():
    report = fb.check(SOLUTIONS / "slow-and-wrong.py", fix=False)
    assert (report.verdict, len(str(report.board)) < 60) == ("wrong", True)


def test_no_grid_is_shown_from_the_middle_of_a_round(brief):
    assert check(SOLUTIONS / "mid-round.py").grid is None


def test_the_first_value_of_a_variable_is_the_one_that_is_named(brief):
    report = check(SOLUTIONS / "reset-in-a-test.py", few(9))
    assert (report.verdict, report.lines) == ("state", (1,))
    assert "<code>total</code>" in report._repr_html_() and "`total`" not in report._repr_html_()


FIND = """

def find(m, n, grid):
    cells = set()
    for i in range(m - 1):
        for j in range(n - 1):
            if EMPTY != grid[i][j] == grid[i][j + 1] == grid[i + 1][j] == grid[i + 1][j + 1]:
                cells |= {(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)}
    return cells"""
SOLVE = """def solution(m, n, board):
    grid = [list(row) for row in board]
    total = 0
    while cells := find(m, n, grid):
        total += len(cells)
        for i, j in sorted(cells):
            for k in range(i, 0, -1):
                grid[k][j] = grid[k - 1][j]
            grid[0][j] = EMPTY
    return total"""


def in_ipython(*cells):
    """The verdict, lines and text of a check of `solution`, after these cells."""
    script = """
        import contextlib, io, json
        from IPython.core.interactiveshell import InteractiveShell
        from support.checking import check_and_fix, few, flat
        shell = InteractiveShell.instance()
        with contextlib.redirect_stdout(io.StringIO()):
            for cell in json.loads(sys.argv[1]):
                shell.run_cell(cell, store_history=True).raise_error()
        report = check_and_fix(shell.user_ns["solution"], few(16))
        print(json.dumps([report.verdict, report.lines, flat(report)]))
    """
    return json.loads(python(script, json.dumps(cells)))


@pytest.mark.parametrize("start", ["", "%%time"])
def test_a_fix_is_found_in_a_helpers_cell(start):
    _, lines, text = in_ipython('EMPTY = "."', start + FIND.replace("n - 1", "n - 2"), SOLVE)
    assert lines == [6] and "cell [2], line 6, in find:" in text


@pytest.mark.parametrize("start", ["", "%%time"])
def test_an_exception_is_placed_in_its_cell(start):
    _, _, text = in_ipython('EMPTY = "."', start + FIND.replace("range(n - 1)", "range(n)"), SOLVE)
    assert "cell [2], line 7, in find: if EMPTY" in text


def test_a_global_counter_is_state_after_an_example_too():
    counts = SOLVE.replace("total = 0", "global total")
    example = "solution(2, 2, ['AA', 'AA'])"
    verdict, lines, text = in_ipython('EMPTY = "."\ntotal = 0', FIND, counts, example)
    assert (verdict, lines) == ("state", [2]) and "`total`, at cell [1], line 2" in text
