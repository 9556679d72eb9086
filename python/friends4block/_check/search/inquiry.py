"""Runs the suite, and follows its first failure to a finding."""

from collections.abc import Callable

from ..._case import Case
from ..._core import solve_many
from ..._progress import Progress
from ..facts import Note
from ..outcome import Finding, Outcome, Verdict
from ..run.session import Mode, Session
from . import minimise
from .trials import probe

# It is lent to the search, so that a hang can be explained while its full time runs.
Explain = Callable[[Finding, Mode], Finding]


class _TooSlow(Exception):
    """Its arguments are a case that ran out of its full time, and the outcome."""


class Inquiry:
    def __init__(
        self, session: Session, cases: list[Case], progress: Progress, explain: Explain
    ) -> None:
        self._session, self._cases = session, cases
        self._progress, self._explain = progress, explain
        self._mode = Mode.SHARED
        # Waiting out a hang is slow, so only the smallest board does, unless it is a false alarm.
        self._patient = False
        # Of the largest boards: the longest game, and the most removed in one round and in all.
        largest = [case for case in cases if case.board.shape == cases[-1].board.shape]
        answers, rounds = solve_many([case.board for case in largest], return_rounds=True)
        games = [*zip(answers, rounds, largest, strict=True)]
        orders: list[Callable[[tuple[int, int, Case]], int]]
        orders = [lambda g: g[1], lambda g: g[0] - g[1], lambda g: g[0] * min(g[1], 9)]
        self._hardest = [*dict.fromkeys(max(games, key=order)[2] for order in orders)]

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
            return tried, finding._replace(notes=(Note.ONLY_STATE(),))
        if len(fault.calls) > 1:
            return tried, finding
        return tried, fault._replace(notes=(Note.ALSO_STATE(), *fault.notes))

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
            if self._hardest and self._is_slow():
                self._try_the_hardest()
        return None

    def _is_slow(self) -> bool:
        session = self._session
        return self._patient or (session.seconds > 1 and session.slowest > session.timeout / 1000)

    def _try_the_hardest(self) -> None:
        """A slow solution could take an hour over the suite, only to be too slow for its end."""
        hardest, self._hardest = self._hardest, []
        with self._session.beside() as other:
            other.ask(hardest, self._mode)
            for case in hardest:
                if (outcome := other.answer(other.timeout)).verdict is Verdict.TIMEOUT:
                    raise _TooSlow(case, outcome)

    def _first_finding(self) -> tuple[int, Finding | None]:
        try:
            return self._in_order()
        except _TooSlow as slow:
            self._patient = True
            finding = self._hang(*slow.args)
            return (self._progress.done + 2, finding) if finding else self._in_order()

    def _in_order(self) -> tuple[int, Finding | None]:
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
                return index + 1, self._explain(finding, self._mode)
            elif outcome.verdict is Verdict.TIMEOUT:
                start = index + 1  # the machine had a slow moment
            else:
                chance = Finding(Verdict.CHANCE, [cases[index]], outcome)
                return index + 1, self._explain(chance, self._mode)
        return len(cases), None

    def _fault(self, case: Case, outcome: Outcome) -> Finding:
        session = self._session
        # State from other calls may lead the first search astray.
        for mode in dict.fromkeys([self._mode, Mode.FRESH]):
            small = minimise.smaller(session, case, outcome, mode)
            if again := minimise.always(session, small, outcome):
                return self._explain(Finding(again.verdict, [small], again), mode)
        verdict = outcome.verdict if minimise.always(session, case, outcome) else Verdict.CHANCE
        return self._explain(Finding(verdict, [case], outcome), Mode.FRESH)

    def _hang(self, case: Case, outcome: Outcome) -> Finding | None:
        """None if it may only be slow, or if the machine had a slow moment."""
        session, finding = self._session, Finding(Verdict.TIMEOUT, [case], outcome)
        with session.beside() as again, session.beside() as waiting:
            if self._patient:
                again.ask([case])
            small = minimise.smaller(session, case, outcome, Mode.FRESH)
            waiting.ask([small])
            # Read now, or an answer that comes too late would be waiting, and would count.
            is_slow = self._patient and again.answer(session.timeout).verdict is Verdict.TIMEOUT
            explained = self._explain(finding._replace(calls=[small]), Mode.FRESH)
            session.restart()
            if (end := waiting.answer(session.timeout)).verdict in (
                Verdict.TIMEOUT,
                Verdict.MEMORY,
            ):
                return explained._replace(verdict=end.verdict, outcome=end)
        return finding if is_slow else None
