"""Tries boards of our own making on a solution, within a budget that counts them."""

import time
from collections.abc import Iterator
from math import inf, prod

from ..._case import Case
from ..._core import Board, solution, solve_many
from ..outcome import Outcome, Verdict
from ..run.session import Mode, Session

# A trial costs its board's cells, and this many more: for a call, a fresh one, or a new process.
_CALL, _FRESH_CALL, _PROCESS = 100, 400, 2000
# While boards are only being tried, one this slow is taken to hang.
_LEAST_PROBE = 0.2
# That is for a game of up to this many cells times rounds. A longer one has more time in step.
_SHORT_GAME = 20_000


class Spent(Exception):
    """The budget has run out."""


def case_of(board: Board) -> Case:
    return Case(board, solution(*board.shape, board))


def probe(session: Session) -> float:
    """A short time limit, which still leaves a slow solution or a slow start-up its due."""
    return min(session.timeout, max(_LEAST_PROBE, 4 * session.slowest))


class Trials:
    """`cells` is the budget. Beside it, only `hangs` trials may run out of time or memory."""

    # Only a search for a board that is too slow goes by the clock, as its trials do anyway.
    deadline = inf

    def __init__(self, session: Session, mode: Mode, cells: int, hangs: int, patient: bool) -> None:
        self._session, self._mode, self._cells, self._hangs = session, mode, cells, hangs
        self._limit = session.timeout if patient else probe(session)

    def run(self, board: Board) -> Outcome:
        return next(self._outcomes([board]))

    def first(self, boards: list[Board], like: Outcome) -> Board | None:
        """The first that fails in this way. Asking for all at once is several times quicker."""
        pairs = zip(boards, self._outcomes(boards), strict=True)
        return next((board for board, outcome in pairs if outcome.failure == like.failure), None)

    def _limit_for(self, board: Board) -> float:
        _, (rounds,) = solve_many([board], return_rounds=True)
        scale = max(1, prod(board.shape) * rounds / _SHORT_GAME)
        return min(self._session.timeout, self._limit * scale)

    def _outcomes(self, boards: list[Board]) -> Iterator[Outcome]:
        session = self._session
        for index, board in enumerate(boards):
            if self._cells <= 0 or self._hangs <= 0 or time.monotonic() > self.deadline:
                raise Spent
            if index == 0:
                session.ask(map(case_of, boards), self._mode)
            outcome = session.answer(self._limit_for(board))
            restarts = session.one_at_a_time or outcome.verdict is Verdict.CRASHED
            call = _FRESH_CALL if self._mode is Mode.FRESH else _CALL
            self._cells -= prod(board.shape) + (_PROCESS if restarts else call)
            if outcome.verdict in (Verdict.TIMEOUT, Verdict.MEMORY):
                self._hangs -= 1
            yield outcome
