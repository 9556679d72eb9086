"""All the edits of a solution, in the order in which to try them."""

from ..model import Change, Finding
from ..sentences import Look
from . import expressions, idioms, statements
from .code import Code
from .edit import Edit, Suggestions

_MAKERS = [
    expressions.operators,
    expressions.numbers,
    expressions.names,
    expressions.stored_marks,
    expressions.conversions,
    expressions.missing_comparisons,
    expressions.missing_guards,
    statements.keywords,
    statements.removals,
    statements.moves,
    statements.cleared_flags,
    statements.more_turns,
    statements.resets,
    statements.swapped_sides,
    statements.blanks,
]
_AT_AN_END = {Change.COMPARISON, Change.BOUND}
_OF_A_FALL = {Change.BLANK, Change.ORDER, Change.REPEAT, Change.JUMP}
# The kinds of edit that mend what a pattern points to.
_SUSPECTS = {
    Look.SIDES: {Change.SIDE},
    Look.SPECIAL_CASE: {Change.DELETE, Change.CONDITION},
    Look.BOUNDS: _AT_AN_END,
    Look.TOP: {Change.BLANK, *_AT_AN_END},
    Look.FALLING_BOUNDS: _AT_AN_END,
    Look.CAPACITY: {Change.BOUND},
    Look.EMPTY_CELLS: {Change.JUMP, Change.CONDITION},
    Look.EVERY_PLACE: {Change.JUMP, Change.DELETE},
    Look.ALL_AT_ONCE: {Change.MOVE, Change.JUMP},
    Look.OVERLAPS: {Change.WRAP, Change.CONDITION, Change.MOVE},
    Look.COMPARISON: {Change.WRAP},
    Look.FALLING: _OF_A_FALL,
    Look.FAR: _OF_A_FALL,
    Look.GAPS: _OF_A_FALL,
    Look.NEXT_ROUND: {Change.RESET, Change.BLANK, Change.VALUE},
    Look.RESETTING: {Change.RESET},
    Look.LATER_ROUNDS: {Change.RESET, Change.BOUND},
    Look.STOPPING: {Change.BOUND, Change.CONDITION, Change.DELETE},
}
# An edit that the pattern suspects, or that is on a line which was seen to fail, moves up so far.
_FOR_A_SUSPECT = 13
_FOR_A_LINE = 5


def ranked(code: Code, finding: Finding) -> list[Edit]:
    """By kind, and then by size."""
    suspects = _SUSPECTS.get(finding.pattern.look, set()) if finding.pattern else set()
    observed = finding.observation.lines if finding.observation else ()
    lines_seen = {line.number for line in (*finding.outcome.lines, *observed)}

    def rank(edit: Edit) -> tuple[int, int, int]:
        place: int = edit.kind
        if edit.kind in suspects:
            place -= _FOR_A_SUSPECT
        if any(code.line_at(start) in lines_seen for start, _, _ in edit.patches):
            place -= _FOR_A_LINE
        added = sum(len(new) for _, _, new in edit.patches)
        removed = sum(end - start for start, end, _ in edit.patches)
        return place, added, removed

    # Where two makers suggest the same, the likelier kind counts.
    suggestions = sorted(_suggestions(code), reverse=True)
    edits = {tuple(patches): kind for kind, patches in suggestions if patches}
    return sorted((Edit(kind, patches) for patches, kind in edits.items()), key=rank)


def _suggestions(code: Code) -> Suggestions:
    yield from idioms.marks(code)
    yield from idioms.idioms(code)
    yield from idioms.orders(code)
    for node in code.nodes:
        for make in _MAKERS:
            yield from make(code, node)
