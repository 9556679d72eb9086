"""Boards that are quick to make and take far longer than a test's time-out to solve."""

import friends4block as fb


def slow_board(stage):
    if stage == "reading":
        return [[2**70] * 10_000] * 100_000
    return [row * 100 for row in fb.cases.cascade(100_000, 4)]
