"""Chooses a few of the suite's cases, for a judge that starts a process for each."""

from math import prod

from .._case import Case
from ._mistakes import Mistake
from ._suite import landmarks, suite

DEFAULT_COUNT = 60


def compact(seed: int, count: int) -> list[Case]:
    """The landmarks, a small board against each modelled mistake, and then an even spread."""
    cases = suite(seed=seed)
    if not 0 < count <= len(cases):
        raise ValueError(f"the count is {count}; this seed has from 1 to {len(cases)} cases")
    by_rows = {case.board.rows: case for case in cases}
    wanted = [by_rows[tuple(rows)] for rows in landmarks()]
    for model in (mistake.value for mistake in Mistake):
        wanted.append(next(case for case in cases if model.answer(case.board) != case.answer))
    chosen = dict.fromkeys(wanted)
    rest = [case for case in reversed(cases) if case not in chosen]
    room = count - len(chosen)
    spread = [rest[index * len(rest) // room] for index in range(room)]
    return sorted([*chosen, *spread][:count], key=lambda case: prod(case.board.shape))
