"""What a solution, its runtime and a sanitized build have to say on its smallest failing board."""

from ..._words import printable
from ..outcome import CannotRun, Finding, Line, Verdict, innermost
from ..run.build import built
from ..run.harnessed import HarnessSession
from ..run.session import Session
from ..search.trials import probe

_FIRST, _LAST, _WIDTH = 12, 6, 76


def with_prints(session: Session, finding: Finding) -> Finding:
    """They are cut to a screenful."""
    if finding.outcome.messages:
        return finding
    watched = session.watch(finding.calls[-1], probe(session))
    text, said = session.program.language.own_prints(watched)
    lines = text.rstrip().splitlines()
    if len(lines) > _FIRST + _LAST + 1:
        lines[_FIRST:-_LAST] = ["..."]
    shown = (printable(line[: _WIDTH + 1].expandtabs(4)) for line in lines)
    own = "\n".join(f"{line[: _WIDTH - 3]}..." if len(line) > _WIDTH else line for line in shown)
    return finding._replace(printed=own, outcome=finding.outcome._replace(messages=said or ""))


def with_note(session: Session, finding: Finding) -> Finding:
    source = session.program.source
    note = source and session.program.language.note(source, finding.outcome)
    return finding._replace(remark=note or None)


def with_sanitizer_lines(session: Session, finding: Finding) -> Finding:
    """The lines of a crash, or of undefined behaviour."""
    source, sanitizer = session.program.source, session.program.language.sanitizer
    if not (source and sanitizer) or finding.verdict is Verdict.TIMEOUT:
        return finding
    try:
        program = built(source, session.children, sanitizer.prepare)
        with HarnessSession(program, session.children, session.timeout) as slow:
            cause, frames = sanitizer.read(slow.watch(finding.calls[-1], session.timeout + 5))
    except CannotRun:  # the compiler has no sanitizers
        return finding
    lines = innermost(Line(number, name, source.line(number)) for number, name in frames)
    outcome = finding.outcome._replace(lines=lines, messages=finding.outcome.messages or cause)
    return finding._replace(outcome=outcome) if lines else finding
