"""Timing, memory and tables. The machine may be noisy, so whatever is compared takes turns."""

import gc
import json
import math
import statistics
import subprocess
import sys
import textwrap
import time

_TURN = 0.02
# These find how many boards fill a turn.
_LAPS_TO_SETTLE = 4


def race(contestants, laps=7):
    """The best seconds for each `name: (work, right result)`. Every lap's result is checked."""
    best = dict.fromkeys(contestants, float("inf"))
    gc.disable()
    try:
        for _ in range(laps):
            for name, (work, expected) in contestants.items():
                start = time.perf_counter()
                result = work()
                best[name] = min(best[name], time.perf_counter() - start)
                same = result == expected
                assert same if isinstance(same, bool) else same.all(), f"{name} is wrong"
    finally:
        gc.enable()
    return best


def take_turns(contestants, laps=25):
    """Seconds a board for each `name: (solve, boards, answers)`: the median of its turns.

    Every turn lasts about as long, whoever has it, and goes on through the boards from where the
    last one stopped, round and round. So a slow solver takes a sample. Every answer is checked.
    """
    counts, starts = dict.fromkeys(contestants, 1), dict.fromkeys(contestants, 0)
    times = {name: [] for name in contestants}
    ballast = b"x" * (64 << 20)
    gc.disable()
    for _ in range(_LAPS_TO_SETTLE + laps):
        for name, (solve, boards, answers) in contestants.items():
            places = [(starts[name] + k) % len(boards) for k in range(counts[name])]
            m, n, some = len(boards[0]), len(boards[0][0]), [boards[k] for k in places]
            ballast.count(0)  # so that no turn inherits the cache of the one before
            start = time.perf_counter()
            results = [solve(m, n, board) for board in some]
            times[name].append((time.perf_counter() - start) / len(some))
            assert results == [answers[k] for k in places], f"{name} is wrong"
            starts[name], counts[name] = places[-1] + 1, math.ceil(_TURN / times[name][-1])
    gc.enable()
    return {name: statistics.median(turns[_LAPS_TO_SETTLE:]) for name, turns in times.items()}


def in_fresh_process(setup, work):
    """Runs `work`, an expression: its result, seconds, and peak bytes before and after. Linux."""
    script = "\n".join(
        [
            "import json, time, friends4block as fb",
            "def peak():",
            "    return int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) * 1024",
            textwrap.dedent(setup),
            "open('/proc/self/clear_refs', 'w').write('5')",  # forgets the peak of the set-up
            "before, start = peak(), time.perf_counter()",
            f"result = {work}",
            "print(json.dumps([result, time.perf_counter() - start, before, peak()]))",
        ]
    )
    return json.loads(subprocess.check_output([sys.executable, "-c", script]))


def duration(seconds):
    for unit, size in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]:
        if seconds >= size:
            return f"{figure(seconds / size)} {unit}"
    return f"{figure(seconds * 1e9)} ns"


def figure(value):
    """Three significant digits, with no exponent."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def at_least(value, target, unit="×"):
    return _verdict(value, unit, f"≥ {target:,}", value >= target)


def at_most(value, target, unit="×"):
    return _verdict(value, unit, f"≤ {target:,}", value <= target)


def _verdict(value, unit, target, met):
    return f"{figure(value)}{unit} ({target}: {'met' if met else 'MISSED'})"


def table(title, header, rows):
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |", flush=True)
