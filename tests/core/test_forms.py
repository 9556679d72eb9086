"""Every form of a board, on every back end, gives the answer of the reference methods."""

import random
from string import ascii_letters, ascii_uppercase

import numpy as np
import pytest

import friends4block as fb
from support.entries import refused
from support.process import python

# The last of them share slots in the encoder's table, as there are more of them than slots.
LETTERS = {
    "letters": "ABC",
    "punctuation": "!/~",
    "as many kinds as passes": ascii_uppercase + "#$%&*+",
    "more kinds than passes": ascii_letters + "#",
    "Latin-1": "Aéÿ",
    "Hangul": "무콘튜",
    "emoji": "A가😀",
    "alike in the low byte": "AŁɁ",
    "255 kinds": "".join(chr(0xAC00 + 37 * kind) for kind in range(255)),
}
SHAPES = [(2, 2), (5, 7), (3, 16), (30, 30), (33, 17), (9, 500), (140, 31)]


def board(m, n, letters, empties):
    """Most cells are of three kinds, so that there are squares, and the rest of any."""
    rng = random.Random(m * n)
    tops = [rng.randrange(m + 1) if empties else 0 for _ in range(n)]
    pool = letters + letters[-3:] * len(letters)
    return ["".join("." if y < top else rng.choice(pool) for top in tops) for y in range(m)]


def forms(rows):
    yield rows
    yield [row + "\r\n" for row in rows]
    yield [list(row) for row in rows]
    yield tuple(tuple(row + " ") for row in rows)
    yield np.array(rows)
    yield np.array([list(row) for row in rows])
    numbers = {cell: number for number, cell in enumerate(sorted({*"".join(rows)} - {"."}))}
    for scale in 1, 257, -(2**54):
        cells = [[cell if cell == "." else scale * numbers[cell] for cell in row] for row in rows]
        yield cells
        if "." not in "".join(rows):
            yield np.array(cells, np.int64)
            yield np.array(cells, np.uint8 if scale == 1 else np.int64, order="F")


@pytest.mark.parametrize("empties", [False, True])
@pytest.mark.parametrize("letters", LETTERS)
def test_every_form(backend, letters, empties):
    for m, n in SHAPES:
        rows = board(m, n, LETTERS[letters], empties)
        (right,) = {getattr(fb.reference, name)(m, n, rows) for name in fb.reference.__all__}
        assert {backend.solution(m, n, form) for form in forms(rows)} == {right}


@pytest.mark.parametrize(("m", "n"), [(4, 5), (30, 30), (3, 4097), (300, 31)])
@pytest.mark.parametrize("letters", ["#*", "무콘"])
def test_a_bad_cell_is_found_wherever_it_lies(m, n, letters):
    places = {n, n + 1, m * n - 1, m * n // 2, 4095, 4096, 4096 + n - 1}
    for y, x in (divmod(place, n) for place in places if n <= place < m * n):
        for cell, above, words in (".", 1, "floats"), ("@", 0, "'@'"), ("\1", 0, "control"):
            cells = [list(row) for row in board(m, n, letters, False)]
            cells[y][x] = cell
            for form in cells, ["".join(row) for row in cells]:
                *place, message = refused(form, m, n)
                assert (place, words in message) == ([y - above, x], True)


def test_the_first_fault_of_a_row_is_the_one_named():
    assert refused(["AAA", "A.@"], 2, 3)[:2] == (0, 1)
    assert refused(["AAA", "A@."], 2, 3)[:2] == (1, 1)
    assert "mixes" in refused([[65, 65], ["A", "A"]], 2, 2, TypeError)[2]
    assert "mixes" in refused([["A", "A"], [65, 65]], 2, 2, TypeError)[2]


@pytest.mark.parametrize("cell", ["chr(0xAC00)", "int('1000')", "'A'", "7"])
def test_another_thread_may_change_the_inner_lists(cell):
    script = f"""
        import threading
        sys.setswitchinterval(1e-5)
        def row():
            return [{cell} for _ in range(30)]
        board, changes, endings = [row() for _ in range(30)], 0, set()
        def meddle():
            global changes
            while changes < 30_000:
                cells = board[changes % 30]
                cells.clear()
                cells += row()
                board[changes * 7 % 30] = row()
                changes += 1
        thread = threading.Thread(target=meddle)
        thread.start()
        while thread.is_alive():
            try:
                endings.update([fb.solution(30, 30, board), *fb.solve_many([board] * 3)])
            except fb.BoardError:
                pass
        print(endings | {{fb.solution(30, 30, board)}})
    """
    assert python(script) == "{900}"
