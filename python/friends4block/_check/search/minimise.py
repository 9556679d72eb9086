"""From a board that failed to a small one that always does; or else to the calls before it."""

import contextlib
import time
from math import inf

from ..._case import Case
from ..._core import Board
from ..outcome import Finding, Outcome, Verdict
from ..run.session import Mode, Session
from .shrink import shrink, smaller_shapes
from .trials import Spent, Trials, case_of

_CELLS_TO_SHRINK, _HANGS_TO_SHRINK = 400_000, 4
_CELLS_TO_SEARCH, _HANGS_TO_SEARCH = 400_000, 1
_REPEATS = 6
# For shrinking a board that takes too long.
_SECONDS = 2.0


def smaller(session: Session, case: Case, outcome: Outcome, mode: Mode) -> Case:
    """A case that seems to fail in the same way, with only a short time limit to go by."""
    patient = outcome.verdict is Verdict.MEMORY
    trials = Trials(session, mode, _CELLS_TO_SHRINK, _HANGS_TO_SHRINK, patient)
    deadline = time.monotonic() + _SECONDS if outcome.verdict is Verdict.TIMEOUT else inf
    trials.deadline = deadline
    session.restart()

    def fails(board: Board) -> bool:
        return trials.run(board).failure == outcome.failure

    board = shrink(case.board, fails)
    # No step from there fails, but an unrelated board of a smaller shape still may.
    trials = Trials(session, mode, _CELLS_TO_SEARCH, _HANGS_TO_SEARCH, patient)
    trials.deadline = deadline
    with contextlib.suppress(Spent):
        for boards in smaller_shapes(board):
            if found := trials.first(boards, outcome):
                return case_of(shrink(found, fails))
    return case_of(board)


def always(session: Session, case: Case, outcome: Outcome) -> Outcome | None:
    """What new processes make of a case, if they all end as `outcome` did."""
    for _ in range(1 if outcome.verdict in (Verdict.TIMEOUT, Verdict.MEMORY) else _REPEATS):
        again = session.alone([case], session.timeout)
        if again.verdict is Verdict.TIMEOUT and outcome.verdict is not Verdict.TIMEOUT:
            again = session.alone([case], session.timeout)  # the machine may have stalled
        if again.failure != outcome.failure:
            return None
    return again


def by_state(session: Session, seen: list[Case], outcome: Outcome) -> Finding | None:
    """The shortest series of calls that brings back a failure which needs earlier ones."""
    if session.program.is_command:
        return None
    case, square = seen[-1], case_of(Board(["AA", "AA"]))
    if not always(session, case, Outcome(Verdict.PASSED, case.answer)):
        return None
    if outcome.verdict is Verdict.MEMORY and len(seen) > 1:
        # The child runs ahead of its answers, so the boards that we have seen may not be enough.
        return Finding(Verdict.MEMORY, seen, outcome)
    for calls in [square] * 2, [case] * 2, seen[-2:], seen:
        if len(calls) > 1 and (again := session.alone(calls, session.timeout)).failure:
            return Finding(Verdict.STATE, calls, again)
    return None
