"""`solve_many`, against a loop of `solution` and against separate processes."""

import multiprocessing

import baselines
import numpy as np

import friends4block as fb

from .measure import at_least, duration, figure, in_fresh_process, race, table

COUNT = 100_000


def _boards(side):
    array = np.random.default_rng(0).integers(65, 68, (COUNT, side, side), np.uint8)
    listed = array.view(f"S{side}")[..., 0].astype(str).tolist()
    return array, listed, [baselines.plain(side, side, board) for board in listed]


def _serve(pipe, array):
    while pipe.recv():
        pipe.send(int(fb.solve_many(array).sum()))


def _speeds(side):
    array, listed, answers = _boards(side)
    ours, theirs = multiprocessing.Pipe()
    other = multiprocessing.get_context("fork").Process(
        target=_serve, args=(theirs, array[COUNT // 2 :])
    )
    other.start()

    def two_processes():
        ours.send(True)
        return int(fb.solve_many(array[: COUNT // 2]).sum()) + ours.recv()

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
    large, small = _speeds(30), _speeds(6)
    table(
        f"Millions of boards a second, on {COUNT:,} boards of 3 letters",
        ["Call", "30×30", "6×6"],
        [[name, *(figure(COUNT / best[name] / 1e6) for best in (large, small))] for name in large],
    )
    loop, array = large["A loop of `solution`"], large["An array"]
    threads, processes = (
        array / large["An array, 2 workers"],
        array / large["An array, 2 processes"],
    )
    table(
        "Batches of 30×30",
        ["Measure", "Result"],
        [
            ["A list, faster than the loop", at_least(loop / large["A list"], 1)],
            ["An array, faster than the loop", at_least(loop / array, 1.2)],
            [
                "The gain from 2 workers; from 2 processes",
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
