"""Looks for a small edit with which a solution passes every board."""

import contextlib
import time
from collections.abc import Iterator

from ..._case import Case
from ..._support.progress import Progress
from ..languages.harm import objection_to_editing
from ..model import Finding, Verdict
from ..run.session import Session
from ..search.trials import area
from ..sentences import Searched
from .search import Search
from .variants import Variants

# By the clock. Ending its processes takes a little more.
_MOST_SECONDS = 27.0
# On a larger board than this, a solution that takes too long may be only slow.
_LARGEST_HANG = 36


class _OutOfTime(BaseException):
    """No handler of ordinary errors may take this for one."""


def with_fix(session: Session, finding: Finding, cases: list[Case], progress: Progress) -> Finding:
    may_be_slow = finding.verdict in (Verdict.TIMEOUT, Verdict.MEMORY) and (
        area(finding.calls[0].board) > _LARGEST_HANG
    )
    variants = Variants.of(session) if finding.fails_alone and not may_be_slow else None
    if variants is None:
        return finding
    if objection := objection_to_editing(session.program):
        return finding._replace(searched=objection)
    search = Search(session, variants, finding, cases, progress)
    try:
        with _time_limit(session):
            fix = search.run()
    except _OutOfTime:
        return finding._replace(searched=Searched.CUT_SHORT())
    if fix is None and search.has_tried_an_edit:
        return finding._replace(searched=Searched.NO_FIX())
    return finding._replace(fix=fix)


@contextlib.contextmanager
def _time_limit(session: Session) -> Iterator[None]:
    """Every wait for a process has a pulse, so this can stop a compiler as well as a solution."""
    deadline = time.monotonic() + _MOST_SECONDS
    pulse = session.children.pulse

    def pulse_until_the_deadline() -> None:
        pulse()
        if time.monotonic() > deadline:
            raise _OutOfTime

    session.children.pulse = pulse_until_the_deadline
    try:
        yield
    finally:
        session.children.pulse = pulse
