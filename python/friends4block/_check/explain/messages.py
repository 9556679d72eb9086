"""What a solution, its runtime and a sanitized build have to say on its smallest failing board."""

from ..._words import both_ends
from ..facts import Ending, Fact, Note, Undefined
from ..outcome import CannotRun, Finding, Line, Verdict, innermost
from ..run.build import built
from ..run.harnessed import session_for
from ..run.session import Session
from ..search.trials import probe


def with_prints(session: Session, finding: Finding) -> Finding:
    """They are cut to a screenful."""
    if finding.outcome.messages:
        return finding
    limit = probe(session) if finding.verdict is Verdict.TIMEOUT else session.timeout
    watched = session.watch(finding.calls[-1], limit)
    text, said = session.program.language.own_prints(watched)
    outcome = finding.outcome._replace(messages=said or "")
    return finding._replace(printed=both_ends(text, 12, 6), outcome=outcome)


def with_note(session: Session, finding: Finding) -> Finding:
    source = session.program.source
    note = source and session.program.language.note(source, finding.outcome)
    return finding._replace(remark=note or None)


def with_sanitizer_lines(session: Session, finding: Finding) -> Finding:
    """The lines of a crash. Of undefined behaviour, also what it is and how to see it."""
    source, language, outcome = session.program.source, session.program.language, finding.outcome
    if not (source and (sanitizer := language.sanitizer)) or finding.verdict is Verdict.TIMEOUT:
        return finding
    try:
        program = built(source, session.children, sanitizer.prepare)
        with session_for(program, session.children, session.timeout) as slow:
            said, options = slow.watch(finding.calls[-1], session.timeout + 5), sanitizer.options
    except CannotRun:  # the compiler has no sanitizers
        said, options = "", sanitizer.plainer_options
    lines = innermost(Line(n, name, source.line(n)) for n, name in sanitizer.read(said))
    trap = Undefined.ARRAY_OR_NO_RETURN() if outcome.value == Ending.TRAPPED() else ""
    outcome = outcome._replace(
        lines=lines, messages=outcome.messages or language.own_prints(said)[1] or trap
    )
    remark = Note.PLAIN_BUILD(options=options) if isinstance(outcome.messages, Fact) else None
    return finding._replace(outcome=outcome, remark=remark)
