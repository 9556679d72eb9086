"""One call of `solution`, against every other way to get the answer."""

from collections import Counter, defaultdict
from string import ascii_uppercase

import baselines

import friends4block as fb
from support.loading import load_backend, load_solution

from .measure import at_least, at_most, duration, figure, race, table
from .rivals import with_numba, with_numpy


def _random(side, letters, count):
    return [list(fb.cases.random(side, side, letters, seed=seed)) for seed in range(count)]


def _cascades(side, count):
    return [list(fb.cases.cascade(side, side)) for _ in range(count)]


def workloads():
    """Name, boards, and the targets against the published solution and the plain Rust port."""
    yield "6×6, 3 letters", _random(6, "ABC", 1000), 120, 4
    yield "30×30, 2 letters", _random(30, "AB", 1000), 2000, 35
    yield "30×30, 3 letters", _random(30, "ABC", 1000), 2000, 35
    yield "30×30, A–Z", _random(30, ascii_uppercase, 1000), 900, 12
    yield "30×30 cascade", _cascades(30, 20), 4500, 18
    yield "1000×1000, 3 letters", _random(1000, "ABC", 1), None, 30
    yield "200×200 cascade", _cascades(200, 1), None, 300


def _entries(name, solve, boards, answers):
    """The timed parts of one solver on one workload: where each starts, its work and its result.

    A quick solver runs ten times in a row, as a slow one before it leaves the caches cold. A slow
    one is timed in twenty parts, so that it has as good a chance of a quiet moment.
    """
    m, n = len(boards[0]), len(boards[0][0])
    quick = name in ("friends4block", "portable", "floor")
    step = len(boards) if quick else max(1, len(boards) // 20)
    for start in [0] * 10 if quick else range(0, len(boards), step):
        some = boards[start : start + step]
        expected = [0] * step if name == "floor" else answers[start : start + step]
        yield start, lambda some=some: [solve(m, n, board) for board in some], expected


def seconds_a_board(solvers, loads):
    """Every lap holds every workload, so that a noisy minute spoils none of them."""
    contestants = {}
    for load, boards, python_target, _ in loads:
        answers = [baselines.plain(len(board), len(board[0]), board) for board in boards]
        for name, solve in solvers.items():
            if python_target or name not in ("published", "NumPy", "floor"):
                for turn, (start, *entry) in enumerate(_entries(name, solve, boards, answers)):
                    contestants[load, name, len(boards), start, turn] = entry
    parts, results = {}, defaultdict(Counter)
    for key, seconds in race(contestants, laps=15).items():
        parts[key[:4]] = min(parts.get(key[:4], seconds), seconds)
    for (load, name, count, _), seconds in parts.items():
        results[load][name] += seconds / count
    return results


def run(published):
    solvers = {
        "published": load_solution(published),
        "NumPy": with_numpy,
        "Numba": with_numba,
        "plain Rust": baselines.plain,
        "portable": load_backend("portable").solution,
        "friends4block": fb.solution,
        "floor": baselines.floor,
    }
    loads = list(workloads())
    times, ratios, results = [], [], seconds_a_board(solvers, loads)
    for name, _, python_target, rust_target in loads:
        best = results[name]
        ours = best["friends4block"]
        times.append([name, *(duration(best[who]) if who in best else "" for who in solvers)])
        ratios.append(
            [
                name,
                at_least(best["published"] / ours, python_target) if python_target else "",
                at_least(best["plain Rust"] / ours, rust_target),
                f"{figure(best['Numba'] / ours)}×",
            ]
        )
    table("Time a board", ["Workload", *solvers], times)
    table(
        "How much faster", ["Workload", "than published", "than plain Rust", "than Numba"], ratios
    )
    sparse, dense = results["30×30, A–Z"], results["30×30, 3 letters"]
    table(
        "The floor and the portable back end",
        ["Measure", "Result"],
        [
            [
                "30×30, A–Z: time over the floor",
                at_most(sparse["friends4block"] / sparse["floor"], 1.3),
            ],
            [
                "30×30, 3 letters: portable, faster than plain Rust",
                at_least(dense["plain Rust"] / dense["portable"], 12),
            ],
        ],
    )
