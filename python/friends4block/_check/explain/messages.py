"""What a solution, its runtime and a sanitized build have to say on its smallest failing board."""

from ..._support.words import both_ends
from ..languages.language import Purpose
from ..model import CannotRun, Finding, Line, Verdict, innermost
from ..run.build import built
from ..run.session import Session
from ..search.trials import probe
from ..sentences import Ending, Fact, Note, Undefined

_FIRST_LINES_SHOWN = 12
_LAST_LINES_SHOWN = 6
# A sanitizer takes a while to find the names of the lines.
_SECONDS_FOR_A_SANITIZER = 5.0


def with_prints(session: Session, finding: Finding) -> Finding:
    """They are cut to a screenful."""
    is_a_stack_trace = session.program.reads_input and finding.verdict is Verdict.RAISED
    if finding.outcome.messages or is_a_stack_trace:
        return finding
    limit = probe(session) if finding.verdict is Verdict.TIMEOUT else session.timeout
    watched = session.watch(finding.calls[-1], limit)
    printed, undefined = session.program.language.own_prints(watched)
    return finding._replace(
        printed=both_ends(printed, _FIRST_LINES_SHOWN, _LAST_LINES_SHOWN),
        outcome=finding.outcome._replace(messages=undefined or ""),
    )


def with_note(session: Session, finding: Finding) -> Finding:
    source = session.program.source
    if source is None:
        return finding
    return finding._replace(remark=session.program.language.remark(source, finding.outcome))


def with_sanitizer_lines(session: Session, finding: Finding) -> Finding:
    """The lines of a crash. Of undefined behaviour, also what it is and how to see it."""
    source = session.program.source
    language = session.program.language
    if source is None or language.sanitizer is None or finding.verdict is Verdict.TIMEOUT:
        return finding
    try:
        program = built(source, session.children, Purpose.SANITIZING)
        with Session(program, session.children, session.timeout) as slow:
            said = slow.watch(finding.calls[-1], session.timeout + _SECONDS_FOR_A_SANITIZER)
        options = language.sanitizer.options
    except CannotRun:  # the compiler has no sanitizers
        said = ""
        options = language.sanitizer.plainer_options

    stack = [Line(k, function, source.line(k)) for k, function in language.sanitizer_lines(said)]
    _, undefined = language.own_prints(said)
    if undefined is None and finding.outcome.value == Ending.TRAPPED():
        undefined = Undefined.ARRAY_OR_NO_RETURN()
    messages = finding.outcome.messages or undefined or ""
    outcome = finding.outcome._replace(lines=innermost(stack), messages=messages)
    remark = Note.PLAIN_BUILD(options=options) if isinstance(messages, Fact) else None
    return finding._replace(outcome=outcome, remark=remark)
