"""Says why a solution fails. Nothing here can change the verdict or the board, even by failing."""

from collections.abc import Callable

from ..._case import Case
from ..model import Finding, MachineTrouble, Verdict, is_a_shortage
from ..run.request import Mode
from ..run.session import Session
from ..sentences import Hint, Note
from . import hints, messages, observe

Step = Callable[[Session, Finding], Finding]


def explained(session: Session, suite: list[Case], finding: Finding, mode: Mode) -> Finding:
    if finding.verdict is Verdict.STATE or len(finding.calls) > 1:
        return finding._replace(hint=Hint.STATE())
    steps: list[Step] = [
        lambda session, finding: hints.with_hint(session, finding, mode, suite),
        messages.with_prints,
        messages.with_note,
        messages.with_sanitizer_lines,
        observe.with_observation,
    ]
    for step in steps if finding.verdict is not Verdict.MEMORY else []:
        finding = unless_it_fails(step, session, finding)
    return finding


def unless_it_fails(step: Step, session: Session, finding: Finding) -> Finding:
    try:
        return step(session, finding)
    except Exception as error:
        if is_a_shortage(error) or isinstance(error, MachineTrouble):
            raise
        session.restart()
        return _with_failure(finding, error)


def _with_failure(finding: Finding, error: Exception) -> Finding:
    return finding.with_note(Note.NOT_EXPLAINED(error=repr(error)[:200]))
