"""Cases in, outcomes out. Nothing here shrinks or explains."""

from collections.abc import Callable, Sequence

from .._case import Case
from .session import Mode, Session
from .verdict import Outcome


def first_failure(
    session: Session,
    cases: Sequence[Case],
    start: int,
    mode: Mode,
    limit: Callable[[], float],
    reached: Callable[[int], None],
) -> tuple[int, Outcome] | None:
    """The index of the first case from `start` on that fails, and how."""
    if start < len(cases):
        session.restart()
        session.ask(cases[start:], mode)
    for index in range(start, len(cases)):
        outcome = session.answer(limit())
        reached(index + 1)
        if outcome.failure:
            return index, outcome
    return None
