"""One call of `solution`, against every other way to get the answer."""

import random

import baselines

import friends4block as fb
from support.loading import load_backend, load_solution

from .boards import answers_of, as_lists, random_array
from .measure import at_least, at_most, duration, figure, table, take_turns
from .rivals import with_numba, with_numpy

RANDOM = {
    "6×6, 3 letters": (6, 3),
    "12×12, 3 letters": (12, 3),
    "30×30, 2 letters": (30, 2),
    "30×30, 3 letters": (30, 3),
    "30×30, A–Z": (30, 26),
}
ONCE = "100,000 boards, each seen once, in the order in which they were made"
SHUFFLED, AGAIN = "As many boards, shuffled", "The same 1,000 boards, again and again"
OTHERS = "One board, again and again"


def _workloads():
    for name, (side, kinds) in RANDOM.items():
        boards = as_lists(random_array(100_000, side, kinds))
        yield ONCE, name, boards
        yield SHUFFLED, name, random.Random(0).sample(boards, len(boards))
        yield AGAIN, name, as_lists(random_array(1000, side, kinds))
    yield OTHERS, "30×30 cascade", [list(fb.cases.cascade(30, 30))]
    yield OTHERS, "1000×1000, 3 letters", as_lists(random_array(1, 1000, 3))
    yield OTHERS, "200×200 cascade", [list(fb.cases.cascade(200, 200))]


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
    contestants = {}
    for how, name, boards in _workloads():
        answers = answers_of(boards)
        for who, solve in solvers.items():
            if len(boards[0]) <= 30 or who not in ("published", "NumPy", "floor"):
                right = [0] * len(boards) if who == "floor" else answers
                contestants[how, name, who] = solve, boards, right
    times = take_turns(contestants)

    def over(how, name, who, other="friends4block"):
        return times[how, name, who] / times[how, name, other]

    for how in ONCE, SHUFFLED, AGAIN, OTHERS:
        rows = [
            [name]
            + [
                duration(times[key]) if (key := (how, name, who)) in times else ""
                for who in solvers
            ]
            + [f"{figure(over(how, name, 'published'))}×" if (how, name, "NumPy") in times else ""]
            for name in dict.fromkeys(name for kind, name, _ in times if kind == how)
        ]
        table(how, ["Board", *solvers, "Faster than published"], rows)

    dense, sparse = "30×30, 3 letters", "30×30, A–Z"
    rows = [
        [f"{dense}, seen once: over the floor", at_most(1 / over(ONCE, dense, "floor"), 1.5)],
        [f"{sparse}, seen once: over the floor", at_most(1 / over(ONCE, sparse, "floor"), 1.1)],
        [
            f"{dense}: portable, faster than plain Rust",
            at_least(over(AGAIN, dense, "plain Rust", "portable"), 12),
        ],
    ]
    for how, name, than_python, than_rust in [
        (AGAIN, "6×6, 3 letters", 120, 4),
        (AGAIN, "30×30, 2 letters", 2000, 35),
        (AGAIN, dense, 2000, 35),
        (AGAIN, sparse, 900, 12),
        (OTHERS, "30×30 cascade", 4500, 18),
        (OTHERS, "1000×1000, 3 letters", None, 30),
        (OTHERS, "200×200 cascade", None, 300),
    ]:
        for who, target in ("published", than_python), ("plain Rust", than_rust):
            if target:
                found = at_least(over(how, name, who), target)
                rows.append([f"{name}, again and again: faster than {who}", found])
    table("Targets for one call", ["Measure", "Result"], rows)
