"""Names the line of a crash, or of undefined behaviour, by running a sanitized build."""

import re

from ..._case import Case
from ..session import Session
from ..verdict import CannotRun, Line

_CAUSE = re.compile(r"runtime error: (.*)|AddressSanitizer: ([a-z][\w-]+)")
_FRAME = re.compile(r"^ *#\d+ \S+ in ([^\s(]+).*solution\.cpp:(\d+)", re.MULTILINE)


def diagnosis(session: Session, case: Case) -> tuple[str, tuple[Line, ...]]:
    """What the sanitizers say, if anything, and the solution's lines there, innermost last."""
    program, keeper = session.program, session.keeper
    if not (program.source and (build := program.language.build_sanitized)):
        return "", ()
    try:
        sanitized = program._replace(start=build(program.source, keeper))
        with Session(sanitized, keeper, session.timeout) as slow:
            messages = slow.watch(case, session.timeout + 5)
    except CannotRun:  # the compiler has no sanitizers
        return "", ()
    frames = _FRAME.findall(re.split(r"is located|allocated by|freed by", messages)[0])
    lines = [Line(int(number), name, program.line(int(number))) for name, number in frames]
    cause = _CAUSE.search(messages)
    return cause[1] or cause[2] if cause else "", tuple(dict.fromkeys(lines))[2::-1]
