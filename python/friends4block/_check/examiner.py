"""Runs a solution on every case, for a mark. Nothing is shrunk or explained."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from .._case import Case
from .model import CannotRun, Outcome, SourceFile, Verdict
from .run.children import ChildProcesses
from .run.machine import rule_out_the_machine, session_with
from .run.request import Mode
from .run.session import Session
from .search.trials import area, rounds_of
from .sentences import Fact, Refusal

# After this many timeouts, the cases that are no easier get a short limit.
PATIENCE = 3
# That limit. The published Python solution takes about 0.3 µs for a cell in a round.
_SHORT_SECONDS = 0.2
_SECONDS_A_CELL_A_ROUND = 5e-6
# A fast run that takes longer is given up, as a plain one would only have to take as long again.
_SECONDS_FOR_A_FAST_RUN = 0.5


class Run(NamedTuple):
    outcome: Outcome
    seconds: float
    # Whether it had the short limit.
    was_hurried: bool = False
    # Where in the solution it failed.
    place: Fact | None = None


class Examiner(NamedTuple):
    children: ChildProcesses
    timeout: float

    def new_folder(self) -> Path:
        return self.children.new_folder()

    def run_all(self, source: SourceFile, cases: list[Case], step: Callable[[], None]) -> list[Run]:
        with session_with(source, self.children, self.timeout) as session:
            return _runs(session, cases, step)


@contextlib.contextmanager
def examining(timeout: float, pulse: Callable[[], None]) -> Iterator[Examiner]:
    """`pulse` is called often. At the end, every process is ended and every folder removed."""
    with ChildProcesses(pulse) as children:
        yield Examiner(children, timeout)


def _runs(session: Session, cases: list[Case], step: Callable[[], None]) -> list[Run]:
    """Fast runs come first. Their passes stand if the plain runs bear out all their failures."""
    fast = _fast_runs(session, cases)
    passes = {k: run for k, run in fast.items() if not run.outcome.failure}
    work = [_work(case) for case in cases]
    plain: dict[int, Run] = {}

    def run_plainly(k: int) -> None:
        easier = [run for other, run in plain.items() if work[other] <= work[k]]
        plain[k] = _plain_run(session, cases[k], easier)

    for k in sorted(range(len(cases)), key=work.__getitem__):
        if k not in passes:
            run_plainly(k)
        step()
    repeated = fast.keys() & plain.keys()
    if not all(fast[k].outcome.is_like(plain[k].outcome) for k in repeated):
        for k in passes:
            run_plainly(k)
    rule_out_the_machine(session, [run.outcome for run in plain.values()])
    standing = passes | plain
    return [standing[k] for k in range(len(cases))]


def _fast_runs(session: Session, cases: list[Case]) -> dict[int, Run]:
    """They stop where they would no longer be faster."""
    session.ask(cases, session.fastest_mode)
    if session.is_borrowed:
        raise CannotRun(Refusal.BORROWED(name=session.program.name))
    runs = {}
    for k in range(len(cases)):
        outcome = session.answer(min(session.timeout, _SECONDS_FOR_A_FAST_RUN))
        if outcome.verdict.runs_away or outcome.verdict in (Verdict.CRASHED, Verdict.FLOOD):
            break
        runs[k] = Run(outcome, session.last_seconds)
    return runs


def _work(case: Case) -> int:
    return area(case.board) * (rounds_of(case.board) + 1)


def _plain_run(session: Session, case: Case, easier: list[Run]) -> Run:
    limit = session.timeout
    timeouts = sum(run.outcome.verdict is Verdict.TIMEOUT for run in easier)
    if timeouts >= PATIENCE:
        short = max(_SHORT_SECONDS + _SECONDS_A_CELL_A_ROUND * _work(case), 4 * session.slowest)
        limit = min(limit, round(short, 2))
    session.ask([case], Mode.PLAIN)
    outcome = session.answer(limit)
    place = session.program.place(outcome.lines[-1].number) if outcome.lines else None
    return Run(outcome, session.last_seconds, limit < session.timeout, place)
