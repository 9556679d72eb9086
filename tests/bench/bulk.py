"""Making boards, solving a column of text, and a whole judge from its boards to its results."""

import json
import multiprocessing
import random
import sqlite3
from functools import partial

import baselines
import numpy as np

import friends4block as fb
from support.loading import load_solution

from .measure import at_most, duration, figure, race, table

COUNT = 100_000
SIDE = 30
# The loop of `random.choices` makes this share of the boards, and its time is scaled up.
SHARE_FOR_CHOICES = 10
JOBS = 20
BOARDS_A_JOB = 100


def _by_choices(count, seed):
    choices = random.Random(seed).choices
    return [["".join(choices("ABC", k=SIDE)) for _ in range(SIDE)] for _ in range(count)]


def _making():
    shape = COUNT, SIDE, SIDE
    few = COUNT // SHARE_FOR_CHOICES
    numpy_integers = np.random.default_rng(0).integers
    best = race(
        {
            "numpy": (lambda: numpy_integers(0, 3, shape, np.uint8).shape, shape),
            "array": (lambda: fb.cases.random_array(*shape, seed=0).shape, shape),
            "choices": (lambda: len(_by_choices(few, 0)), few),
            "boards": (lambda: len(fb.cases.random_boards(*shape, seed=0)), COUNT),
        },
        laps=5,
    )
    over_numpy = at_most(best["array"] / best["numpy"], 0.2)
    over_choices = at_most(best["boards"] / best["choices"] / SHARE_FOR_CHOICES, 0.05)
    yield ["`random_array`, over NumPy's `integers`", duration(best["array"]), over_numpy]
    yield ["`random_boards`, over `random.choices`", duration(best["boards"]), over_choices]


def _column():
    boards = fb.cases.random_boards(COUNT, SIDE, SIDE, seed=1)
    answers = [baselines.plain(SIDE, SIDE, board) for board in boards]
    cells = [json.dumps(board) for board in boards]
    best = race(
        {
            "loads": (lambda: fb.solve_many([json.loads(cell) for cell in cells]), answers),
            "text": (lambda: fb.solve_many(cells), answers),
        },
        laps=5,
    )
    ratio = at_most(best["text"] / best["loads"], 1.5)
    return ["`solve_many` on JSON text, over `json.loads` first", duration(best["text"]), ratio]


def _job(published, is_ours, seed):
    """Makes boards, finds the right answers, and runs a submission, which is the published one."""
    submission = load_solution(published)
    if is_ours:
        boards = fb.cases.random_boards(BOARDS_A_JOB, SIDE, SIDE, seed=seed)
        answers = fb.solve_many(boards)
    else:
        boards = _by_choices(BOARDS_A_JOB, seed)
        answers = [submission(SIDE, SIDE, list(board)) for board in boards]
    given = [submission(SIDE, SIDE, list(board)) for board in boards]
    return list(zip(map(json.dumps, boards), answers, given, strict=True))


def _judge(published, is_ours):
    database = sqlite3.connect(":memory:")
    database.execute("create table results (board, answer, given)")
    with multiprocessing.get_context("fork").Pool(2) as pool:
        for rows in pool.imap(partial(_job, published, is_ours), range(JOBS)):
            database.executemany("insert into results values (?, ?, ?)", rows)
    return database.execute("select count(*) from results where answer = given").fetchone()[0]


def run(published):
    table("100,000 boards of 30×30", ["Work", "Time", "Ratio"], [*_making(), _column()])
    cases = JOBS * BOARDS_A_JOB
    best = race(
        {
            "Python alone": (partial(_judge, published, False), cases),
            "With `random_boards` and `solve_many`": (partial(_judge, published, True), cases),
        },
        laps=5,
    )
    slowest = best["Python alone"]
    table(
        f"A whole judge: 2 workers make {cases:,} boards, run a submission, and store results",
        ["Boards and right answers from", "Time", "Faster"],
        [[name, duration(time), f"{figure(slowest / time)}×"] for name, time in best.items()],
    )
