"""The same boards in every form that `solution` takes, against `list[str]` of plain letters."""

import numpy as np

import friends4block as fb

from .boards import answers_of, as_lists, random_array
from .measure import at_most, duration, figure, table, take_turns

SIDES = {6: 1000, 30: 1000, 1000: 2}
PLAIN = "`list[str]`"
# The most that each may take at 30×30, in times the plain form.
TARGETS = {
    "Lists of characters": 7,
    "Lists of integers": 7,
    "Hangul": 4,
    "Lists of Hangul characters": 20,
    "Empty cells": 2,
    "Punctuation": 2,
    "A `uint8` array": 2.5,
    "An `int64` array": 4,
}


def _forms(array):
    boards = as_lists(array)

    def renamed(letters):
        return [[row.translate(str.maketrans("ABC", letters)) for row in b] for b in boards]

    yield PLAIN, boards
    yield "Lists of characters", [[list(row) for row in board] for board in boards]
    yield "Lists of integers", (array - 65).tolist()
    yield "Hangul", renamed("무콘튜")
    yield "Punctuation", renamed("#*~")
    yield "A `uint8` array", list(array - 65)
    yield "An `int64` array", list(array.astype(np.int64) - 65)
    yield "Lists of Hangul characters", [[list(row) for row in b] for b in renamed("무콘튜")]


def _with_empty_cells(array):
    """Each column is up to a sixth empty. For the answers, no two empty cells are alike."""
    count, side, _ = array.shape
    y, x = np.indices((side, side))
    empty = y < np.random.default_rng(1).integers(side // 6 + 1, size=(count, 1, side))
    boards, unlike = (
        as_lists(np.where(empty, cell, array).astype(np.uint8)) for cell in (46, 97 + x % 2)
    )
    return boards, answers_of(unlike)


def run(published):
    contestants = {}
    for side, count in SIDES.items():
        array = random_array(count, side, 3)
        answers = answers_of(as_lists(array))
        for name, boards in _forms(array):
            contestants[name, side] = fb.solution, boards, answers
        contestants["Empty cells", side] = fb.solution, *_with_empty_cells(array)
    times = take_turns(contestants)

    def cell(name, side):
        ratio = times[name, side] / times[PLAIN, side]
        judged = side == 30 and name in TARGETS
        over = at_most(ratio, TARGETS[name]) if judged else f"{figure(ratio)}×"
        return f"{duration(times[name, side])}, {over}"

    table(
        "Forms of a board of 3 letters: time, and that over the first row's",
        ["Form", *(f"{side}×{side}" for side in SIDES)],
        [
            [name, *(cell(name, side) for side in SIDES)]
            for name in dict.fromkeys(k for k, _ in times)
        ],
    )
