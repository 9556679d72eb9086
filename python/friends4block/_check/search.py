"""Runs the suite, and turns the first failure into a small one that can be repeated."""

import numbers
import threading
import time
from collections.abc import Callable, Iterable

from .._case import Case
from .._core import Board, solution
from ..cases import suite
from . import hints
from .outcome import Outcome
from .report import Finding, Report
from .runners import Runner
from .shrink import shrink

DEFAULT_TIMEOUT = 5.0

_TO_SHRINK = 10.0
_REPEATS = 6
# While shrinking, a board this slow is taken to hang. The last one then gets its full time.
_PROBE = 0.3

Watch = Callable[[Iterable[Outcome], int], Iterable[Outcome]]


def search(runner: Runner, seed: int, timeout: float, watch: Watch | None = None) -> Report:
    """`watch` may wrap the outcomes, whose number it is told, to show progress."""
    if not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout has type {type(timeout).__name__}; pass a number of seconds")
    if not 0 < timeout < threading.TIMEOUT_MAX:
        raise ValueError(f"timeout is {timeout}; it must be a number of seconds above 0")
    cases, tried, finding = suite(seed=seed), 0, None
    with runner:
        while finding is None and tried < len(cases):
            start = tried
            outcomes: Iterable[Outcome] = runner.run(
                [case.board for case in cases[start:]], timeout
            )
            for outcome in watch(outcomes, len(cases) - start) if watch else outcomes:
                tried += 1
                if outcome.failure(cases[tried - 1].answer):
                    break
            else:
                break
            finding = _Inquiry(runner, timeout, cases).into(cases[start:tried], outcome)
    return Report(
        runner.name,
        int(seed),
        tried,
        finding,
        tuple(runner.notes.values()),
        not runner.keeps_a_process,
    )


def _case(board: Board) -> Case:
    return Case(board, solution(*board.shape, board))


class _Inquiry:
    def __init__(self, runner: Runner, timeout: float, cases: list[Case]) -> None:
        self._runner, self._timeout, self._cases = runner, timeout, cases

    def into(self, seen: list[Case], outcome: Outcome) -> Finding | None:
        """What is behind the failure of the last case seen. None if the machine was just slow."""
        case = seen[-1]
        # Waiting out a hang is slow, so only the smallest board does that again.
        if outcome.kind == "timeout" and (finding := self._smallest(case, outcome)):
            return finding
        start = time.monotonic()
        again = self._runner.fresh([case.board], self._timeout)
        if again.kind == "timeout":
            return Finding([case], again, None)
        if not again.failure(case.answer):
            nearly_late = outcome.kind == "timeout" and time.monotonic() - start > self._timeout / 5
            return None if nearly_late else self._right_when_fresh(seen, outcome)
        # State from other calls may have led the first search astray.
        smallest = self._smallest(case, again) or self._smallest(case, again, fresh=True)
        if smallest or self._always(case, again.failure(case.answer)):
            return smallest or Finding([case], again, None)
        return Finding([case], again, hints.CHANCE, fails_fresh=False)

    def _always(self, case: Case, kind: str | None) -> bool:
        """Whether several fresh processes all end alike. None is a right answer."""
        tries = range(0 if kind in ("timeout", "memory") else _REPEATS)
        outcomes = (self._runner.fresh([case.board], self._timeout) for _ in tries)
        return all(outcome.failure(case.answer) == kind for outcome in outcomes)

    def _smallest(self, case: Case, outcome: Outcome, fresh: bool = False) -> Finding | None:
        """The shrunk board, if that fails in the same way in a fresh process."""
        kind = outcome.failure(case.answer)
        limit = self._timeout if kind == "memory" else self._probe()

        def run(board: Board) -> Outcome:
            return self._runner.fresh([board], limit) if fresh else self._runner.one(board, limit)

        self._runner.restart()
        small = _case(
            shrink(case.board, lambda b: run(b).failure(_case(b).answer) == kind, _TO_SHRINK)
        )
        outcome = self._runner.fresh([small.board], self._timeout)
        if outcome.failure(small.answer) != kind or not self._always(small, kind):
            return None
        hint = hints.hint(small, outcome, self._cases, lambda board: self._runner.one(board, limit))
        return Finding([small], outcome, hint)

    def _probe(self) -> float:
        """A short time limit, which still leaves a slow solution or a slow start-up its due."""
        return min(self._timeout, max(_PROBE, 4 * self._runner.slowest))

    def _right_when_fresh(self, seen: list[Case], outcome: Outcome) -> Finding | None:
        """Looks for the shortest series of calls that brings the failure back."""
        case, square = seen[-1], _case(Board(["AA", "AA"]))
        series = [[square] * 2, [case] * 2, seen[-2:], seen]
        for calls in series if self._runner.keeps_a_process and self._always(case, None) else []:
            again = self._runner.fresh([call.board for call in calls], self._timeout)
            if again.failure(calls[-1].answer):
                return Finding(calls, again, hints.STATE, fails_fresh=False)
        self._runner.restart()
        if outcome.kind == "timeout":
            return None
        return Finding([case], outcome, hints.CHANCE, fails_fresh=False)
