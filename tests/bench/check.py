"""What checking a right solution costs, beyond the solution's own time."""

import friends4block as fb
from support.loading import load_solution

from .measure import at_most, duration, race, table


def run(published):
    solve, cases = load_solution(published), fb.cases.suite()
    best = race(
        {
            "alone": (
                lambda: [solve(*case.board.shape, list(case.board)) for case in cases],
                [case.answer for case in cases],
            ),
            "check": (lambda: fb.check(published).ok, True),
        },
        laps=5,
    )
    table(
        "Checking the published solution",
        ["Measure", "Result"],
        [
            [f"The solution alone, on the suite's {len(cases):,} boards", duration(best["alone"])],
            ["`check` over that, start-up included", at_most(best["check"] / best["alone"], 1.5)],
        ],
    )
