"""From a board that failed to a small one that always does; or else to the calls before it."""

from .._case import Case
from .._core import Board
from .session import Mode, Session
from .shrink import shrink
from .trials import Trials, case_of
from .verdict import Finding, Outcome, Verdict

_CELLS_TO_SHRINK, _HANGS_TO_SHRINK = 400_000, 4
_REPEATS = 6


def smaller(session: Session, case: Case, outcome: Outcome, mode: Mode) -> Case:
    """A case that seems to fail in the same way, with only a short time limit to go by."""
    patient = outcome.verdict is Verdict.MEMORY
    trials = Trials(session, mode, _CELLS_TO_SHRINK, _HANGS_TO_SHRINK, patient)
    session.restart()
    return case_of(shrink(case.board, lambda board: trials.run(board).failure == outcome.failure))


def always(session: Session, case: Case, outcome: Outcome) -> Outcome | None:
    """What new processes make of a case, if they all end as `outcome` did."""
    for _ in range(1 if outcome.verdict in (Verdict.TIMEOUT, Verdict.MEMORY) else _REPEATS):
        if (again := session.alone([case], session.timeout)).failure != outcome.failure:
            return None
    return again


def by_state(session: Session, seen: list[Case], outcome: Outcome) -> Finding | None:
    """The shortest series of calls that brings back a failure which needs earlier ones."""
    if session.program.is_command:
        return None
    if outcome.verdict is Verdict.MEMORY and len(seen) > 1:
        return Finding(Verdict.MEMORY, seen, outcome)
    case, square = seen[-1], case_of(Board(["AA", "AA"]))
    if not always(session, case, Outcome(Verdict.PASSED, case.answer)):
        return None
    for calls in [square] * 2, [case] * 2, seen[-2:], seen:
        if len(calls) > 1 and (again := session.alone(calls, session.timeout)).failure:
            return Finding(Verdict.STATE, calls, again)
    return None
