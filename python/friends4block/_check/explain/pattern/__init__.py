"""Finds what the boards that a solution fails have in common. It never looks at the code.

The *pattern* is the rarest trait that every failing board has. A few boards share a trait by
chance, so it is then attacked with new boards that lack it, above all with ones that are nearly
equal to a failing board. If one of those fails too, the next rarest trait gets its turn.
"""

from random import Random

from ...._case import Case
from ...._core import Board
from ...model import Pattern
from ...search.trials import area
from .evidence import Evidence, Trial
from .nearby import changed, with_one_cell_changed
from .traits import Trait, traits_to_try

# Of the suite: so many boards of up to each number of cells.
_SURVEY = {48: 420, 200: 50, 900: 24}
_SHARE_FOR_THE_SURVEY = 0.5
# Failing boards are bred until there are so many, or for so many generations.
_ENOUGH_FAILURES = 60
_GENERATIONS = 5
_BOARDS_A_GENERATION = 100
# An attack makes so many boards, and runs those that lack the trait. Large ones count for several.
_BOARDS_AN_ATTACK = 700
_CELLS_OF_A_SMALL_BOARD = 48
_LARGEST_SMALL_BOARD = 150
_LARGE_BOARDS_AN_ATTACK = 40
_MOST_ATTACKS = 8
# A pattern is stated only with so many failing boards, and so many new ones that bear it out.
_LEAST_FAILURES = 8
_LEAST_NEW_PASSES = 25
# A trait that more of the boards with a square have says nothing.
_COMMONEST = 0.9
# One that more than this share has says something only if most of those fail.
_COMMON = 0.7


def survey(evidence: Evidence, suite: list[Case]) -> None:
    """Boards of all sizes, mixed, so that a slow solution meets some of each."""
    dice = Random(0)
    chosen: list[Board] = []
    smallest = 0
    for largest, count in _SURVEY.items():
        boards = [case.board for case in suite if smallest < area(case.board) <= largest]
        chosen += dice.sample(boards, min(count, len(boards)))
        smallest = largest
    dice.shuffle(chosen)
    evidence.run(evidence.untried(chosen), _SHARE_FOR_THE_SURVEY)


def find_pattern(evidence: Evidence, suite: list[Case]) -> Pattern | None:
    """The evidence starts with the smallest failing board, and holds a survey."""
    dice = Random(1)
    first, *surveyed = evidence.trials
    with_a_square = [trial for trial in surveyed if trial.answer]
    _breed_failures(evidence, dice)
    traits = traits_to_try(*first.board.shape)
    for _ in range(_MOST_ATTACKS):
        traits = _shared_by(evidence.failures, traits)
        if not traits or len(evidence.failures) < _LEAST_FAILURES:
            return None
        rarest = min(traits, key=lambda trait: _count(with_a_square, trait))
        if not _is_telling(rarest, with_a_square):
            return None
        attack = _attack(evidence, rarest, suite, dice)
        if not any(trial.failed for trial in attack):
            return _pattern(evidence, rarest) if _is_borne_out(evidence, rarest, attack) else None
    return None


def _is_borne_out(evidence: Evidence, trait: Trait, passes: list[Trial]) -> bool:
    """The hint says that every board without the trait passed, so none may be left in doubt."""
    has_no_doubt = all(trial.shows(trait) for trial in evidence.unfinished)
    return has_no_doubt and len(passes) >= _LEAST_NEW_PASSES


def _is_telling(trait: Trait, surveyed: list[Trial]) -> bool:
    """A common trait says something only if most boards that have it fail."""
    with_it = [trial for trial in surveyed if trial.shows(trait)]
    if len(with_it) < _COMMON * len(surveyed):
        return True
    failed = sum(trial.failed for trial in with_it)
    return len(with_it) < _COMMONEST * len(surveyed) and 2 * failed > len(with_it)


def _shared_by(failures: list[Trial], traits: list[Trait]) -> list[Trait]:
    small_first = sorted(failures, key=lambda trial: area(trial.board))
    return [trait for trait in traits if all(trial.shows(trait) for trial in small_first)]


def _count(trials: list[Trial], trait: Trait) -> int:
    return sum(trial.shows(trait) for trial in trials)


def _breed_failures(evidence: Evidence, dice: Random) -> None:
    """A rare mistake shows on few boards of the survey, but on many near one of them."""
    for _ in range(_GENERATIONS):
        if len(evidence.failures) >= _ENOUGH_FAILURES:
            return
        boards = _near(evidence.failures, _BOARDS_A_GENERATION, dice)
        evidence.run(evidence.untried(boards), share=0.7)


def _near(failures: list[Trial], count: int, dice: Random) -> list[Board]:
    """Mostly near the smallest, which have the fewest traits by chance."""
    smallest = sorted(failures, key=lambda trial: area(trial.board))[:_ENOUGH_FAILURES]
    boards = []
    made = 0.0
    while made < count:
        board = dice.choice(smallest).board
        for _ in range(dice.choice([1, 1, 2, 3])):
            board = changed(board, dice)
        boards.append(board)
        made += max(1, area(board) / _CELLS_OF_A_SMALL_BOARD / 3)
    return boards


def _attack(evidence: Evidence, trait: Trait, suite: list[Case], dice: Random) -> list[Trial]:
    small = [
        case.board for case in suite if case.answer and area(case.board) <= _LARGEST_SMALL_BOARD
    ]
    large = [case.board for case in suite if area(case.board) > _LARGEST_SMALL_BOARD]
    boards = _near(evidence.failures, _BOARDS_AN_ATTACK, dice)
    boards += dice.sample(small, min(len(small), _BOARDS_AN_ATTACK // 3))
    boards += dice.sample(large, min(len(large), _LARGE_BOARDS_AN_ATTACK))
    return evidence.run([trial for trial in evidence.untried(boards) if not trial.shows(trait)])


def _pattern(evidence: Evidence, trait: Trait) -> Pattern:
    first = evidence.trials[0]
    twin = _twin(evidence, first, trait)
    with_it = _count(evidence.trials, trait)
    return Pattern(
        trait.words,
        trait.look,
        failed=len(evidence.failures),
        with_it=with_it,
        without_it=len(evidence.trials) - with_it,
        sighting=trait.seen_in(first.scenes),
        twin=twin,
    )


def _twin(evidence: Evidence, failing: Trial, trait: Trait) -> Board | None:
    """It differs in one cell, lacks the trait, still has a square, and passes."""
    if area(failing.board) > _CELLS_OF_A_SMALL_BOARD:
        return None
    nearly_equal = (Trial.of(board) for board in with_one_cell_changed(failing.board))
    lacking = [trial for trial in nearly_equal if trial.answer and not trial.shows(trait)]
    if not lacking:
        return None
    closest = min(lacking, key=lambda trial: abs(trial.answer - failing.answer))
    outcome = evidence.outcome_on(closest.board)
    return closest.board if outcome and not outcome.failure else None
