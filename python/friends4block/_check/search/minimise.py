"""From a board that failed to a small one that always does; or else to the calls before it."""

import contextlib
import math
import time

from ..._case import Case
from ..._core import Board
from ..model import Finding, Outcome, Verdict
from ..run.request import Mode
from ..run.session import Session
from .shapes import smaller_shapes
from .shrink import shrink
from .trials import Budget, Spent, Trials, case_of, probe

_CELLS_TO_SHRINK = 400_000
_CELLS_TO_SEARCH = 400_000
_HANGS_TO_SHRINK = 4
_HANGS_TO_SEARCH = 1
# A board is reported only if this many plain runs agree on it.
_REPEATS = 6
_SECONDS_TO_SHRINK_A_HANG = 2.0


def bears_out(session: Session, case: Case, plain: Outcome, mode: Mode) -> bool:
    """Whether a shortcut gives what a plain run gave, and not only in its first call."""
    if mode is Mode.PLAIN or plain.verdict.runs_away:
        return True
    session.restart()
    session.ask([case, case], mode)
    return all(session.answer(probe(session)).is_like(plain) for _ in range(2))


def smaller(session: Session, case: Case, outcome: Outcome, mode: Mode) -> Case:
    """A case that seems to fail in the same way, with only a short time limit to go by."""
    # Memory takes a while to run out.
    limit = session.timeout if outcome.verdict is Verdict.MEMORY else probe(session)
    deadline = math.inf
    if outcome.verdict is Verdict.TIMEOUT:
        deadline = time.monotonic() + _SECONDS_TO_SHRINK_A_HANG
    session.restart()
    shrinking = Trials(session, mode, Budget(_CELLS_TO_SHRINK, _HANGS_TO_SHRINK, deadline), limit)
    board = _shrunk(case.board, shrinking, outcome)

    # No step from there fails, but an unrelated board of a smaller shape still may.
    searching = Trials(session, mode, Budget(_CELLS_TO_SEARCH, _HANGS_TO_SEARCH, deadline), limit)
    with contextlib.suppress(Spent):
        for boards in smaller_shapes(board):
            if found := searching.first(boards, outcome):
                return case_of(_shrunk(found, searching, outcome))
    return case_of(board)


def _shrunk(board: Board, trials: Trials, like: Outcome) -> Board:
    return shrink(board, lambda step: trials.run(step).failure == like.failure)


def repeated(session: Session, case: Case, like: Outcome) -> Outcome:
    """The first of several plain runs that does not end in this way, or else the last."""
    for _ in range(1 if like.verdict.runs_away else _REPEATS):
        again = session.plain(case, session.timeout)
        if again.verdict is Verdict.TIMEOUT and like.verdict is not Verdict.TIMEOUT:
            again = session.plain(case, session.timeout)  # the machine may have stalled
        if again.failure != like.failure:
            break
    return again


def by_state_or_chance(session: Session, seen: list[Case], outcome: Outcome) -> Finding | None:
    """Why the last of these calls failed in a shared process, though a plain run passes it."""
    case = seen[-1]
    again = repeated(session, case, Outcome(Verdict.PASSED, case.answer))
    if again.failure:
        return Finding(Verdict.CHANCE, [case], again)
    if outcome.verdict is Verdict.MEMORY and len(seen) > 1:
        # The child runs ahead of its answers, so the boards that we have seen may not be enough.
        return Finding(Verdict.MEMORY, seen, outcome)
    square = case_of(Board(["AA", "AA"]))
    shortest_first = [square, square], [case, case], seen[-2:], seen
    for *earlier, last in shortest_first:
        if not earlier:
            continue
        again = session.after(earlier, last)
        if again.failure:
            return Finding(Verdict.STATE, [*earlier, last], again)
    return None
