"""Things that can happen in a round. Each gives the cells that show it, or none if it does not."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import combinations

from ...rows import cells_of
from .scene import Cell, Scene, neighbours, square_at

Event = Callable[[Scene], Collection[Cell]]


def _first(groups: Iterable[Collection[Cell]]) -> Collection[Cell]:
    return next(filter(None, groups), ())


# Where squares are.


def square_where(is_there: Callable[[Scene, int, int], bool]) -> Event:
    """`is_there` is given the square's top row and its left column."""
    return lambda scene: cells_of(cell for cell in scene.squares if is_there(scene, *cell))


def square_of(letter: str) -> Event:
    return lambda scene: [cell for cell in scene.removed if scene.at(cell) == letter]


def block_of(letter: str) -> Event:
    def event(scene: Scene) -> Collection[Cell]:
        if scene.previous or not any(letter in row for row in scene.rows):
            return ()
        return [cell for cell in scene.cells() if scene.at(cell) == letter]

    return event


def square_after_an_empty_cell(scene: Scene) -> Collection[Cell]:
    """To the left of it, in one of its rows."""
    return cells_of((y, x) for y, x in scene.squares if "." in scene.rows[y][:x])


def square_beside_an_empty_cell(scene: Scene) -> Collection[Cell]:
    return [cell for cell in scene.removed if "." in scene.letters_in(neighbours(cell))]


# How squares meet.


def squares_apart_by(*steps: Cell) -> Event:
    """Two squares, of which the second is so many rows down and columns to the right."""

    def event(scene: Scene) -> Collection[Cell]:
        corners = set(scene.squares)
        pairs = ([(y, x), (y + down, x + on)] for y, x in scene.squares for down, on in steps)
        return _first(cells_of(pair) for pair in pairs if pair[1] in corners)

    return event


def cell_in_squares(least: int) -> Event:
    def event(scene: Scene) -> Collection[Cell]:
        shared = {cell for cell, count in scene.squares_a_cell.items() if count >= least}
        return cells_of(corner for corner in scene.squares if square_at(corner) & shared)

    return event


def two_squares(are_so: Callable[[Scene, Cell, Cell], bool]) -> Event:
    def event(scene: Scene) -> Collection[Cell]:
        pairs = combinations(scene.squares, 2)
        return _first(cells_of(pair) for pair in pairs if are_so(scene, *pair))

    return event


def do_not_overlap(scene: Scene, one: Cell, other: Cell) -> bool:
    return not square_at(one) & square_at(other)


def differ(scene: Scene, one: Cell, other: Cell) -> bool:
    return scene.at(one) != scene.at(other)


def are_alike_and_apart(scene: Scene, one: Cell, other: Cell) -> bool:
    return do_not_overlap(scene, one, other) and not differ(scene, one, other)


def are_in_the_same_rows(scene: Scene, one: Cell, other: Cell) -> bool:
    return one[0] == other[0]


def differ_and_touch(scene: Scene, one: Cell, other: Cell) -> bool:
    (y, x), (other_y, other_x) = one, other
    distances = sorted([abs(y - other_y), abs(x - other_x)])
    return distances in ([0, 2], [1, 2]) and differ(scene, one, other)


def removes_at_least(count: int) -> Event:
    return lambda scene: scene.removed if len(scene.removed) >= count else ()


# What looks like a square, but is none.


def equal_block_that_stays(scene: Scene) -> Collection[Cell]:
    """It touches a square."""
    return {
        near
        for cell in scene.removed
        for near in neighbours(cell)
        if near not in scene.removed and scene.at(near) == scene.at(cell)
    }


def three_of_a_square(scene: Scene) -> Collection[Cell]:
    def equal_three(window: Collection[Cell]) -> Collection[Cell]:
        letter, count = Counter(map(scene.at, window)).most_common(1)[0]
        return window if count == 3 and letter != "." else ()

    return _first(map(equal_three, scene.windows()))


def two_pairs(scene: Scene) -> Collection[Cell]:
    def paired(window: Collection[Cell]) -> Collection[Cell]:
        counts = Counter(map(scene.at, window))
        return window if sorted(counts.values()) == [2, 2] and "." not in counts else ()

    return _first(map(paired, scene.windows()))


def square_across_an_edge(scene: Scene) -> Collection[Cell]:
    """Through opposite edges, or from the end of a row to the start of the next."""
    bottom = scene.m - 1
    last = scene.n - 1
    fours = [{(0, x), (0, x + 1), (bottom, x), (bottom, x + 1)} for x in range(last)]
    fours += [{(y, 0), (y + 1, 0), (y, last), (y + 1, last)} for y in range(bottom)]
    fours += [{(y, last), (y + 1, last), (y + 1, 0), (y + 2, 0)} for y in range(bottom - 1)]
    fours.append({(0, 0), (0, last), (bottom, 0), (bottom, last)})
    equal = (four for four in fours if len(scene.letters_in(four)) == 1)
    return _first(four for four in equal if scene.at(min(four)) != "." and four - scene.removed)


# How blocks fall.


def fall_where(is_so: Callable[[Scene, Cell, int], bool]) -> Event:
    """`is_so` is given the block's cell and how far it falls."""
    return lambda scene: [cell for cell, far in scene.falls.items() if is_so(scene, cell, far)]


def blocks_fall_in_a_column(least: int) -> Event:
    def event(scene: Scene) -> Collection[Cell]:
        counts = Counter(x for _, x in scene.falls)
        return [(y, x) for y, x in scene.falls if counts[x] >= least]

    return event


def gaps_in_a_column(least: int) -> Event:
    def event(scene: Scene) -> Collection[Cell]:
        tops = Counter(x for y, x in scene.removed if (y - 1, x) not in scene.removed)
        return [(y, x) for y, x in scene.removed if tops[x] >= least]

    return event


def column_empties(scene: Scene) -> Collection[Cell]:
    with_falls = {x for _, x in scene.falls}
    emptied = {x for y, x in scene.removed if y == scene.m - 1} - with_falls
    return [(y, x) for y, x in scene.removed if x in emptied]


def row_is_removed(scene: Scene) -> Collection[Cell]:
    counts = Counter(y for y, _ in scene.removed)
    return [(y, x) for y, x in scene.removed if counts[y] == scene.n]


# How one round follows another.


def round_number(number: int) -> Event:
    return lambda scene: scene.removed if scene.number == number else ()


def as_many_as_before(scene: Scene) -> Collection[Cell]:
    return (
        scene.removed
        if scene.previous and len(scene.previous.removed) == len(scene.removed)
        else ()
    )


def more_than_before(scene: Scene) -> Collection[Cell]:
    return (
        scene.removed if scene.previous and len(scene.previous.removed) < len(scene.removed) else ()
    )


def same_place_again(scene: Scene) -> Collection[Cell]:
    earlier = scene.previous
    while scene.removed and earlier:
        if again := scene.removed & earlier.removed:
            return again
        earlier = earlier.previous
    return ()


def same_cells_again(scene: Scene) -> Collection[Cell]:
    return scene.removed if scene.previous and scene.previous.removed == scene.removed else ()


def same_letter_again(scene: Scene) -> Collection[Cell]:
    letters = scene.previous.letters_in(scene.previous.removed) if scene.previous else set()
    return [cell for cell in scene.removed if scene.at(cell) in letters]


def square_with_a_block_that_stayed(scene: Scene) -> Collection[Cell]:
    return scene.removed - scene.landed if scene.previous else ()


def square_in_a_new_column(scene: Scene) -> Collection[Cell]:
    """One from which the round before removed nothing."""
    if not scene.previous:
        return ()
    changed = {x for _, x in scene.previous.removed}
    return [(y, x) for y, x in scene.removed if x not in changed]
