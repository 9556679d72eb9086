"""Marks one solution on every case. Nothing is shrunk or explained."""

from collections.abc import Callable
from typing import NamedTuple

from ..._case import Case
from ..languages.program import Program
from ..model import CannotRun, Outcome, Verdict
from ..report.words import Speaker
from ..run.children import ChildProcesses
from ..run.machine import rule_out_the_machine, session_with
from ..run.request import Mode
from ..run.session import Session
from ..search.trials import area, rounds_of
from ..sentences import Fact, Marking, Part, Refusal
from .handin import Submission

# After this many timeouts, the other cases get a short limit.
_PATIENCE = 3
# That limit. The published Python solution takes about 0.3 µs for a cell in a round.
_SHORT_SECONDS = 0.2
_SECONDS_A_CELL_A_ROUND = 5e-6
# A fast run that takes longer is given up, as a plain one would only have to take as long again.
_SECONDS_FOR_A_FAST_RUN = 0.5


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


class _Run(NamedTuple):
    outcome: Outcome
    seconds: float
    was_hurried: bool = False


class Marker(NamedTuple):
    names: list[str]
    cases: list[Case]
    children: ChildProcesses
    timeout: float
    say: Speaker

    def mark(self, submission: Submission, served: list[Case], step: Callable[[], None]) -> Mark:
        """`served` are the cases as this language is given them."""
        try:
            source = submission.source(submission.name)
            with session_with(source, self.children, self.timeout) as session:
                runs = _runs(session, served, step)
        except CannotRun as refusal:
            return self._unmarked(submission, refusal.reason)
        verdicts = [run.outcome.verdict.value for run in runs]
        passed = verdicts.count(Verdict.PASSED.value)
        seconds = round(sum(run.seconds for run in runs), 4)
        grade = Grade(submission.name, Verdict.PASSED.value, passed, len(runs), seconds, None, "")
        failing = [k for k, run in enumerate(runs) if run.outcome.failure]
        if failing:
            first = failing[0]
            message = self.say(self._failure(session.program, runs, first))
            grade = grade._replace(verdict=verdicts[first], case=self.cases[first], message=message)
        return Mark(submission, grade, verdicts)

    def _unmarked(self, submission: Submission, reason: Fact) -> Mark:
        if reason.sentence is Refusal.OTHER_LANGUAGE:  # whose advice is for `check`
            reason = Marking.OTHER_LANGUAGE(**reason.values)
        total = len(self.cases)
        grade = Grade(submission.name, Verdict.ERROR.value, 0, total, 0.0, None, self.say(reason))
        return Mark(submission, grade, [grade.verdict] * total, str(reason.values.get("tool", "")))

    def _failure(self, program: Program, runs: list[_Run], first: int) -> Fact:
        outcome = runs[first].outcome
        expected = self.cases[first].answer
        failure = Part.CASE_FAILS(case=self.names[first], expected=expected, actual=outcome.value)
        if outcome.lines:
            place = program.place(outcome.lines[-1].number)
            failure = Marking.CASE_FAILS_AT(failure=failure, place=place)
        if any(run.was_hurried for run in runs):
            failure = Marking.HURRIED(failure=failure, count=_PATIENCE)
        return failure


def _runs(session: Session, cases: list[Case], step: Callable[[], None]) -> list[_Run]:
    """Fast runs come first. Their passes stand if the plain runs bear out all their failures."""
    fast = _fast_runs(session, cases)
    passes = {k: run for k, run in fast.items() if not run.outcome.failure}
    plain: dict[int, _Run] = {}
    for k, case in enumerate(cases):
        if k not in passes:
            plain[k] = _plain_run(session, case, list(plain.values()))
        step()
    repeated = fast.keys() & plain.keys()
    if not all(fast[k].outcome.is_like(plain[k].outcome) for k in repeated):
        for k in passes:
            plain[k] = _plain_run(session, cases[k], list(plain.values()))
    rule_out_the_machine(session, [run.outcome for run in plain.values()])
    standing = passes | plain
    return [standing[k] for k in range(len(cases))]


def _fast_runs(session: Session, cases: list[Case]) -> dict[int, _Run]:
    """They stop where they would no longer be faster."""
    session.ask(cases, session.fastest_mode)
    if session.is_borrowed:
        raise CannotRun(Refusal.BORROWED(name=session.program.name))
    runs = {}
    for k in range(len(cases)):
        outcome = session.answer(min(session.timeout, _SECONDS_FOR_A_FAST_RUN))
        if outcome.verdict.runs_away or outcome.verdict in (Verdict.CRASHED, Verdict.FLOOD):
            break
        runs[k] = _Run(outcome, session.last_seconds)
    return runs


def _plain_run(session: Session, case: Case, earlier: list[_Run]) -> _Run:
    limit = session.timeout
    timeouts = sum(run.outcome.verdict is Verdict.TIMEOUT for run in earlier)
    if timeouts >= _PATIENCE:
        work = area(case.board) * (rounds_of(case.board) + 1)
        short = max(_SHORT_SECONDS + _SECONDS_A_CELL_A_ROUND * work, 4 * session.slowest)
        limit = min(limit, round(short, 2))
    session.ask([case], Mode.PLAIN)
    outcome = session.answer(limit)
    return _Run(outcome, session.last_seconds, limit < session.timeout)
