"""One check: runs the suite, and follows its first failure to a finding."""

from collections.abc import Callable

from .._case import Case
from ..cases import suite
from . import minimise
from .explain import hints, prints, sanitizer, trace
from .languages import PYTHON
from .process import Keeper
from .programs import Program
from .progress import Progress
from .report import Report
from .session import Mode, Session, seconds
from .trials import probe
from .verdict import Finding, Outcome, Verdict

_ONLY_STATE = (
    "With a fresh start for each, it is right on every board. So a judge that starts a process "
    "for each test will accept it."
)
_ALSO_STATE = (
    "It also keeps state between calls, so each board was given a fresh start. "
    "That is not the cause of this failure."
)


def check_program(build: Callable[[Keeper], Program], seed: int, timeout: float) -> Report:
    timeout = seconds(timeout)
    with Progress() as progress, Keeper(progress.pulse) as keeper:
        progress.total = len(cases := suite(seed=seed))
        with Session(build(keeper), keeper, timeout) as session:
            tried, finding = _Inquiry(session, cases, progress).run()
    return Report(session.program, int(seed), tried, finding, session.skipped)


class _Inquiry:
    def __init__(self, session: Session, cases: list[Case], progress: Progress) -> None:
        self._session, self._cases, self._progress = session, cases, progress
        self._mode = Mode.SHARED
        # Waiting out a hang is slow, so only the smallest board does, unless it is a false alarm.
        self._patient = False

    def _limit(self) -> float:
        return self._session.timeout if self._patient else probe(self._session)

    def run(self) -> tuple[int, Finding | None]:
        """The number of boards tried, and what was found. State is the last thing to blame."""
        tried, finding = self._first_finding()
        if finding is None or len(finding.calls) == 1:
            return tried, finding
        self._mode = Mode.FRESH
        tried, fault = self._first_finding()
        if fault is None:
            return tried, finding._replace(notes=(_ONLY_STATE,))
        if len(fault.calls) > 1:
            return tried, finding
        return tried, fault._replace(notes=(_ALSO_STATE,))

    def _first_failure(self, start: int) -> tuple[int, Outcome] | None:
        """The index of the first case from `start` on that fails, and how."""
        if rest := self._cases[start:]:
            self._session.restart()
            self._session.ask(rest, self._mode)
        for index in range(start, len(self._cases)):
            self._progress.done = index
            self._progress.pulse()
            if (outcome := self._session.answer(self._limit())).failure:
                return index, outcome
        return None

    def _first_finding(self) -> tuple[int, Finding | None]:
        session, cases, start = self._session, self._cases, 0
        while failed := self._first_failure(start):
            index, outcome = failed
            was_hasty = outcome.verdict is Verdict.TIMEOUT and not self._patient
            again = session.alone([cases[index]], self._limit())
            if again.verdict is Verdict.TIMEOUT:
                if finding := self._hang(cases[index], again):
                    return index + 1, finding
                start, self._patient = index, True
            elif again.failure:
                return index + 1, self._fault(cases[index], again)
            elif was_hasty and self._mode is Mode.FRESH:
                # The state that is known already would take the blame for a slow moment.
                start, self._patient = index, True
            elif finding := minimise.by_state(session, cases[start : index + 1], outcome):
                return index + 1, finding._replace(hint=hints.STATE)
            elif outcome.verdict is Verdict.TIMEOUT:
                start = index + 1  # the machine had a slow moment
            else:
                chance = Finding(Verdict.CHANCE, [cases[index]], outcome, hints.CHANCE)
                return index + 1, self._explained(chance)
        return len(cases), None

    def _explained(self, finding: Finding) -> Finding:
        """Adds what can be seen of it. None of this changes the verdict."""
        session, case, outcome = self._session, finding.calls[-1], finding.outcome
        if finding.verdict is Verdict.MEMORY:
            return finding
        if not outcome.messages:
            printed, messages = prints.printed(session, case, probe(session))
            finding = finding._replace(printed=printed, outcome=outcome._replace(messages=messages))
        if session.program.language is PYTHON and not session.program.is_command:
            can_follow = finding.verdict in (Verdict.WRONG, Verdict.RAISED, Verdict.TIMEOUT)
            return finding._replace(
                sighting=trace.sighting(session, case, outcome) if can_follow else None
            )
        if finding.verdict is not Verdict.TIMEOUT:
            cause, lines = sanitizer.diagnosis(session, case)
            if lines:
                messages = finding.outcome.messages or cause
                return finding._replace(outcome=outcome._replace(lines=lines, messages=messages))
        return finding

    def _fault(self, case: Case, outcome: Outcome) -> Finding:
        session = self._session
        # State from other calls may lead the first search astray.
        for mode in dict.fromkeys([self._mode, Mode.FRESH]):
            small = minimise.smaller(session, case, outcome, mode)
            if again := minimise.always(session, small, outcome):
                hint = hints.hint(session, mode, small, again, self._cases)
                return self._explained(Finding(again.verdict, [small], again, hint))
        if minimise.always(session, case, outcome):
            return self._explained(Finding(outcome.verdict, [case], outcome))
        return self._explained(Finding(Verdict.CHANCE, [case], outcome, hints.CHANCE))

    def _hang(self, case: Case, outcome: Outcome) -> Finding | None:
        """None if it may only be slow. It is explained while its full time runs."""
        session = self._session
        small = minimise.smaller(session, case, outcome, Mode.FRESH)
        with session.beside() as waiting:
            waiting.ask([small])
            hint = hints.hint(session, Mode.FRESH, small, outcome, self._cases)
            finding = self._explained(Finding(Verdict.TIMEOUT, [small], outcome, hint))
            session.restart()
            again = waiting.answer(session.timeout)
        if again.verdict in (Verdict.TIMEOUT, Verdict.MEMORY):
            return finding._replace(verdict=again.verdict, outcome=again)
        return Finding(Verdict.TIMEOUT, [case], outcome) if self._patient else None
