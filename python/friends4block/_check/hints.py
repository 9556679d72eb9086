"""Guesses at the cause of a failure. A wrong hint is worse than none, so each needs evidence."""

import time
from collections.abc import Callable
from itertools import accumulate
from math import prod
from string import ascii_uppercase
from typing import NamedTuple

from .._case import Case
from .._core import Board
from .._game import play
from .mistakes import MISTAKES
from .outcome import Outcome

STATE = (
    "possibly it keeps state between calls: look for a global, a default argument or a cache "
    "that one call changes and the next one reads"
)

CHANCE = (
    "possibly it depends on chance, as one board gave different results: look for the order of a "
    "set, a variable with no first value, or state between calls"
)

_SECONDS = 6.0
_ENOUGH = 40


class _Trial(NamedTuple):
    board: Board
    given: int | None
    failed: bool


def hint(
    case: Case, outcome: Outcome, suite: list[Case], run: Callable[[Board], Outcome]
) -> str | None:
    """`run` tries a board, in a process that has tried others."""
    if any(run(case.board)[:2] != outcome[:2] for _ in range(2 * (outcome.kind != "timeout"))):
        return CHANCE
    if letters := _letters(case, run):
        return letters
    if outcome.kind == "timeout" and _hangs_once_it_scores(suite, run):
        return (
            "possibly empty cells are taken for a square, or removed blocks are never cleared: "
            "it ends on boards without a square, and on none with one"
        )
    first = _trial(case, outcome)
    trials, deadline = (
        [first],
        time.monotonic() + _SECONDS / (3 if outcome.kind == "timeout" else 1),
    )
    for other in _sample(suite):
        if time.monotonic() > deadline:
            break
        # The time limit is short here, so running out of it says nothing about a wrong answer.
        if (found := run(other.board)).kind != "timeout" or outcome.kind == "timeout":
            trials.append(_trial(other, found))
    if len(trials) < _ENOUGH:
        return None
    return _model(trials) or _rounds(trials) or _shape(trials)


def _trial(case: Case, outcome: Outcome) -> _Trial:
    given = outcome.value if isinstance(outcome.value, int) else None
    return _Trial(case.board, given, outcome.failure(case.answer) is not None)


def _sample(suite: list[Case]) -> list[Case]:
    """Boards of all sizes, with plenty of square ones and long games. Quick ones go first."""
    square = [case for case in suite if case.board.shape[0] == case.board.shape[1]]
    longest = sorted(suite, key=lambda case: len(play(case.board).rounds))[-12:]
    chosen = [*dict.fromkeys(suite[::10] + square[::4] + longest)]
    mixed = [case for start in range(17) for case in chosen[start::17]]
    return sorted(mixed, key=lambda case: prod(case.board.shape) > 150)


def _letters(case: Case, run: Callable[[Board], Outcome]) -> str | None:
    used = sorted(set("".join(case.board)))
    spare = [letter for letter in ascii_uppercase if letter not in used]
    for old in used if 0 < len(used) < 5 else []:
        others = spare[0], spare[len(spare) // 2], spare[-1]
        renamed = (Board([row.replace(old, new) for row in case.board]) for new in others)
        cures = [
            new
            for new, board in zip(others, renamed, strict=True)
            if not run(board).failure(case.answer)
        ]
        if cures:
            cure = f"the same board is solved once {old} is renamed {cures[0]}"
            if len(cures) == len(others) and len(used) == 1:
                return (
                    f"possibly {old} is treated unlike other letters, "
                    f"say as the mark for an empty cell: {cure}"
                )
            return f"possibly it depends on which letters are used, but all 26 are alike: {cure}"
    return None


def _hangs_once_it_scores(suite: list[Case], run: Callable[[Board], Outcome]) -> bool:
    small = suite[:800]
    quiet = [case for case in small if case.answer == 0][::4]
    busy = [case for case in small if case.answer][::100]
    return all(run(case.board).kind == "timeout" for case in busy) and not any(
        run(case.board).failure(0) for case in quiet
    )


def _model(trials: list[_Trial]) -> str | None:
    # The models are slow, so they meet only some of the large boards.
    trials = [t for index, t in enumerate(trials) if prod(t.board.shape) < 200 or index % 4 == 0]
    if sum(trial.failed for trial in trials) < 5:
        return None
    agreeing = {m.hint for m in MISTAKES if all(m.answer(t.board) == t.given for t in trials)}
    if len(agreeing) != 1:
        return None
    evidence = f"a model of that mistake agrees on all {len(trials)} boards compared"
    return f"possibly {agreeing.pop()} ({evidence})"


def _rounds(trials: list[_Trial]) -> str | None:
    games = [[*accumulate((r.removed for r in play(t.board).rounds), initial=0)] for t in trials]
    given = trials[0].given
    if not given or given not in games[0] or sum(trial.failed for trial in trials) < 2:
        return None
    last = games[0].index(given)
    if all(t.given == totals[: last + 1][-1] for t, totals in zip(trials, games, strict=True)):
        return f"possibly it stops too soon: it always gave the total after round {last}"
    return None


def _shape(trials: list[_Trial]) -> str | None:
    square = [t.failed for t in trials if t.board.shape[0] == t.board.shape[1]]
    oblong = [t.failed for t in trials if t.board.shape[0] != t.board.shape[1]]
    if len(square) >= _ENOUGH // 2 and not any(square) and sum(oblong) >= max(8, len(oblong) / 6):
        return (
            "possibly m and n are mixed up somewhere: it fails only when m != n "
            f"(it solved all {len(square)} square boards compared); m counts rows and n columns"
        )
    return None
