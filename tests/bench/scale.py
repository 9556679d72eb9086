"""Large boards: memory, growth, and the worst case."""

from string import ascii_uppercase

import baselines

import friends4block as fb

from .measure import at_most, duration, figure, in_fresh_process, race, table


def _call(board, answer=None, solve=fb.solution):
    rows = list(board)
    m, n = len(rows), len(rows[0])
    return lambda: solve(m, n, rows), baselines.plain(m, n, rows) if answer is None else answer


def _cascade(m, n, solve=fb.solution):
    return _call(fb.cases.cascade(m, n), m * n - (4 if n > 2 else 0), solve)


def run(published):
    rows = []
    for name, letters in [("3 letters", "ABC"), ("A–Z", ascii_uppercase)]:
        calls = {side: _call(fb.cases.random(side, side, letters, seed=0)) for side in (1000, 3162)}
        for side, seconds in race(calls).items():
            rows.append([f"{side}×{side}, {name}: time a cell", duration(seconds / side**2)])

    answer, _, before, after = in_fresh_process(
        f"board = list(fb.cases.random(3162, 3162, {ascii_uppercase!r}, seed=0))",
        "fb.solution(3162, 3162, board)",
    )
    assert answer == calls[3162][1]
    extra = at_most((after - before) / 3162**2, 2, " bytes a cell")
    rows.append(["3162×3162, A–Z: peak memory beyond the input", extra])

    best = race({"ours": _cascade(1000, 1000), "plain": _cascade(200, 200, baselines.plain)})
    rows.append(["1000×1000 cascade", duration(best["ours"])])
    share = at_most(best["ours"] / best["plain"], 1)
    rows.append(["That over plain Rust's time for the 200×200 cascade", share])
    table("Large boards", ["Measure", "Result"], rows)

    shapes = [(1000, 10), (10_000, 10), (100_000, 10), (100_000, 20)]
    best = race({shape: _cascade(*shape) for shape in shapes}, laps=2)
    table(
        "The worst case: a tall cascade",
        ["Board", "Time", "Time a cell"],
        [
            [f"{m:,}×{n}", duration(seconds), f"{figure(seconds * 1e9 / (m * n))} ns"]
            for (m, n), seconds in best.items()
        ],
    )
