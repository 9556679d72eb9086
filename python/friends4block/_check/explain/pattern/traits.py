"""The one table of traits: facts about the right game on a board, whatever the solution is."""

from collections.abc import Callable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from ...model import Sighting
from ...sentences import Fact, Look, Sentence, Shows
from . import events
from .scene import Scene

# Is given the scenes of a game, and says where it shows the trait, if it does.
Test = Callable[[list[Scene]], Sighting | None]
_IN_THE_WHOLE_GAME = Sighting(0, (), frozenset())
_COUNTS_OF_ROUNDS = 3, 4, 6, 11, 31, 101


class Trait(NamedTuple):
    shows: Sentence
    look: Sentence
    seen_in: Test
    values: Mapping[str, object] = {}

    @property
    def words(self) -> Fact:
        return self.shows(**self.values)


def when(event: events.Event) -> Test:
    def test(scenes: list[Scene]) -> Sighting | None:
        for scene in scenes:
            if cells := event(scene):
                return Sighting(scene.number if scene.removed else 0, scene.rows, frozenset(cells))
        return None

    return test


def _whole(holds: Callable[[list[Scene]], bool]) -> Test:
    return lambda scenes: _IN_THE_WHOLE_GAME if holds(scenes) else None


def size(holds: Callable[[int, int], bool]) -> Test:
    return _whole(lambda scenes: holds(scenes[0].m, scenes[0].n))


def _answer(scenes: list[Scene]) -> int:
    return sum(len(scene.removed) for scene in scenes)


def answer_over(limit: int) -> Test:
    return _whole(lambda scenes: _answer(scenes) > limit)


nothing_is_removed = _whole(lambda scenes: _answer(scenes) == 0)
everything_is_removed = _whole(lambda scenes: _answer(scenes) == scenes[0].m * scenes[0].n)
more_rounds_than_a_side = _whole(lambda scenes: len(scenes) - 1 > min(scenes[0].m, scenes[0].n))

_TRAITS = [
    # The size of the board. There are no cells to point to.
    Trait(Shows.NOT_SQUARE, Look.SIDES, size(lambda m, n: m != n)),
    Trait(Shows.TALL, Look.SIDES, size(lambda m, n: m > n)),
    Trait(Shows.WIDE, Look.SIDES, size(lambda m, n: m < n)),
    Trait(Shows.M_EQUALS_N, Look.SPECIAL_CASE, size(lambda m, n: m == n)),
    Trait(Shows.SIDE_OF_2, Look.SPECIAL_CASE, size(lambda m, n: 2 in (m, n))),
    Trait(Shows.ODD_SIDE, Look.BOUNDS, size(lambda m, n: m % 2 == 1 or n % 2 == 1)),
    Trait(Shows.SIDE_OVER_10, Look.TWO_DIGITS, size(lambda m, n: max(m, n) > 10)),
    Trait(Shows.SIDE_OVER_16, Look.CAPACITY, size(lambda m, n: max(m, n) > 16)),
    Trait(Shows.SIDE_OF_30, Look.CAPACITY, size(lambda m, n: max(m, n) >= 30)),
    Trait(Shows.ANSWER_OVER_127, Look.CAPACITY, answer_over(127)),
    Trait(Shows.ANSWER_OVER_255, Look.CAPACITY, answer_over(255)),
    Trait(Shows.NO_SQUARE, Look.NOTHING_TO_REMOVE, nothing_is_removed),
    Trait(Shows.ALL_GONE, Look.EMPTY_CELLS, everything_is_removed),
    # Where squares are.
    Trait(Shows.TOP_ROW, Look.TOP, when(events.square_where(lambda scene, y, x: y == 0))),
    Trait(
        Shows.BOTTOM_ROW,
        Look.BOUNDS,
        when(events.square_where(lambda scene, y, x: y == scene.m - 2)),
    ),
    Trait(Shows.FIRST_COLUMN, Look.BOUNDS, when(events.square_where(lambda scene, y, x: x == 0))),
    Trait(
        Shows.LAST_COLUMN,
        Look.BOUNDS,
        when(events.square_where(lambda scene, y, x: x == scene.n - 2)),
    ),
    Trait(
        Shows.FIRST_ROW_OR_COLUMN,
        Look.BOUNDS,
        when(events.square_where(lambda scene, y, x: 0 in (y, x))),
    ),
    Trait(
        Shows.LAST_ROW_OR_COLUMN,
        Look.BOUNDS,
        when(events.square_where(lambda scene, y, x: y == scene.m - 2 or x == scene.n - 2)),
    ),
    Trait(
        Shows.FIRST_CORNER, Look.BOUNDS, when(events.square_where(lambda scene, y, x: y == x == 0))
    ),
    Trait(
        Shows.LAST_CORNER,
        Look.BOUNDS,
        when(events.square_where(lambda scene, y, x: (y + 2, x + 2) == (scene.m, scene.n))),
    ),
    Trait(
        Shows.ODD_PLACE,
        Look.EVERY_PLACE,
        when(events.square_where(lambda scene, y, x: y % 2 == 1 or x % 2 == 1)),
    ),
    Trait(
        Shows.PAST_THE_SHORT_SIDE,
        Look.SIDES,
        when(events.square_where(lambda scene, y, x: max(y, x) + 1 >= min(scene.m, scene.n))),
    ),
    Trait(Shows.AFTER_AN_EMPTY_CELL, Look.EMPTY_CELLS, when(events.square_after_an_empty_cell)),
    Trait(Shows.BESIDE_AN_EMPTY_CELL, Look.EMPTY_CELLS, when(events.square_beside_an_empty_cell)),
    # How squares meet.
    Trait(Shows.TWO_SQUARES, Look.ALL_AT_ONCE, when(events.removes_at_least(5))),
    Trait(Shows.OVERLAP, Look.OVERLAPS, when(events.cell_in_squares(2))),
    Trait(Shows.OVERLAP_ACROSS, Look.OVERLAPS, when(events.squares_apart_by((0, 1)))),
    Trait(Shows.OVERLAP_DOWN, Look.OVERLAPS, when(events.squares_apart_by((1, 0)))),
    Trait(Shows.OVERLAP_AT_A_CORNER, Look.OVERLAPS, when(events.squares_apart_by((1, 1), (1, -1)))),
    Trait(Shows.THREE_SQUARES, Look.OVERLAPS, when(events.cell_in_squares(3))),
    Trait(Shows.SQUARES_APART, Look.ALL_AT_ONCE, when(events.two_squares(events.do_not_overlap))),
    Trait(Shows.SAME_ROWS, Look.EVERY_PLACE, when(events.two_squares(events.are_in_the_same_rows))),
    Trait(Shows.TWO_LETTERS, Look.ALL_AT_ONCE, when(events.two_squares(events.differ))),
    Trait(
        Shows.ONE_LETTER_TWICE,
        Look.ALL_AT_ONCE,
        when(events.two_squares(events.are_alike_and_apart)),
    ),
    Trait(Shows.TOUCHING, Look.OVERLAPS, when(events.two_squares(events.differ_and_touch))),
    Trait(Shows.MANY_AT_ONCE, Look.CAPACITY, when(events.removes_at_least(17))),
    # What looks like a square, but is none.
    Trait(Shows.EQUAL_NEIGHBOUR, Look.ONLY_SQUARES, when(events.equal_block_that_stays)),
    Trait(Shows.THREE_OF_FOUR, Look.COMPARISON, when(events.three_of_a_square)),
    Trait(Shows.TWO_PAIRS, Look.COMPARISON, when(events.two_pairs)),
    Trait(Shows.ACROSS_AN_EDGE, Look.WRAPPING, when(events.square_across_an_edge)),
    # How blocks fall.
    Trait(Shows.FALL, Look.FALLING, when(events.fall_where(lambda scene, cell, far: True))),
    Trait(Shows.TWO_FALL, Look.FALLING, when(events.blocks_fall_in_a_column(2))),
    Trait(Shows.THREE_FALL, Look.FALLING, when(events.blocks_fall_in_a_column(3))),
    Trait(
        Shows.TOP_FALLS, Look.TOP, when(events.fall_where(lambda scene, cell, far: cell[0] == 0))
    ),
    Trait(
        Shows.FIRST_FALLS,
        Look.FALLING_BOUNDS,
        when(events.fall_where(lambda scene, cell, far: cell[1] == 0)),
    ),
    Trait(
        Shows.LAST_FALLS,
        Look.FALLING_BOUNDS,
        when(events.fall_where(lambda scene, cell, far: cell[1] == scene.n - 1)),
    ),
    Trait(
        Shows.TO_THE_FLOOR,
        Look.FALLING_BOUNDS,
        when(events.fall_where(lambda scene, cell, far: cell[0] + far == scene.m - 1)),
    ),
    Trait(Shows.LONG_FALL, Look.FAR, when(events.fall_where(lambda scene, cell, far: far >= 3))),
    Trait(
        Shows.VERY_LONG_FALL, Look.FAR, when(events.fall_where(lambda scene, cell, far: far >= 5))
    ),
    Trait(
        Shows.FALL_PAST_N,
        Look.FAR,
        when(events.fall_where(lambda scene, cell, far: far >= scene.n)),
    ),
    Trait(
        Shows.LATER_FALL,
        Look.RESETTING,
        when(events.fall_where(lambda scene, cell, far: scene.number > 1)),
    ),
    Trait(Shows.TWO_GAPS, Look.GAPS, when(events.gaps_in_a_column(2))),
    Trait(Shows.THREE_GAPS, Look.GAPS, when(events.gaps_in_a_column(3))),
    Trait(Shows.COLUMN_EMPTIES, Look.EMPTY_CELLS, when(events.column_empties)),
    Trait(Shows.ROW_REMOVED, Look.EMPTY_CELLS, when(events.row_is_removed)),
    # How one round follows another.
    Trait(Shows.AS_MANY, Look.STOPPING, when(events.as_many_as_before)),
    Trait(Shows.MORE, Look.STOPPING, when(events.more_than_before)),
    Trait(Shows.SAME_PLACE, Look.RESETTING, when(events.same_place_again)),
    Trait(Shows.SAME_CELLS, Look.STOPPING, when(events.same_cells_again)),
    Trait(Shows.SAME_LETTER, Look.RESETTING, when(events.same_letter_again)),
    Trait(Shows.STAYED, Look.WHOLE_BOARD, when(events.square_with_a_block_that_stayed)),
    Trait(Shows.NEW_COLUMN, Look.WHOLE_BOARD, when(events.square_in_a_new_column)),
    Trait(Shows.MORE_ROUNDS_THAN_A_SIDE, Look.STOPPING, more_rounds_than_a_side),
    Trait(Shows.ROUNDS, Look.NEXT_ROUND, when(events.round_number(2)), {"rounds": 2}),
]


def traits_to_try(m: int, n: int) -> list[Trait]:
    """For a solution that fails on a board of this size."""
    traits = list(_TRAITS)
    for rounds in _COUNTS_OF_ROUNDS:
        look = Look.LATER_ROUNDS if rounds == 3 else Look.STOPPING
        traits.append(
            Trait(Shows.ROUNDS, look, when(events.round_number(rounds)), {"rounds": rounds})
        )
    for letter in ascii_uppercase:
        values = {"letter": letter}
        traits.append(Trait(Shows.SQUARE_OF, Look.LETTER, when(events.square_of(letter)), values))
        traits.append(Trait(Shows.LETTER, Look.LETTER, when(events.block_of(letter)), values))
    has_this_size = size(lambda *its_size: its_size == (m, n))
    traits.append(Trait(Shows.SIZE, Look.SPECIAL_CASE, has_this_size, {"m": m, "n": n}))
    return traits
