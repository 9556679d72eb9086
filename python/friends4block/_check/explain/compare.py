"""Compares a solution's grid with ours, round by round. It says what differs, and never why."""

from itertools import accumulate, product

from ..model import Observation
from ..rows import cells_of, squares
from ..sentences import Seen
from .grid import Followed, GridVariable
from .trace import value_before

# The last round changes nothing, and a loop may test its condition once more.
_SPARE_VISITS = 2


def called(name: str) -> str:
    return name.partition(": ")[2]


def compare(grid: GridVariable, followed: Followed) -> Observation | None:
    """None if nothing differs, or if the variable may not be the solution's real grid."""
    trace = followed.trace
    name = called(grid.name)
    theirs = [rows for _, rows in followed.at(grid.checkpoint)]
    is_the_cause = followed.accounts_for_the_answer(grid.checkpoint)
    if not (grid.is_usually_right or (grid.accounts_for_answers and is_the_cause)):
        return None
    # A line that runs many times in a round sees grids that are only half done.
    if len(trace.visits.get(grid.checkpoint, [])) > len(theirs) + _SPARE_VISITS:
        return None
    if theirs == trace.right:
        return _miscounted(grid, followed) if trace.answer != trace.case.answer else None
    if theirs == trace.right[: len(theirs)]:
        left = Seen.SQUARE_LEFT(grid=name, rounds=len(theirs) - 1)
        cells = cells_of(squares(theirs[-1]))
        seen = Observation(left, (), len(theirs), theirs[-1], trace.right[-1], cells)
        return seen if followed.explains_the_answer(grid.checkpoint) else None
    # If a letter of this board is also its mark for an empty cell, a removal cannot be seen.
    if any(sample.marks & followed.codes.keys() for sample in grid.samples):
        return None
    round = next(k for k, rows in enumerate(theirs) if [rows] != trace.right[k : k + 1])
    yours = theirs[round]
    right = trace.right[min(round, len(trace.rounds))]
    places = product(range(len(yours)), range(len(yours[0])))
    differing = frozenset((y, x) for y, x in places if yours[y][x] != right[y][x])
    return Observation(Seen.WRONG_GRID(grid=name, round=round), (), round, yours, right, differing)


def _miscounted(grid: GridVariable, followed: Followed) -> Observation:
    """A counter ends as the answer, and keeps up with the rounds on each board that is solved."""

    def counts(one: Followed, name: str) -> list[tuple[object, int]]:
        values = [
            value_before(one.trace.changes.get(name, []), k) for k, _ in one.at(grid.checkpoint)
        ]
        return [*zip(values[1:], accumulate(r.removed for r in one.trace.rounds), strict=False)]

    trace = followed.trace
    solved = [s for s in grid.right_samples if s.trace.answer == s.trace.case.answer != 0]
    for name, changes in trace.changes.items():
        keeps_up = solved and all(a == b for sample in solved for a, b in counts(sample, name))
        if keeps_up and changes and changes[-1][1] == trace.answer:
            for round, (value, total) in enumerate(counts(followed, name), 1):
                if isinstance(value, int) and value != total:
                    values = {"counter": called(name), "value": value, "total": total}
                    title = Seen.WRONG_COUNTER(grid=called(grid.name), round=round, **values)
                    return Observation(title, (), round, trace.right[round], trace.right[round])
    return Observation(Seen.WRONG_COUNT(grid=called(grid.name)))
