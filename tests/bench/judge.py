"""What a judge sees: start-up, grading in one process, and how soon an alarm is heard."""

import signal
import subprocess
import sys
import time

import baselines

import friends4block as fb
from support.loading import load_solution
from support.slow import slow_board

from .measure import at_most, duration, figure, race, table


def _python(code):
    return lambda: subprocess.run([sys.executable, "-c", code]).returncode, 0


def _delay(work):
    """The longest that a raising alarm handler took to end `work`, over several alarms."""
    delays = []
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for wait in (0.05, 0.11, 0.23, 0.37, 0.61):
        start = time.perf_counter()
        signal.setitimer(signal.ITIMER_REAL, wait)
        try:
            work()
        except KeyboardInterrupt:
            delays.append(time.perf_counter() - start - wait)
    assert len(delays) == 5
    return at_most(1000 * max(delays), 100, " ms")


def run(published):
    start = race({"bare": _python("pass"), "import": _python("import friends4block")}, laps=150)
    tall = slow_board("solving")
    table(
        "Start-up and signals",
        ["Measure", "Result"],
        [
            ["`python -c pass`", duration(start["bare"])],
            ["Added by the import", at_most(100 * (start["import"] / start["bare"] - 1), 12, "%")],
            [
                "An alarm ends `solution` after",
                _delay(lambda: fb.solution(len(tall), len(tall[0]), tall)),
            ],
            [
                "An alarm ends a batch on 2 workers after",
                _delay(lambda: fb.solve_many([tall] * 4, workers=2)),
            ],
        ],
    )

    boards = [list(fb.cases.random(30, 30, seed=seed)) for seed in range(1000)]
    submitted = [
        str(baselines.plain(30, 30, board) + (index % 10 == 0))
        for index, board in enumerate(boards)
    ]

    def grade(answers):
        return sum(int(text) == answer for text, answer in zip(submitted, answers, strict=True))

    slow = load_solution(published)
    best = race(
        {
            "The published solution": (lambda: grade(slow(30, 30, board) for board in boards), 900),
            "`solution`": (lambda: grade(fb.solution(30, 30, board) for board in boards), 900),
            "`solve_many`": (lambda: grade(fb.solve_many(boards)), 900),
        }
    )
    table(
        "A judge in one process, grading 1,000 outputs for 30×30 boards of 3 letters",
        ["Right answers from", "Time", "Faster"],
        [
            [name, duration(seconds), f"{figure(max(best.values()) / seconds)}×"]
            for name, seconds in best.items()
        ],
    )
