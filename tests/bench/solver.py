"""One call of `solution`, against every other way to get the answer."""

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


def seconds_a_board(solvers, boards):
    m, n = len(boards[0]), len(boards[0][0])
    answers = [baselines.plain(m, n, board) for board in boards]

    def calls(solve):
        return lambda: [solve(m, n, board) for board in boards]

    # The quick ones run three times in a row, as a slow one before them leaves the caches cold.
    contestants = {}
    for name, solve in solvers.items():
        for turn in range(3 if name in ("friends4block", "portable", "floor") else 1):
            expected = [0] * len(boards) if name == "floor" else answers
            contestants[name, turn] = calls(solve), expected
    best = {}
    for (name, _), seconds in race(contestants).items():
        best[name] = min(best.get(name, seconds), seconds)
    return {name: seconds / len(boards) for name, seconds in best.items()}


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
    times, ratios, results = [], [], {}
    for name, boards, python_target, rust_target in workloads():
        too_slow = () if python_target else ("published", "NumPy", "floor")
        entered = {who: solve for who, solve in solvers.items() if who not in too_slow}
        best = results[name] = seconds_a_board(entered, boards)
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
