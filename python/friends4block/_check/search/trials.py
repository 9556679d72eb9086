"""Tries boards of our own making on a solution, within a budget that counts them."""

import math
import time
from collections.abc import Iterator
from typing import NamedTuple

from ..._case import Case
from ..._core import Board, solution, solve_many
from ..model import Outcome, Verdict
from ..run.request import Mode
from ..run.session import Session

# A trial costs its board's cells, and this many more: for a call, a fresh one, or a new process.
_COST_OF_A_CALL = 100
_COST_OF_A_FRESH_CALL = 400
_COST_OF_A_PROCESS = 2000
# While boards are only being tried, one this slow is taken to hang.
_LEAST_PROBE = 0.2
# That is for a game of up to this many cells times rounds. A longer one has more time in step.
_SHORT_GAME = 20_000


class Spent(Exception):
    """The budget has run out."""


class Budget(NamedTuple):
    cells: int
    # The trials that may run out of time or memory.
    hangs: int
    # Only a search for a board that is too slow goes by the clock, as its trials do anyway.
    deadline: float = math.inf


def case_of(board: Board) -> Case:
    return Case(board, solution(*board.shape, board))


def area(board: Board) -> int:
    m, n = board.shape
    return m * n


def rounds_of(board: Board) -> int:
    _, (rounds,) = solve_many([board], return_rounds=True)
    return int(rounds)


def probe(session: Session) -> float:
    """A short time limit, which still leaves a slow solution or a slow start-up its due."""
    return min(session.timeout, max(_LEAST_PROBE, 4 * session.slowest))


class Trials:
    def __init__(self, session: Session, mode: Mode, budget: Budget, limit: float) -> None:
        """`limit` is the time for a short game."""
        self._session = session
        self._mode = mode
        self._cells_left, self._hangs_left, self._deadline = budget
        self._limit = limit

    def run(self, board: Board) -> Outcome:
        return next(self.outcomes([board]))

    def first(self, boards: list[Board], like: Outcome) -> Board | None:
        """The first that fails in this way."""
        for board, outcome in zip(boards, self.outcomes(boards), strict=True):
            if outcome.failure == like.failure:
                return board
        return None

    def outcomes(self, boards: list[Board]) -> Iterator[Outcome]:
        """Asking for all at once is several times quicker."""
        self._stop_if_spent()
        self._session.ask(map(case_of, boards), self._mode)
        for board in boards:
            self._stop_if_spent()
            outcome = self._session.answer(self._limit_for(board))
            self._cells_left -= area(board) + self._cost_of(outcome)
            if outcome.verdict.runs_away:
                self._hangs_left -= 1
            yield outcome

    def _stop_if_spent(self) -> None:
        if self._cells_left <= 0 or self._hangs_left <= 0 or time.monotonic() > self._deadline:
            raise Spent

    def _limit_for(self, board: Board) -> float:
        scale = max(1, area(board) * rounds_of(board) / _SHORT_GAME)
        return min(self._session.timeout, self._limit * scale)

    def _cost_of(self, outcome: Outcome) -> int:
        if outcome.verdict is Verdict.CRASHED or self._session.takes_a_process_for_each(self._mode):
            return _COST_OF_A_PROCESS
        return _COST_OF_A_FRESH_CALL if self._mode is Mode.FRESH else _COST_OF_A_CALL
