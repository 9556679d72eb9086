"""What a solution gave on many boards, within a budget."""

import time
from collections.abc import Iterable
from functools import cached_property

from ...._case import Case
from ...._core import Board
from ...model import Outcome, Verdict
from ...run.request import Mode
from ...run.session import Session
from ...search.trials import case_of, probe
from .scene import Scene, scenes_of
from .traits import Test, Trait

# For the solution's calls. Most need a quarter of it, and so always get the same report.
_SECONDS = 1.5
# Starting processes counts only by the clock.
_SECONDS_BY_THE_CLOCK = 5.0
_MOST_HANGS = 4


class Trial:
    def __init__(self, case: Case, outcome: Outcome | None = None) -> None:
        self.board = case.board
        self.answer = case.answer or 0
        self.outcome = outcome
        self._shows: dict[Test, bool] = {}

    @classmethod
    def of(cls, board: Board) -> "Trial":
        return cls(case_of(board))

    @property
    def failed(self) -> bool:
        return self.outcome is not None and self.outcome.failure is not None

    @property
    def given(self) -> int | None:
        value = self.outcome.value if self.outcome else None
        return value if isinstance(value, int) else None

    @cached_property
    def scenes(self) -> list[Scene]:
        return scenes_of(self.board)

    def shows(self, trait: Trait) -> bool:
        if trait.seen_in not in self._shows:
            self._shows[trait.seen_in] = trait.seen_in(self.scenes) is not None
        return self._shows[trait.seen_in]


class Evidence:
    def __init__(self, session: Session, mode: Mode, first: Trial) -> None:
        self._session = session
        self._mode = mode
        self._last_second = session.seconds + _SECONDS
        self._deadline = time.monotonic() + _SECONDS_BY_THE_CLOCK
        # Those that ran out of the short limit, which may or may not be failures.
        self.unfinished: list[Trial] = []
        self._by_board = {first.board: first}

    @property
    def trials(self) -> list[Trial]:
        return list(self._by_board.values())

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self._by_board.values() if trial.failed]

    def untried(self, boards: Iterable[Board]) -> list[Trial]:
        return [Trial.of(board) for board in dict.fromkeys(boards) if board not in self._by_board]

    def outcome_on(self, board: Board) -> Outcome | None:
        self.run(self.untried([board]))
        trial = self._by_board.get(board)
        return trial.outcome if trial else None

    def run(self, trials: list[Trial], share: float = 1.0) -> list[Trial]:
        """Gives those that ran before this `share` of the whole budget was used."""
        done: list[Trial] = []
        if self._is_spent(share):
            return done
        self._session.ask([Case(trial.board, trial.answer) for trial in trials], self._mode)
        for trial in trials:
            if self._is_spent(share):
                break
            outcome = self._session.answer(probe(self._session))
            if outcome.verdict in (Verdict.TIMEOUT, Verdict.MEMORY):
                self.unfinished.append(trial)
                continue
            trial.outcome = outcome
            self._by_board[trial.board] = trial
            done.append(trial)
        return done

    def _is_spent(self, share: float) -> bool:
        kept_back = 1 - share
        return (
            self._session.seconds > self._last_second - kept_back * _SECONDS
            or time.monotonic() > self._deadline - kept_back * _SECONDS_BY_THE_CLOCK
            or len(self.unfinished) >= share * _MOST_HANGS
        )
