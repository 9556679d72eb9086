"""`friends4block solve` as a whole process, against a plain script around the published code."""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from string import ascii_uppercase

import baselines

import friends4block as fb

from .measure import at_least, at_most, duration, figure, race, table

INSTALLED = Path(sysconfig.get_path("scripts"), "friends4block")

MAIN = """
import sys
words = iter(sys.stdin.read().split())
for m in words:
    m, n = int(m), int(next(words))
    print(solution(m, n, [next(words) for _ in range(m)]))
"""


def _file(folder, letters, count):
    """A file of 30×30 cases, 1,000 of them different, and its right output."""
    boards = [fb.cases.random(30, 30, letters, seed=seed) for seed in range(min(count, 1000))]
    text = "".join(f"30 30\n{board}\n" for board in boards)
    answers = "".join(f"{baselines.plain(30, 30, list(board))}\n" for board in boards)
    path, times = Path(folder, f"{count}.in"), count // len(boards)
    with path.open("w") as file:
        file.writelines([text] * times)
    return path, answers.encode() * times


def _process(words, case):
    def work():
        with case[0].open("rb") as file:
            return subprocess.check_output(words, stdin=file)

    return work, case[1]


def run(published):
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "plain.py")
        script.write_text(published.read_text() + MAIN)
        plain, ours = [sys.executable, script], [INSTALLED, "solve"]
        one = _file(folder, "ABC", 1)
        best = race(
            {
                "plain": _process(plain, one),
                "`friends4block`": _process(ours, one),
                "`python -m friends4block`": _process(
                    [sys.executable, "-m", "friends4block", "solve"], one
                ),
            },
            laps=150,
        )
        base = best.pop("plain")
        rows = [["One case: the script", duration(base)]]
        rows += [[f"One case: {name} over that", at_most(best[name] / base, 1.0)] for name in best]
        for name, letters in ("A–Z", ascii_uppercase), ("3 letters", "ABC"):
            few, many = _file(folder, letters, 1000), _file(folder, letters, 100_000)
            best = race({"plain": _process(plain, few), "ours": _process(ours, many)}, laps=5)
            faster = at_least((base + 100 * (best["plain"] - base)) / best["ours"], 50)
            rows.append(
                [
                    f"100,000 cases, {name}: time; faster than the script",
                    f"{duration(best['ours'])}; {faster}",
                ]
            )
        more = race({"ours": _process(ours, _file(folder, "ABC", 1_000_000))}, laps=2)
        rows.append(
            ["Ten times those cases: time over that", f"{figure(more['ours'] / best['ours'])}×"]
        )
    table("`solve` on 30×30 cases", ["Measure", "Result"], rows)
