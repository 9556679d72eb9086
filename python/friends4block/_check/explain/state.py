"""Names the variables that keep state, once resetting them has been seen to cure the fault."""

from ..._case import Case
from ..facts import Hint
from ..languages.program import Kept, Program, SourceFile
from ..languages.python.function import cell_of, with_caller
from ..languages.syntax import above, patched, replacing, walk
from ..outcome import CannotRun, Finding
from ..run.build import built
from ..run.harnessed import session_for
from ..run.session import Session

# Each is a bit of a number that must fit in an `int`, times 100.
_MOST_VARIABLES = 24


def with_kept(session: Session, finding: Finding, suite: list[Case]) -> Finding:
    source = session.program.source or cell_of(session.program.function)
    source = source and source._replace(skipped=(*session.skipped,))
    kept = [*session.program.language.state.kept(source)][:_MOST_VARIABLES] if source else []
    if not (source and kept):
        return finding
    try:
        program = _resetting(session, source, kept)
        with session_for(program, session.children, session.timeout) as trial:
            bits = (1 << len(kept)) - 1
            for k in range(len(kept)):
                if _is_cured(trial, bits ^ 1 << k, finding.calls + suite[:: len(suite) // 60 + 1]):
                    bits ^= 1 << k
            if not (bits and _is_cured(trial, bits, finding.calls + suite)):
                return finding
    except CannotRun:
        return finding
    names, lines = zip(*(one[:2] for k, one in enumerate(kept) if bits >> k & 1), strict=True)
    hint = Hint.KEPT(names=", ".join(f"`{name}`" for name in names), boards=len(suite))
    return finding._replace(hint=hint, kept=tuple(zip(names, lines, strict=True)))


def _is_cured(session: Session, bits: int, cases: list[Case]) -> bool:
    session.variant = bits
    session.restart()
    session.ask(cases)
    return not any(session.answer(session.timeout).failure for _ in cases)


def _resetting(session: Session, source: SourceFile, kept: list[Kept]) -> Program:
    """The resets go in a caller, as the solution may call itself."""
    state, syntax = session.program.language.state, session.program.language.syntax
    resets = (state.reset.format(bit=1 << k, reset=one.reset) for k, one in enumerate(kept))
    caller = state.caller.format(resets="".join(resets))
    if function := session.program.function:
        return with_caller(function, caller, session.children.new_folder())
    patches = {patch for one in kept for patch in one.patches}
    for node in walk(syntax.parse(source.text)):
        if node.type == "identifier" and node.text == b"solution":
            around = [outer.type for outer in above(node)]
            # A call at the top level keeps its name, by which it is known as demo code.
            if "call" not in around[0] or {*around} & {*syntax.functions}:
                patches.add(replacing(node, "solution_"))
    end = state.place(source)
    text = patched(source.text, [*patches, (end, end, caller)])
    return built(source._replace(text=text), session.children)
