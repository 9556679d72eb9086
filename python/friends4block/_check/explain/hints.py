"""Says when a solution fails. A wrong lead is worse than none, so each needs evidence."""

import contextlib
from collections.abc import Callable
from string import ascii_uppercase

from ..._case import Case
from ..._core import Board, solve_many
from ...cases._mistakes import Mistake
from ..model import Finding, Outcome, Pattern, Verdict
from ..run.request import Mode
from ..run.session import Session
from ..search.trials import Budget, Spent, Trials, area, probe
from ..sentences import MISTAKES, Fact, Hint, Look
from .pattern import find_pattern, survey
from .pattern.evidence import Evidence, Trial

_BUDGET = Budget(cells=150_000, hangs=4)
# Nothing is said of all its answers from fewer boards, or from fewer failing ones.
_ENOUGH_BOARDS = 40
_ENOUGH_FAILURES = 8
_NEARLY_ALL = 0.9
# The models of mistakes are slow, so they meet only so many of the larger boards.
_LARGE_BOARDS_FOR_A_MODEL = 6
_LARGEST_SMALL_BOARD = 200

_Run = Callable[[Board], Outcome]


def with_hint(session: Session, finding: Finding, mode: Mode, suite: list[Case]) -> Finding:
    if finding.verdict is Verdict.CHANCE:
        return finding._replace(hint=Hint.CHANCE())
    with contextlib.suppress(Spent):
        return _with_hint(session, finding, mode, suite)
    return finding


def _with_hint(session: Session, finding: Finding, mode: Mode, suite: list[Case]) -> Finding:
    case = finding.calls[-1]
    run = Trials(session, mode, _BUDGET, probe(session)).run
    if finding.verdict is Verdict.TIMEOUT:
        return finding._replace(hint=_of_a_hang(case, suite, run))
    if _varies(case, finding.outcome, run):
        return finding._replace(hint=Hint.CHANCE())

    evidence = Evidence(session, mode, Trial(case, finding.outcome))
    survey(evidence, suite)
    nearly_always = _nearly_always(evidence.trials)
    pattern = None if nearly_always else find_pattern(evidence, suite)
    mistake = _known_mistake(evidence, suite)
    sentences = [_observation(pattern) if pattern else nearly_always, _direction(evidence.failures)]
    if mistake:
        sentences.append(mistake)
    elif pattern:
        sentences.append(pattern.look())
    elif nearly_always and finding.verdict is Verdict.WRONG:
        sentences.append(Look.COUNTING())
    else:
        sentences.append(_other_letters(case, run))
    said = tuple(sentence for sentence in sentences if sentence)
    hint = Hint.SEVERAL(sentences=said) if said else None
    return finding._replace(
        hint=hint, pattern=pattern, mistake=mistake and mistake.values["mistake"]
    )


def _varies(case: Case, outcome: Outcome, run: _Run) -> bool:
    """Running out of the short time limit may be the machine's doing."""
    repeats = [run(case.board) for _ in range(2)]
    return any(
        again.verdict is not Verdict.TIMEOUT and not again.is_like(outcome) for again in repeats
    )


def _observation(pattern: Pattern) -> Fact:
    counts = {"failed": pattern.failed, "with_it": pattern.with_it, "others": pattern.without_it}
    return Hint.PATTERN(trait=pattern.trait, **counts)


def _nearly_always(trials: list[Trial]) -> Fact | None:
    with_a_square = [trial for trial in trials if trial.answer]
    failed = sum(trial.failed for trial in with_a_square)
    if len(with_a_square) < _ENOUGH_BOARDS or failed < _NEARLY_ALL * len(with_a_square):
        return None
    return Hint.NEARLY_ALWAYS(failed=failed, boards=len(with_a_square))


def _direction(failures: list[Trial]) -> Fact | None:
    errors = [trial.given - trial.answer for trial in failures if trial.given is not None]
    if len(errors) < max(_ENOUGH_FAILURES, len(failures)):
        return None
    if min(errors) > 0:
        return Hint.TOO_HIGH()
    return Hint.TOO_LOW() if max(errors) < 0 else None


def _known_mistake(evidence: Evidence, suite: list[Case]) -> Fact | None:
    """The one model that gives all the same answers. Some differ only in a long game."""
    if len(evidence.trials) < _ENOUGH_BOARDS or len(evidence.failures) < _ENOUGH_FAILURES:
        return None
    small = [trial for trial in evidence.trials if area(trial.board) <= _LARGEST_SMALL_BOARD]
    large = [trial for trial in evidence.trials if area(trial.board) > _LARGEST_SMALL_BOARD]
    trials = sorted(small, key=lambda trial: not trial.failed) + large[:_LARGE_BOARDS_FOR_A_MODEL]
    agreeing = [mistake for mistake in Mistake if _agrees(mistake, trials)]
    if len(agreeing) > 1:
        long_games = evidence.run(evidence.untried(_longest_games(suite)))
        agreeing = [mistake for mistake in agreeing if _agrees(mistake, long_games)]
    if len(agreeing) != 1:
        return None
    return Hint.MISTAKE(mistake=MISTAKES[agreeing[0]](), boards=len(trials))


def _agrees(mistake: Mistake, trials: list[Trial]) -> bool:
    return all(mistake.value.answer(trial.board) == trial.given for trial in trials)


def _longest_games(suite: list[Case]) -> list[Board]:
    _, rounds = solve_many(suite, return_rounds=True)
    in_order = sorted(range(len(suite)), key=lambda index: rounds[index])
    return [suite[index].board for index in in_order[-_LARGE_BOARDS_FOR_A_MODEL:]]


def _other_letters(case: Case, run: _Run) -> Fact | None:
    """Whether the same board passes with another letter, as when two letters are confused."""
    used = sorted(set("".join(case.board)))
    spare = [letter for letter in ascii_uppercase if letter not in used]
    for old in used if len(used) < 5 else []:
        new = spare[len(spare) // 2]
        if not run(Board([row.replace(old, new) for row in case.board])).failure:
            return Hint.LETTERS(old=old, new=new)
    return None


def _of_a_hang(case: Case, suite: list[Case], run: _Run) -> Fact | None:
    small = suite[:800]
    quiet = [other.board for other in small if other.answer == 0][::4]
    busy = [other.board for other in small if other.answer][100::200]
    ends_with_no_square = not any(run(board).failure for board in quiet)
    if ends_with_no_square and all(run(board).verdict is Verdict.TIMEOUT for board in busy[:3]):
        return Hint.EMPTY_SQUARES()
    return _other_letters(case, run)
