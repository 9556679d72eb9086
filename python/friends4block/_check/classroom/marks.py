"""Marks one solution on every case. Nothing is shrunk or explained."""

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from ..._case import Case
from ..._core import solve_many
from ..facts import Fact, Marking, Part, Refusal
from ..languages import unreadable
from ..outcome import CannotRun, Outcome, Verdict
from ..report.words import Speaker
from ..run.build import first_built
from ..run.children import ChildProcesses
from ..run.harnessed import session_for
from ..run.session import Mode, Session
from .handin import Submission

_PATIENCE = 3
# The short limit. The published Python solution takes about 0.3 µs for a cell in a round.
_SECONDS, _SECONDS_A_CELL_A_ROUND = 0.2, 5e-6


class Grade(NamedTuple):
    """How one file did. `verdict`, `case` and `message` are those of the first case that fails."""

    path: str
    verdict: str
    passed: int
    total: int
    seconds: float
    case: Case | None
    message: str


# Pickles name it by its module, so that must be the public one.
Grade.__module__ = "friends4block"


class Mark(NamedTuple):
    submission: Submission
    grade: Grade
    verdicts: list[str]
    # The compiler or runtime that it needs, if this computer lacks it.
    missing_tool: str = ""

    @property
    def failure(self) -> str:
        """In one line. Of a compiler's message, that is the line that says what is wrong."""
        first, *rest = self.grade.message.split("\n")
        return next((line for line in rest if "error" in line), first)


class Marker(NamedTuple):
    names: list[str]
    cases: list[Case]
    children: ChildProcesses
    timeout: float
    say: Speaker

    def mark(self, submission: Submission, served: list[Case], step: Callable[[], None]) -> Mark:
        """`served` are the cases as this language is given them."""
        name = submission.name
        try:
            program = first_built(submission.source(name, self.children.new_folder), self.children)
            with session_for(program, self.children, self.timeout) as session:
                outcomes, was_hurried = self._outcomes(session, served, step)
        except (CannotRun, OSError) as error:
            cause: Fact = unreadable(name, error) if isinstance(error, OSError) else error.args[0]
            if cause.kind is Refusal.OTHER_LANGUAGE:  # whose advice is for `check`
                cause = Marking.OTHER_LANGUAGE(**cause.values)
            row = Grade(name, Verdict.ERROR.value, 0, len(served), 0.0, None, self.say(cause))
            return Mark(
                submission, row, [row.verdict] * len(served), str(cause.values.get("tool", ""))
            )
        verdicts = [outcome.verdict.value for outcome in outcomes]
        score = verdicts.count(Verdict.PASSED.value), len(served), round(session.seconds, 4)
        row = Grade(name, Verdict.PASSED.value, *score, None, "")
        for case_name, case, outcome in zip(self.names, self.cases, outcomes, strict=True):
            if outcome.failure:
                fact = Part.CASE_FAILS(case=case_name, expected=case.answer, actual=outcome.value)
                for line in outcome.lines[-1:]:
                    fact = Marking.CASE_FAILS_AT(failure=fact, place=program.place(line.number))
                fact = Marking.HURRIED(failure=fact, count=_PATIENCE) if was_hurried else fact
                row = Grade(name, outcome.verdict.value, *score, case, self.say(fact))
                break
        return Mark(submission, row, verdicts)

    def _outcomes(
        self, session: Session, cases: list[Case], step: Callable[[], None]
    ) -> tuple[list[Outcome], bool]:
        outcomes, timeouts, was_hurried = list[Outcome](), 0, False
        session.ask(cases, Mode.FRESH)
        for board, _ in cases:
            limit = self.timeout
            if timeouts >= _PATIENCE:
                work = prod(board.shape) * (solve_many([board], return_rounds=True)[1][0] + 1)
                short = max(_SECONDS + _SECONDS_A_CELL_A_ROUND * work, 4 * session.slowest)
                limit = min(limit, round(short, 2))
            outcomes.append(session.answer(limit))
            timeouts += outcomes[-1].verdict is Verdict.TIMEOUT
            was_hurried |= limit < self.timeout
            step()
        return outcomes, was_hurried
