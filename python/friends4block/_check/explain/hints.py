"""Guesses at the cause of a failure. A wrong hint is worse than none, so each needs evidence."""

import contextlib
from collections.abc import Callable
from itertools import accumulate
from math import prod
from string import ascii_uppercase
from typing import NamedTuple

from ..._case import Case
from ..._core import Board, solve_many
from ..._game import play
from ...cases._mistakes import Mistake
from ..model import Finding, Outcome, Verdict
from ..run.request import Mode
from ..run.session import Session
from ..search.trials import Budget, Spent, Trials, probe
from ..sentences import MISTAKES, Fact, Hint

_CELLS, _HANGS = 150_000, 4
_ENOUGH = 40

_Run = Callable[[Board], Outcome]


class _Trial(NamedTuple):
    board: Board
    given: int | None
    failed: bool


def with_hint(session: Session, finding: Finding, mode: Mode, suite: list[Case]) -> Finding:
    if finding.verdict is Verdict.CHANCE:
        return finding._replace(hint=Hint.CHANCE())
    run = Trials(session, mode, Budget(_CELLS, _HANGS), probe(session)).run
    return finding._replace(hint=_hint(finding.calls[-1], finding.outcome, suite, run))


def _hint(case: Case, outcome: Outcome, suite: list[Case], run: _Run) -> Fact | None:
    trials = [_trial(case, outcome)]
    with contextlib.suppress(Spent):
        if outcome.verdict is Verdict.TIMEOUT:
            return _hang(case, suite, run)
        # Running out of the short time limit may be the machine's doing.
        repeats = [run(case.board) for _ in range(2)]
        if any(r[:2] != outcome[:2] and r.verdict is not Verdict.TIMEOUT for r in repeats):
            return Hint.CHANCE()
        if letters := _letters(case, run):
            return letters
        for other in _sample(suite):
            # The time limit is short here, so running out of it says nothing about a wrong answer.
            if (found := run(other.board)).verdict is not Verdict.TIMEOUT:
                trials.append(_trial(other, found))
    if len(trials) < _ENOUGH:
        return None
    return _model(trials) or _rounds(trials) or _shape(trials)


def _trial(case: Case, outcome: Outcome) -> _Trial:
    given = outcome.value if isinstance(outcome.value, int) else None
    return _Trial(case.board, given, outcome.failure is not None)


def _sample(suite: list[Case]) -> list[Case]:
    """Boards of all sizes, with plenty of square ones and long games. Quick ones go first."""
    square = [case for case in suite if case.board.shape[0] == case.board.shape[1]]
    _, rounds = solve_many([case.board for case in suite], return_rounds=True)
    longest = [suite[k] for k in sorted(range(len(suite)), key=rounds.__getitem__)[-12:]]
    chosen = [*dict.fromkeys(suite[::10] + square[::4])]
    mixed = [case for start in range(17) for case in chosen[start::17]]
    small = [case for case in mixed if prod(case.board.shape) <= 150]
    return [*dict.fromkeys(small + longest + mixed)]


def _letters(case: Case, run: _Run, tries: int = 3) -> Fact | None:
    used = sorted(set("".join(case.board)))
    spare = [letter for letter in ascii_uppercase if letter not in used]
    for old in used if 0 < len(used) < 5 else []:
        others = [spare[0], spare[len(spare) // 2], spare[-1]][:tries]
        renamed = (Board([row.replace(old, new) for row in case.board]) for new in others)
        cures = [new for new, board in zip(others, renamed, strict=True) if not run(board).failure]
        if cures:
            is_mark = len(cures) == len(others) and len(used) == 1
            return (Hint.MARK if is_mark else Hint.LETTERS)(old=old, new=cures[0])
    return None


def _hang(case: Case, suite: list[Case], run: _Run) -> Fact | None:
    small = suite[:800]
    quiet = [other for other in small if other.answer == 0][::4]
    busy = [other for other in small if other.answer][100::200]
    if not any(run(other.board).failure for other in quiet) and all(
        run(other.board).verdict is Verdict.TIMEOUT for other in busy[:3]
    ):
        return Hint.EMPTY_SQUARES()
    return _letters(case, run, tries=1)


def _model(trials: list[_Trial]) -> Fact | None:
    # The models are slow, so they meet only some of the large boards.
    trials = [t for index, t in enumerate(trials) if prod(t.board.shape) < 200 or index % 4 == 0]
    if sum(trial.failed for trial in trials) < 5:
        return None
    agreeing = [m for m in Mistake if all(m.value.answer(t.board) == t.given for t in trials)]
    if len(agreeing) != 1:
        return None
    return Hint.MISTAKE(mistake=MISTAKES[agreeing[0]](), boards=len(trials))


def _rounds(trials: list[_Trial]) -> Fact | None:
    games = [[*accumulate((r.removed for r in play(t.board).rounds), initial=0)] for t in trials]
    given = trials[0].given
    if not given or given not in games[0] or sum(trial.failed for trial in trials) < 2:
        return None
    last = games[0].index(given)
    if all(t.given == totals[: last + 1][-1] for t, totals in zip(trials, games, strict=True)):
        return Hint.STOPS_EARLY(round=last)
    return None


def _shape(trials: list[_Trial]) -> Fact | None:
    square = [t.failed for t in trials if t.board.shape[0] == t.board.shape[1]]
    oblong = [t.failed for t in trials if t.board.shape[0] != t.board.shape[1]]
    if len(square) >= _ENOUGH // 2 and not any(square) and sum(oblong) >= max(8, len(oblong) / 6):
        return Hint.SIDES(boards=len(square))
    return None
