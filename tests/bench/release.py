"""This build against an earlier one, on each back end. It needs `--earlier WHEEL`."""

import random
import statistics
import tempfile
import time
import zipfile
from functools import partial
from pathlib import Path

import numpy as np

import friends4block as fb
from support.loading import load_copy

from .boards import answers_of, as_lists, random_array
from .measure import at_least, duration, table

COUNT = 100_000
LAPS = 15
# The side and the number of letters.
RANDOM = [(30, 3), (30, 2), (30, 5), (30, 26), (20, 3), (12, 3), (12, 26), (6, 3), (6, 26)]
# The least gain over version 0.3.0. No other row may lose more than a twentieth.
NO_LOSS = 0.95
TARGETS = {
    "An array, 30×30, 3 letters": {"avx512": 1.55, "avx2": 1.15},
    "An array, 30×30, 26 letters": {"avx512": 1.35, "avx2": 1},
    "A call, 30×30, 3 letters": {"avx512": 1.2, "avx2": 1.05},
}


def _calls(boards, package):
    solution, m, n = package.solution, len(boards[0]), len(boards[0][0])
    return [solution(m, n, board) for board in boards]


def _batch(boards, package):
    return package.solve_many(boards)


def _generator(boards, package):
    return package.solve_many(iter(boards))


def _games(boards, package):
    return [package.play(board).removed for board in boards]


def _judge_format(pieces, package):
    is_whole = [] if package.__version__ == "0.3.0" else [False]
    return [answer for piece in pieces for answer in package._core.solve_run(piece, *is_whole)[0]]


def _in_pieces(boards, size=64):
    """Text in pieces that fit the cache, as `solve` reads it. Each ends in one more size."""
    head = f"{len(boards[0])} {len(boards[0][0])}\n"
    cases = [head + "\n".join(board) + "\n" for board in boards]
    return [("".join(cases[k : k + size]) + head).encode() for k in range(0, len(cases), size)]


def _random_work(side, kinds):
    array = random_array(COUNT, side, kinds)
    boards = as_lists(array)
    answers = answers_of(boards)
    yield "A call", partial(_calls, boards), answers
    yield "An array", partial(_batch, array), answers
    yield "A list", partial(_batch, boards), answers
    if (side, kinds) not in [(30, 3), (6, 3), (30, 26)]:
        return
    order = random.Random(0).sample(range(COUNT), COUNT)
    shuffled, reordered = [boards[k] for k in order], [answers[k] for k in order]
    yield "A call, shuffled", partial(_calls, shuffled), reordered
    yield "A list, shuffled", partial(_batch, shuffled), reordered
    yield "A generator", partial(_generator, boards), answers
    yield "The judge format", partial(_judge_format, _in_pieces(boards)), answers
    some = COUNT // 10
    yield "An `int64` array", partial(_batch, array[:some].astype(np.int64)), answers[:some]
    yield "`play`", partial(_games, boards[:some]), answers[:some]
    if kinds == 3:
        for name, letters in [("punctuation", "#*~"), ("Hangul", "무콘튜")]:
            renaming = str.maketrans("ABC", letters)
            renamed = [[row.translate(renaming) for row in board] for board in boards[:some]]
            yield f"A call, {name}", partial(_calls, renamed), answers[:some]


def _workloads():
    for side, kinds in RANDOM:
        for name, work, answers in _random_work(side, kinds):
            yield f"{name}, {side}×{side}, {kinds} letters", work, answers
    for name, board, times in [
        ("30×30 cascade", list(fb.cases.cascade(30, 30)), 2000),
        ("200×200 cascade", list(fb.cases.cascade(200, 200)), 20),
        ("40×40, 3 letters", as_lists(random_array(1, 40, 3))[0], 2000),
        ("1000×1000, 3 letters", as_lists(random_array(1, 1000, 3))[0], 10),
        ("1000×1000, 26 letters", as_lists(random_array(1, 1000, 26))[0], 10),
    ]:
        yield f"A call, {name}", partial(_calls, [board] * times), answers_of([board]) * times


def _seconds(work, package, answers):
    start = time.perf_counter()
    found = work(package)
    seconds = time.perf_counter() - start
    assert np.array_equal(found, answers)
    return seconds


def compare(wheel, only=""):
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(wheel) as files:
        files.extractall(folder)
        unpacked = Path(folder, "friends4block")
        known = load_copy(unpacked, "portable").backends()
        # A back end that the earlier build lacks meets its fastest.
        earlier = {
            name: load_copy(unpacked, name if name in known else known[0]) for name in fb.backends()
        }
    # Ours are copies too, so that both builds are loaded alike.
    ours = {name: load_copy(Path(fb.__file__).parent, name) for name in earlier}
    rows = []
    for name, work, answers in _workloads():
        if only not in name:
            continue
        row = [name]
        for backend, before in earlier.items():
            pair = before, ours[backend]
            laps = [[_seconds(work, package, answers) for package in pair] for _ in range(LAPS)]
            gain = statistics.median(then / now for then, now in laps)
            target = TARGETS.get(name, {}).get(backend, NO_LOSS)
            each = statistics.median(now for _, now in laps) / len(answers)
            row.append(f"{duration(each)}, {at_least(gain, target)}")
        rows.append(row)
    table(f"Time a board, and the gain over {wheel.name}", ["Work", *earlier], rows)
