"""Names the variables that keep state, once resetting them has been seen to cure the fault."""

from typing import Any

from ..._case import Case
from ..languages.harm import objection_to_editing
from ..languages.language import Kept
from ..languages.program import Program
from ..languages.python.cells import reached_by
from ..languages.python.function import in_a_scratch_folder
from ..languages.syntax import Patch, Syntax, above, inserting, patched, replacing, text_of
from ..model import CannotRun, Finding, KeptAt, SourceFile, Verdict
from ..run.build import built
from ..run.request import Mode
from ..run.session import Session
from ..sentences import Hint

# Each is a bit of a variant's number, which must fit in an `int`.
_MOST_VARIABLES = 30
# So many of the suite's boards are enough to see that a variable must be reset.
_SAMPLE = 60


def with_kept(session: Session, finding: Finding, suite: list[Case]) -> Finding:
    program = session.program
    source = _source_of(session)
    if source is None or objection_to_editing(program):
        return finding
    # A test may set a variable again further down. The first place is the one that matters.
    by_name = {
        (one.name, one.patches): one for one in reversed(list(program.language.kept(source)))
    }
    kept = sorted(by_name.values(), key=lambda variable: variable.line)[:_MOST_VARIABLES]
    if not kept:
        return finding
    try:
        with Session(_resetting(session, source, kept), session.children, session.timeout) as trial:
            guilty = _those_to_reset(trial, kept, finding.calls, suite)
    except CannotRun:
        return finding
    if not guilty:
        return finding
    names = ", ".join(f"`{variable.name}`" for variable in guilty)
    places = tuple(
        KeptAt(one.name, source.own_line(one.line)[1], source.place(one.line)) for one in guilty
    )
    return finding._replace(hint=Hint.KEPT(names=names, boards=len(suite)), kept=places)


def with_leftovers(session: Session, finding: Finding, suite: list[Case]) -> Finding:
    """A function is tested as it stands, with whatever the user's own calls have left."""
    as_state = with_kept(session, Finding(Verdict.STATE, finding.calls, finding.outcome), suite)
    return as_state if as_state.kept else finding


def _source_of(session: Session) -> SourceFile | None:
    if source := session.program.source:
        return source._replace(skipped=tuple(session.skipped))
    reached = reached_by(session.program.function)
    if reached is None:
        return None
    return reached.source._replace(text=reached.only(reached.functions | reached.assignments))


def _those_to_reset(
    trial: Session, kept: list[Kept], calls: list[Case], suite: list[Case]
) -> list[Kept]:
    """Starts with all, and leaves out each that is not needed for a cure."""
    sample = suite[:: len(suite) // _SAMPLE + 1]
    needed = set(range(len(kept)))
    for variable in range(len(kept)):
        if _is_cured(trial, needed - {variable}, calls + sample):
            needed.remove(variable)
    if not _is_cured(trial, needed, calls + suite):
        return []
    return [kept[variable] for variable in sorted(needed)]


def _is_cured(session: Session, resets: set[int], cases: list[Case]) -> bool:
    session.variant = sum(1 << variable for variable in resets)
    session.restart()
    session.ask(cases, Mode.SHARED)
    return not any(session.answer(session.timeout).failure for _ in cases)


def _resetting(session: Session, source: SourceFile, kept: list[Kept]) -> Program:
    """The resets go in a caller, as the solution may call itself."""
    language = session.program.language
    caller = language.resetting_solution([variable.reset for variable in kept])
    if function := session.program.function:
        return in_a_scratch_folder(_called_by(caller, function), session.children.new_folder())
    patches = {patch for variable in kept for patch in variable.patches}
    patches |= _renamings(language.syntax, source)
    patches.add(inserting(language.end_of_solution(source), caller))
    return built(source._replace(text=patched(source.text, patches)), session.children)


def _called_by(caller: str, function: Any) -> Any:
    """In its own process, the caller runs among the function's globals."""

    def solution(m: int, n: int, board: list[str]) -> object:
        function.__globals__["solution_"] = function
        made: dict[str, Any] = {}
        exec(caller, function.__globals__, made)
        return made["solution"](m, n, board)

    return solution


def _renamings(syntax: Syntax, source: SourceFile) -> set[Patch]:
    patches = set()
    for name in syntax.nodes(source.text, "identifier"):
        if text_of(name) != "solution":
            continue
        around = [outer.type for outer in above(name)]
        # A call at the top level keeps its name, by which it is known as demo code.
        if "call" not in around[0] or set(around) & set(syntax.functions):
            patches.add(replacing(name, "solution_"))
    return patches
