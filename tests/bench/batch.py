"""`solve_many`, against a loop of `solution` and against separate processes."""

import multiprocessing
import random

import numpy as np

import friends4block as fb

from .boards import answers_of, as_lists, random_array
from .measure import at_least, at_most, duration, figure, in_fresh_process, race, table

COUNT = 100_000
# Small boards take more, so that they do not fit the cache.
COUNTS = {30: COUNT, 12: 2 * COUNT, 6: 4 * COUNT}


def _serve(pipe, array):
    while pipe.recv():
        pipe.send(int(fb.solve_many(array).sum()))


def _speeds(side):
    array = random_array(count := COUNTS[side], side, 3)
    answers = answers_of(listed := as_lists(array))
    rounds = [len(fb.play(board).rounds) for board in listed]
    order = random.Random(0).sample(range(count), count)
    shuffled, reordered = [listed[k] for k in order], [answers[k] for k in order]
    ours, theirs = multiprocessing.Pipe()
    other = multiprocessing.get_context("fork").Process(
        target=_serve, args=(theirs, array[count // 2 :])
    )
    other.start()

    def two_processes():
        ours.send(True)
        return int(fb.solve_many(array[: count // 2]).sum()) + ours.recv()

    solution, as_array = fb.solution, np.array(answers)
    try:
        return race(
            {
                "A loop of `solution`": (
                    lambda: [solution(side, side, b) for b in listed],
                    answers,
                ),
                "A list": (lambda: fb.solve_many(listed), answers),
                "A list, 2 workers": (lambda: fb.solve_many(listed, workers=2), answers),
                "Shuffled: a loop": (
                    lambda: [solution(side, side, b) for b in shuffled],
                    reordered,
                ),
                "Shuffled: a list": (lambda: fb.solve_many(shuffled), reordered),
                "Shuffled: a list, 2 workers": (
                    lambda: fb.solve_many(shuffled, workers=2),
                    reordered,
                ),
                "A list, with rounds": (
                    lambda: fb.solve_many(listed, return_rounds=True),
                    (answers, rounds),
                ),
                "An array, with rounds": (
                    lambda: fb.solve_many(array, return_rounds=True),
                    np.array([answers, rounds]),
                ),
                "An array": (lambda: fb.solve_many(array), as_array),
                "An array, 2 workers": (lambda: fb.solve_many(array, workers=2), as_array),
                "An array, 2 processes": (two_processes, sum(answers)),
            },
            laps=15,
        )
    finally:
        ours.send(False)
        other.join()


def _growth():
    """The same 1,000 boards over and over, so that the right total is known."""
    setup = """
        import numpy as np
        some = np.random.default_rng(0).integers(65, 68, (1000, 30, 30), np.uint8)
        rows = some.view("S30")[..., 0].astype(str).tolist()
        total = sum(fb.solution(30, 30, board) for board in rows)
    """
    inputs = {
        "A generator": "(board for _ in range({0}) for board in rows)",
        "An array": "np.tile(some, ({0}, 1, 1))",
    }
    for name, boards in inputs.items():
        for times in (COUNT // 1000, COUNT // 100):
            add = "sum" if name == "A generator" else "np.sum"
            right, seconds, before, after = in_fresh_process(
                f"{setup}    boards = {boards.format(times)}",
                f"int({add}(fb.solve_many(boards))) == total * {times}",
            )
            assert right
            yield [
                name,
                f"{times * 1000:,}",
                duration(seconds),
                f"{figure((after - before) / 1e6)} MB",
            ]


def run(published):
    best = {side: _speeds(side) for side in COUNTS}
    large = best[30]
    table(
        "Millions of boards a second, on boards of 3 letters",
        ["Call", *(f"{side}×{side}" for side in best)],
        [[name, *(figure(COUNTS[s] / best[s][name] / 1e6) for s in best)] for name in large],
    )
    table(
        "Lists",
        ["Size", "Shuffled, over the loop's time", "Gain from 2 workers", "The same, shuffled"],
        [
            [
                f"{side}×{side}",
                at_most(best[side]["Shuffled: a list"] / best[side]["Shuffled: a loop"], target),
                *(
                    at_least(best[side][name] / best[side][f"{name}, 2 workers"], 1.7)
                    for name in ("A list", "Shuffled: a list")
                ),
            ]
            for side, target in [(30, 0.6), (6, 0.3)]
        ],
    )
    loop, listed, array = large["A loop of `solution`"], large["A list"], large["An array"]
    threads, processes = (
        array / large["An array, 2 workers"],
        array / large["An array, 2 processes"],
    )
    table(
        "Batches of 30×30",
        ["Measure", "Result"],
        [
            ["A list, over the loop's time", at_most(listed / loop, 1)],
            ["An array, over the loop's time", at_most(array / loop, 0.6)],
            [
                "A list, with rounds over without",
                at_most(large["A list, with rounds"] / listed, 1.1),
            ],
            ["An array, likewise", at_most(large["An array, with rounds"] / array, 1.1)],
            [
                "An array: the gain from 2 workers; from 2 processes",
                f"{figure(threads)}×; {figure(processes)}×",
            ],
            ["The first as a share of the second", at_least(100 * threads / processes, 85, "%")],
        ],
    )
    table(
        "Ten times the boards",
        ["Input", "Boards", "Time", "Peak memory beyond the input"],
        [*_growth()],
    )
