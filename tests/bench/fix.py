"""How often `check` gives a lead, whether its patterns hold, and how long that takes.

The files in `faulty/` are model-written, and `faults.tsv` there is model-labelled. Each passes both
official examples and has one mistake. The third set was written blind to the traits and the edits.
"""

import csv
import random
import statistics
import tempfile
import time
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple
from unittest import mock

import friends4block as fb
from friends4block._check import fix
from friends4block._check.explain import hints, pattern
from friends4block._check.explain.pattern.evidence import Trial
from friends4block._check.run.request import Mode
from friends4block._check.sentences import Look
from support.checking import session_with

from .measure import at_least, at_most, table

FILES = Path(__file__).with_name("faulty")
NEW_BOARDS = 10_000
# The steps of a solution that each piece of advice names.
STEPS = {
    Look.SIDES: "sides",
    Look.SPECIAL_CASE: "sides",
    Look.BOUNDS: "finding removing",
    Look.TOP: "finding removing falling",
    Look.TWO_DIGITS: "removing counting",
    Look.CAPACITY: "counting removing stopping",
    Look.NOTHING_TO_REMOVE: "stopping",
    Look.EMPTY_CELLS: "finding falling",
    Look.EVERY_PLACE: "finding",
    Look.ALL_AT_ONCE: "finding removing",
    Look.OVERLAPS: "removing counting",
    Look.ONLY_SQUARES: "finding removing",
    Look.COMPARISON: "finding",
    Look.WRAPPING: "finding",
    Look.FALLING: "falling",
    Look.FALLING_BOUNDS: "falling",
    Look.FAR: "falling",
    Look.GAPS: "removing falling",
    Look.NEXT_ROUND: "falling stopping",
    Look.RESETTING: "removing counting",
    Look.LATER_ROUNDS: "stopping removing counting",
    Look.STOPPING: "stopping",
    Look.WHOLE_BOARD: "finding falling",
    Look.LETTER: "letters",
}
SLOW = """
import time, friends4block
def solution(m, n, board):
    time.sleep(8 * (m * n / 900) ** 3)
    return friends4block.solution(m, n, board)
"""


class Checked(NamedTuple):
    suffix: str
    has_a_true_fix: bool
    has_another_fix: bool
    points_to_the_step: bool
    has_a_false_pattern: bool
    only_the_trace_leads: bool
    pattern_seconds: float
    search_seconds: float


class _Timed:
    def __init__(self, function):
        self.function = function
        self.seconds = 0.0

    def __call__(self, *arguments, **options):
        start = time.perf_counter()
        try:
            return self.function(*arguments, **options)
        finally:
            self.seconds += time.perf_counter() - start


def _lines(ranges):
    ends = [[*map(int, part.split("-"))] for part in ranges.split(",")]
    return {line for part in ends for line in range(part[0], part[-1] + 1)}


def _new_boards():
    """Of a seed that no check uses. Most are small, as few large ones lack any trait."""
    dice = random.Random(7)
    for seed in range(NEW_BOARDS):
        longest = 30 if seed % 20 == 0 else 9
        letters = "".join(dice.sample(ascii_uppercase, dice.choice([2, 2, 3, 4])))
        yield fb.cases.random(
            dice.randint(2, longest), dice.randint(2, longest), letters, seed=seed
        )


def _is_false(path, trait):
    """Whether the solution, in fresh state, fails a new board that lacks the trait."""
    trials = [trial for trial in map(Trial.of, _new_boards()) if not trial.shows(trait)]
    cases = [fb.Case(trial.board, trial.answer) for trial in trials]
    with session_with(path) as fast, session_with(path) as plain:
        fast.ask(cases, Mode.SHARED)
        return any(fast.answer(5).failure and plain.plain(case, 5).failure for case in cases)


def _checked(path, row):
    explain = _Timed(hints.with_hint)
    search = _Timed(fix.with_fix)
    with (
        mock.patch.object(hints, "with_hint", explain),
        mock.patch.object(fix, "with_fix", search),
        mock.patch.object(pattern, "_pattern", wraps=pattern._pattern) as stated,
    ):
        report = fb.check(path, lang="en")
    assert not report.ok, path
    trait = stated.call_args.args[1] if stated.called else None
    is_true = bool(report.fix and _lines(row["lines"]) & {*report.lines})
    points = bool(trait and row.get("step") in STEPS[trait.look].split())
    has_a_trace = "our grid `" in str(report) or "The index is" in str(report)
    return Checked(
        path.suffix,
        is_true,
        bool(report.fix) and not is_true,
        points,
        bool(trait and "step" in row and _is_false(path, trait)),
        has_a_trace and not (is_true or points),
        explain.seconds,
        search.seconds,
    )


def _checked_set(name):
    with (FILES / name / "faults.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [_checked(FILES / name / row["file"], row) for row in rows]


def _row(title, some):
    leads = sum(one.has_a_true_fix or one.points_to_the_step for one in some)
    return [
        title,
        at_least(100 * leads / len(some), 90, "%"),
        str(sum(one.has_a_true_fix for one in some)),
        str(sum(one.has_another_fix for one in some)),
        at_most(sum(one.has_a_false_pattern for one in some), 0, ""),
        at_most(max(one.pattern_seconds for one in some), 2, " s"),
        at_most(statistics.median(one.search_seconds for one in some), 4, " s"),
        at_most(max(one.search_seconds for one in some), 30, " s"),
    ]


def run(published):
    third = _checked_set("third")
    rows = [
        _row(suffix, [one for one in third if one.suffix == suffix])
        for suffix in (".py", ".java", ".cpp", ".js")
    ]
    header = ["Files", "A true fix, or a pattern on the step", "True fixes", "Fixes elsewhere"]
    header += ["False patterns", "Longest pattern", "Median search", "Longest search"]
    table(f"Leads for the {len(third)} files of the third set", header, [*rows, _row("All", third)])

    only_traced = sum(one.only_the_trace_leads for one in third)
    rows = [["Third set: only the trace gave a lead", str(only_traced)]]
    for name in "first", "second":
        fixed = [one.has_a_true_fix for one in _checked_set(name)]
        rows.append([f"True fixes in the {name} set", f"{sum(fixed)} of {len(fixed)}"])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "slow.py").write_text(SLOW)
        start = time.time()
        assert fb.check(Path(folder, "slow.py")).verdict == "timeout"
    rows.append(["A solution that is only too slow", at_most(time.time() - start, 15, " s")])
    table("Other measures", ["Measure", "Result"], rows)
