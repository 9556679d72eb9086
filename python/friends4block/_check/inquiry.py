"""One check: runs the suite, and follows its first failure to a finding."""

import numbers
import threading
from collections.abc import Callable

from .._case import Case
from ..cases import suite
from . import minimise
from .explain import hints
from .grade import first_failure
from .process import Keeper
from .programs import Program
from .report import Report
from .session import Mode, Session
from .trials import probe
from .verdict import Finding, Outcome, Verdict

DEFAULT_TIMEOUT = 5.0


def check_program(
    build: Callable[[Keeper], Program],
    seed: int,
    timeout: float,
    reached: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    if not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout has type {type(timeout).__name__}; pass a number of seconds")
    if not 0 < timeout < threading.TIMEOUT_MAX:
        raise ValueError(f"timeout is {timeout}; it must be a number of seconds above 0")
    cases = suite(seed=seed)
    with Keeper(lambda: None) as keeper, Session(build(keeper), keeper, timeout) as session:
        tried, finding = _Inquiry(session, cases).run(lambda done: reached(done, len(cases)))
    return Report(session.program, int(seed), tried, finding, session.skipped)


class _Inquiry:
    def __init__(self, session: Session, cases: list[Case]) -> None:
        self._session, self._cases, self._mode = session, cases, Mode.SHARED
        # Waiting out a hang is slow, so only the smallest board does, unless it is a false alarm.
        self._patient = False

    def _limit(self) -> float:
        return self._session.timeout if self._patient else probe(self._session)

    def run(self, reached: Callable[[int], None]) -> tuple[int, Finding | None]:
        """The number of boards tried, and what was found."""
        session, cases, start = self._session, self._cases, 0
        while failed := first_failure(session, cases, start, self._mode, self._limit, reached):
            index, outcome = failed
            again = session.alone([cases[index]], self._limit())
            if again.verdict is Verdict.TIMEOUT:
                if finding := self._hang(cases[index], again):
                    return index + 1, finding
                start, self._patient = index, True
            elif again.failure:
                return index + 1, self._fault(cases[index], again)
            elif finding := minimise.by_state(session, cases[start : index + 1], outcome):
                return index + 1, finding._replace(hint=hints.STATE)
            elif outcome.verdict is Verdict.TIMEOUT:
                start = index + 1  # the machine had a slow moment
            else:
                return index + 1, Finding(Verdict.CHANCE, [cases[index]], outcome, hints.CHANCE)
        return len(cases), None

    def _fault(self, case: Case, outcome: Outcome) -> Finding:
        session = self._session
        # State from other calls may lead the first search astray.
        for mode in dict.fromkeys([self._mode, Mode.FRESH]):
            small = minimise.smaller(session, case, outcome, mode)
            if again := minimise.always(session, small, outcome):
                hint = hints.hint(session, mode, small, again, self._cases)
                return Finding(again.verdict, [small], again, hint)
        if minimise.always(session, case, outcome):
            return Finding(outcome.verdict, [case], outcome)
        return Finding(Verdict.CHANCE, [case], outcome, hints.CHANCE)

    def _hang(self, case: Case, outcome: Outcome) -> Finding | None:
        """None if it may only be slow."""
        session = self._session
        small = minimise.smaller(session, case, outcome, Mode.FRESH)
        with session.twin() as waiting:
            waiting.ask([small])
            hint = hints.hint(session, Mode.FRESH, small, outcome, self._cases)
            session.restart()
            again = waiting.answer(session.timeout)
        if again.verdict in (Verdict.TIMEOUT, Verdict.MEMORY):
            return Finding(again.verdict, [small], again, hint)
        return Finding(Verdict.TIMEOUT, [case], outcome) if self._patient else None
