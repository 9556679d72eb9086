"""Follows a Python solution through its smallest failing board, and says only what it can show."""

import functools
from random import Random

from ..._case import Case
from ..._core import Board, solve_many
from ..model import Finding, Line, Observation, Outcome, Verdict
from ..run.request import Mode
from ..run.session import Session
from ..search.trials import case_of, probe
from ..sentences import Seen
from .compare import called, compare
from .grid import candidates, find_grid, follow
from .trace import Trace

# None is likely to be a solution's mark for an empty cell, or to have the code 0.
_LETTERS = "KMT"
_SAMPLES = 5
# Steps bound a trace, so these are only for a line that never ends. The short one is for a call
# that is known to hang; the long one keeps a busy machine from changing the report.
_SECONDS_IF_HANGING, _SECONDS = 3.0, 15.0
# The steps of a larger board would run out before its first round.
_MAX_CELLS = 100


def with_observation(session: Session, finding: Finding) -> Finding:
    can_follow = finding.verdict in (Verdict.WRONG, Verdict.RAISED, Verdict.TIMEOUT)
    if not (can_follow and session.program.language.can_trace) or session.program.reads_input:
        return finding
    return finding._replace(observation=_observation(session, finding.calls[-1], finding.outcome))


def _observation(session: Session, case: Case, outcome: Outcome) -> Observation | None:
    limit = _SECONDS_IF_HANGING if outcome.verdict is Verdict.TIMEOUT else _SECONDS
    if len("".join(case.board)) > _MAX_CELLS or not (failing := _traced(session, case, limit)):
        return None
    if outcome.verdict is Verdict.RAISED:
        return _bad_index(*failing.bad_index) if failing.bad_index else None
    if outcome.verdict is Verdict.TIMEOUT:
        return _endless(session, failing) if failing.is_cut else None
    if failing.is_cut or failing.answer != outcome.value:
        return None
    samples = [
        r for sample in _samples(session) if (r := _traced(session, sample)) and not r.is_cut
    ]
    grid = find_grid(samples) if samples else None
    followed = grid and grid.follow(failing)
    return compare(grid, followed) if grid and followed else None


def _bad_index(names: str, index: str, container: str, is_shape: bool, size: str) -> Observation:
    kind = Seen.BAD_INDEX_OF_SHAPE if is_shape else Seen.BAD_INDEX
    title = kind(index=index, container=container, size=size)
    return Observation(title, values=Seen.VALUES(names=names) if names else None)


def _traced(session: Session, case: Case, limit: float = _SECONDS) -> Trace | None:
    sent = session.trace(case, limit)
    return None if sent is None else Trace(case, sent)


@functools.cache
def _pool() -> list[Case]:
    """Boards of three letters: with several rounds, with one, and where nothing falls."""
    dice = Random(0).random
    pool = []
    for m, n in (5, 4), (4, 4), (4, 5), (5, 3):
        boards = [
            ["".join(_LETTERS[int(dice() ** 2 * 3)] for _ in range(n)) for _ in range(m)]
            for _ in range(400)
        ]
        pairs = zip(boards, solve_many(boards, return_rounds=True)[1], strict=True)
        lively = [(-min(rounds, 3), rows) for rows, rounds in pairs if len({*"".join(rows)}) == 3]
        lively.sort(key=lambda pair: pair[0])
        pool.append([rows for _, rows in lively[:6] + [p for p in lively if p[0] == -1][:3]])
    shallow = [["KKMT", "KKTM", "MTKT"], ["TMMM", "KMMM", "TKTK", "MTKK"], ["TTK", "TTM", "KMK"]]
    mixed = [rows for same_rank in zip(*pool, strict=True) for rows in same_rank]
    return [case_of(Board(rows)) for rows in mixed + shallow]


def _samples(session: Session) -> list[Case]:
    """Boards that it gets right if there are enough, and always some on which nothing falls."""
    verdicts: dict[Case, Verdict] = {}
    session.ask(_pool(), Mode.FRESH)
    for case in _pool():
        verdicts[case] = session.answer(min(session.timeout, 5 * probe(session))).verdict
        if sum(verdict in (Verdict.TIMEOUT, Verdict.MEMORY) for verdict in verdicts.values()) > 1:
            break
    answered = [
        case
        for kind in (Verdict.PASSED, Verdict.WRONG)
        for case in verdicts
        if verdicts[case] is kind
    ]
    shallow = [case for case in _pool()[-3:] if case in answered]
    return [*dict.fromkeys(answered[:_SAMPLES] + shallow[:2])]


def _endless(session: Session, failing: Trace) -> Observation | None:
    """The outermost loop that still goes round in the second half of the steps."""
    half = len(failing.sites) // 2
    heads = [
        (failing.depths[steps[-1]], site.loop_column, site)
        for site, steps in failing.visits.items()
        if site.loop_column is not None and sum(step > half for step in steps) > 2
    ]
    if not heads:
        return None
    steps = len(failing.sites)
    loop = min(heads)[2]
    lines = (Line(loop.line, "", loop.text),)
    sample = _traced(session, _pool()[0])
    # Of the variables that held the board, the grid is the one that changed the most.
    found = candidates([sample]) if sample else ()
    name, view, _ = max(found, key=lambda c: len(c[2][0].history), default=("", None, None))
    if not (view and (followed := follow(failing, name, view))):
        return Observation(Seen.ENDLESS_LOOP(steps=steps), lines)
    last, rows = followed.history[-1]
    seen = Seen.ENDLESS_AT_REST if last < half else Seen.ENDLESS_CHANGING
    return Observation(seen(steps=steps, grid=called(name)), lines, None, rows, failing.right[-1])
