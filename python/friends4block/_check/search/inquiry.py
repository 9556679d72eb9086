"""Runs the suite, and follows its first failure to a finding."""

import contextlib
import time
from collections.abc import Callable
from typing import NamedTuple

from ..._case import Case
from ..._core import solve_many
from ..._support.progress import Progress
from ..model import Finding, Outcome, Result, Verdict
from ..run.machine import rule_out_the_machine
from ..run.request import Mode
from ..run.session import Session
from ..sentences import Note
from . import minimise
from .trials import Budget, Spent, Trials, area, case_of, probe

# The search calls this itself, so that a hang can be explained while its full time runs.
Explain = Callable[[Finding, Mode], Finding]

# From the greatest shortcut to none.
_MODES = [Mode.SHARED, Mode.FRESH, Mode.PLAIN]
# A solution that does not finish on a board this small is not merely slow.
_LARGEST_HANG = 36
_CELLS_FOR_A_WRONG_ANSWER = 1_000_000
_SECONDS_FOR_A_WRONG_ANSWER = 3.0


class _Failure(NamedTuple):
    position: int
    outcome: Outcome


class _TooSlow(Exception):
    """One of the hardest cases ran out of its full time."""

    def __init__(self, case: Case, outcome: Outcome) -> None:
        self.case = case
        self.outcome = outcome


class Inquiry:
    def __init__(
        self, session: Session, cases: list[Case], progress: Progress, explain: Explain
    ) -> None:
        self._session = session
        self._cases = cases
        self._progress = progress
        self._explain = explain
        self._mode = session.fastest_mode
        # Waiting out a hang is slow, so only the smallest board does, unless it is a false alarm.
        self._is_patient = False
        self._hardest_untried = _hardest(cases)

    def run(self) -> Result:
        """State is the last thing to blame, as it may hide a fault that every judge would find."""
        tried, finding = self._first_finding()
        if finding and finding.verdict is Verdict.TIMEOUT:
            finding = self._wrong_answer_instead(finding) or finding
        if finding is None or len(finding.calls) == 1:
            return Result(tried, finding)
        self._mode = Mode.FRESH
        tried, fault = self._first_finding()
        if fault is None:
            return Result(tried, finding.with_note(Note.ONLY_STATE()))
        return Result(tried, fault._replace(notes=(Note.ALSO_STATE(), *fault.notes)))

    def _wrong_answer_instead(self, slow: Finding) -> Finding | None:
        """A small wrong answer is easier to learn from than a large board that takes too long."""
        largest = area(slow.calls[0].board)
        if largest <= _LARGEST_HANG:
            return None
        boards = [
            case.board for case in self._cases if _LARGEST_HANG // 4 < area(case.board) < largest
        ]
        mode = Mode.PLAIN if self._mode is Mode.PLAIN else Mode.FRESH
        budget = Budget(
            _CELLS_FOR_A_WRONG_ANSWER, 2, time.monotonic() + _SECONDS_FOR_A_WRONG_ANSWER
        )
        trials = Trials(self._session, mode, budget, probe(self._session))
        with contextlib.suppress(Spent):
            if board := trials.first(boards, Outcome(Verdict.WRONG, None)):
                plain = self._session.plain(case_of(board), self._session.timeout)
                if plain.verdict is Verdict.WRONG:
                    return self._fault(case_of(board), plain).with_note(Note.ALSO_SLOW())
        return None

    def _first_finding(self) -> Result:
        try:
            return self._in_order()
        except _TooSlow as slow:
            self._is_patient = True
            if finding := self._hang(slow.case, slow.outcome):
                return Result(self._progress.done + 2, finding)
            return self._in_order()

    def _in_order(self) -> Result:
        start = 0
        while failure := self._first_failure(start):
            position, outcome = failure
            case = self._cases[position]
            plain = self._session.plain(case, self._limit())
            rule_out_the_machine(self._session, [plain])
            is_settled = True
            if plain.verdict is Verdict.TIMEOUT:
                finding = self._hang(case, plain)
                is_settled = self._is_patient
                self._is_patient = True
            elif plain.failure:
                finding = self._fault(case, plain)
            else:
                finding = self._disagreement(self._cases[start : position + 1], outcome)
            if finding:
                return Result(position + 1, finding)
            start = position + 1 if is_settled else position
        return Result(len(self._cases), None)

    def _first_failure(self, start: int) -> _Failure | None:
        self._session.restart()
        self._session.ask(self._cases[start:], self._mode)
        for position in range(start, len(self._cases)):
            self._progress.done = position
            self._progress.pulse()
            outcome = self._session.answer(self._limit())
            if outcome.failure:
                return _Failure(position, outcome)
            if self._hardest_untried and self._is_slow():
                self._try_the_hardest()
        return None

    def _limit(self) -> float:
        return self._session.timeout if self._is_patient else probe(self._session)

    def _is_slow(self) -> bool:
        session = self._session
        has_a_slow_board = session.slowest > session.timeout / 1000
        return self._is_patient or (session.seconds > 1 and has_a_slow_board)

    def _try_the_hardest(self) -> None:
        """A slow solution could take an hour over the suite, only to be too slow for its end."""
        hardest, self._hardest_untried = self._hardest_untried, []
        with self._session.beside() as other:
            other.ask(hardest, self._mode)
            for case in hardest:
                outcome = other.answer(other.timeout)
                if outcome.verdict is Verdict.TIMEOUT:
                    raise _TooSlow(case, outcome)

    def _take_a_smaller_shortcut(self) -> None:
        self._mode = Mode.FRESH if self._mode is Mode.SHARED else Mode.PLAIN

    def _disagreement(self, seen: list[Case], outcome: Outcome) -> Finding | None:
        """The last of these cases failed, but a plain run has now passed it."""
        finding = None
        if self._mode is Mode.SHARED:
            finding = minimise.by_state_or_chance(self._session, seen, outcome)
        elif self._mode is Mode.PLAIN and outcome.verdict is not Verdict.TIMEOUT:
            finding = Finding(Verdict.CHANCE, seen[-1:], outcome)
        if finding:
            return self._explain(finding, self._mode)
        if outcome.verdict is Verdict.TIMEOUT and not self._is_patient:
            self._is_patient = True  # it may have been a slow moment
        else:
            self._take_a_smaller_shortcut()
        return None

    def _fault(self, case: Case, outcome: Outcome) -> Finding:
        """A shortcut may lead the shrinking astray, to a board that a plain run does not fail."""
        session = self._session
        for mode in _MODES[_MODES.index(self._mode) :]:
            if not minimise.bears_out(session, case, outcome, mode):
                continue
            small = minimise.smaller(session, case, outcome, mode)
            again = minimise.repeated(session, small, outcome)
            if again.failure == outcome.failure:
                return self._explain(Finding(again.verdict, [small], again), mode)
            if minimise.repeated(session, case, outcome).failure != outcome.failure:
                return self._explain(Finding(Verdict.CHANCE, [case], outcome), Mode.FRESH)
        return self._explain(Finding(outcome.verdict, [case], outcome), Mode.PLAIN)

    def _hang(self, case: Case, outcome: Outcome) -> Finding | None:
        """None if it may only be slow, or if the machine had a slow moment."""
        session = self._session
        mode = Mode.PLAIN if self._mode is Mode.PLAIN else Mode.FRESH
        with session.beside() as on_the_large, session.beside() as on_the_small:
            if self._is_patient:
                on_the_large.ask([case], Mode.PLAIN)
            small = minimise.smaller(session, case, outcome, mode)
            on_the_small.ask([small], Mode.PLAIN)
            explained = self._explain(Finding(Verdict.TIMEOUT, [small], outcome), mode)
            session.restart()
            end = on_the_small.answer(session.timeout)
            if end.verdict.runs_away:
                return explained._replace(verdict=end.verdict, outcome=end)
            if not self._is_patient:
                return None
            end = on_the_large.answer(session.timeout)
            return Finding(end.verdict, [case], end) if end.failure else None


def _hardest(cases: list[Case]) -> list[Case]:
    """Of the largest boards: the longest game, and the most removed in one round and in all."""
    largest = [case for case in cases if case.board.shape == cases[-1].board.shape]
    answers, rounds = solve_many(largest, return_rounds=True)
    places = range(len(largest))
    longest = max(places, key=lambda k: rounds[k])
    most_at_once = max(places, key=lambda k: answers[k] - rounds[k])
    busiest = max(places, key=lambda k: answers[k] * min(rounds[k], 9))
    return [largest[k] for k in dict.fromkeys([longest, most_at_once, busiest])]
