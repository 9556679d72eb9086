"""Says why a solution fails. Nothing here can change the verdict or the board, even by failing."""

from collections.abc import Callable

from ..._case import Case
from ..facts import Hint, Note
from ..outcome import Finding, Verdict
from ..run.session import Mode, Session
from . import hints, messages, observe

Step = Callable[[Session, Finding], Finding]


def explained(session: Session, suite: list[Case], finding: Finding, mode: Mode) -> Finding:
    if len(finding.calls) > 1:
        return finding._replace(hint=Hint.STATE())
    steps: list[Step] = [
        lambda session, finding: hints.with_hint(session, finding, mode, suite),
        messages.with_prints,
        messages.with_note,
        messages.with_sanitizer_lines,
        observe.with_observation,
    ]
    for step in steps if finding.verdict is not Verdict.MEMORY else []:
        finding = harmlessly(step, session, finding)
    return finding


def harmlessly(step: Step, session: Session, finding: Finding) -> Finding:
    try:
        return step(session, finding)
    except Exception as error:
        session.restart()
        return _with_failure(finding, error)


def _with_failure(finding: Finding, error: Exception) -> Finding:
    return finding._replace(notes=(*finding.notes, Note.NOT_EXPLAINED(error=repr(error)[:200])))
