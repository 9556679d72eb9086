"""How often `check` finds a fix, and how long that takes.

The files in `faulty/` are model-written, and `faults.tsv` there is model-labelled. Each passes both
official examples and has one mistake. The table of edits was improved on the first set alone.
"""

import csv
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import friends4block as fb
from friends4block._check.checker import Checker

from .measure import at_least, at_most, table

FILES = Path(__file__).with_name("faulty") / "second"
SLOW = """
import time, friends4block
def solution(m, n, board):
    time.sleep(8 * (m * n / 900) ** 3)
    return friends4block.solution(m, n, board)
"""


def _lines(ranges):
    ends = [[*map(int, part.split("-"))] for part in ranges.split(",")]
    return {line for part in ends for line in range(part[0], part[-1] + 1)}


def _searched(name, faulty):
    """Where the fix is, and the seconds that the search took."""
    starts = []
    report = Checker.for_seed(0, 5, True, "en").check(
        FILES / name, lambda _: starts.append(time.time())
    )
    assert not report.ok, name
    place = "none" if not report.fix else "on" if faulty & {*report.lines} else "elsewhere"
    return Path(name).suffix, place, time.time() - starts[0]


def run(published):
    with (FILES / "faults.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        found = [_searched(row["file"], _lines(row["lines"])) for row in rows]
    rows = []
    for suffix in ".py", ".java", ".cpp", ".js", None:
        some = [row for row in found if suffix in (row[0], None)]
        places, seconds = Counter(row[1] for row in some), [row[2] for row in some]
        rows.append(
            [
                suffix or "All",
                at_least(100 * places["on"] / len(some), 50 if suffix else 65, "%"),
                f"{places['elsewhere']}"
                if suffix
                else at_most(100 * places["elsewhere"] / len(some), 5, "%"),
                at_most(statistics.median(seconds), 5, " s"),
                at_most(max(seconds), 30, " s"),
            ]
        )
    header = ["Files", "A fix on the faulty lines", "Elsewhere", "Median search", "Longest"]
    table(f"Fixes for {len(found)} faulty files", header, rows)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "slow.py").write_text(SLOW)
        start = time.time()
        assert fb.check(Path(folder, "slow.py")).verdict == "timeout"
    rows = [["Reported after", at_most(time.time() - start, 15, " s")]]
    table("A solution that is only too slow, with a limit of 5 s", ["Measure", "Result"], rows)
