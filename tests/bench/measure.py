"""Timing, memory and tables. The machine may be noisy, so whatever is compared takes turns."""

import gc
import json
import subprocess
import sys
import textwrap
import time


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
