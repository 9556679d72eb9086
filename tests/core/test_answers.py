"""Every back end gives the answers of the Python solutions."""

import itertools
import random
from string import ascii_letters, ascii_uppercase

import numpy as np
import pytest
from hypothesis import given

import friends4block as fb
from support.boards import KNOWN, UNICODE, boards, size
from support.loading import load_backend
from support.sweep import sweep

BOUNDARIES = [2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 24, 25, 30, 31, 32, 33, 63, 64, 65, 127, 128, 129]


def agreed(peers, rows):
    """The answer, which every peer and every back end must give."""
    m, n = size(rows)
    solvers = peers + [load_backend(name).solution for name in fb.backends()]
    answers = [solve(m, n, list(rows)) for solve in solvers]
    assert len(set(answers)) == 1, (rows, answers)
    return answers[0]


@pytest.mark.parametrize(("rows", "answer"), KNOWN)
def test_known_boards(backend, peers, rows, answer):
    assert backend.solution(*size(rows), rows) == agreed(peers, rows) == answer


@pytest.mark.parametrize(
    ("m", "n"), sweep(itertools.product(range(1, 5), repeat=2), lambda size: size != (4, 4))
)
def test_every_board_of_two_letters(peers, m, n):
    rows = ["".join(row) for row in itertools.product("AB", repeat=n)]
    best = max(agreed(peers, board) for board in itertools.product(rows, repeat=m))
    assert best == (m * n if min(m, n) > 1 else 0)


@given(boards())
def test_boards_of_few_letters(peers, rows):
    agreed(peers, rows)


@given(boards(UNICODE))
def test_boards_of_any_characters(peers, rows):
    agreed(peers, rows)


@pytest.mark.parametrize("side", BOUNDARIES)
def test_both_sides_of_every_word_and_lane_boundary(peers, side):
    for other, letters in [(2, "AB"), (3, "AB"), (8, "AG"), (9, "AMZ"), (32, "ABC"), (33, "Aaz")]:
        agreed(peers, fb.cases.random(side, other, letters, seed=side))
        agreed(peers, fb.cases.random(other, side, letters, seed=side))


@pytest.mark.parametrize("letters", ["ABC", "ADG", "AMZ", "Aaz"], ids=["2", "3", "5", "8"])
def test_every_size_at_every_entry_with_each_number_of_planes(letters):
    for m, n in itertools.product(range(1, 35), repeat=2):
        rows = list(fb.cases.random(m, n, letters, seed=100 * m + n))
        answer = fb.reference.rotate_filter(m, n, rows)
        # The first boards of an array lie too near its start to be loaded in place.
        copies = 2 + 32 // (m * n)
        array = np.frombuffer("".join(rows).encode() * copies, np.uint8).reshape(copies, m, n)
        for backend in map(load_backend, fb.backends()):
            assert backend.solution(m, n, rows) == answer
            assert backend.solve_many([rows]) == [answer]
            assert backend.solve_many(array).tolist() == [answer] * copies
            assert backend.play(rows).removed == answer


@pytest.mark.parametrize("kinds", [3, 4, 7, 8, 31, 32, 254, 255])
@pytest.mark.parametrize("side", [24, 40])
def test_both_sides_of_every_count_of_planes(peers, kinds, side):
    blocks = [chr(0xAC00 + kind) for kind in range(kinds)]
    # Every kind occurs, in order, and then those whose codes differ in just one plane meet.
    close = [blocks[-1], blocks[0], blocks[kinds // 2], blocks[kinds // 2 - 1]]
    cells = blocks + random.Random(kinds).choices(close, k=side * side - kinds)
    assert agreed(peers, ["".join(cells[r * side :][:side]) for r in range(side)]) > 0


@pytest.mark.parametrize("letters", [ascii_uppercase, ascii_letters, "ABCDEFGHIJKL", "0123456789"])
def test_boards_that_seldom_hold_a_square(peers, letters):
    for seed in range(60):
        rows = list(fb.cases.random(30, 30, letters, seed=seed))
        agreed(peers, rows)
        top, left = seed % 29, seed * 7 % 29
        for row in (top, top + 1):
            rows[row] = rows[row][:left] + letters[-1] * 2 + rows[row][left + 2 :]
        assert agreed(peers, rows) >= 4


@pytest.mark.parametrize(
    ("m", "n"), [(4, 4), (8, 8), (7, 9), (30, 30), (32, 32), (34, 6), (131, 5)]
)
def test_cascades(peers, m, n):
    assert agreed(peers, fb.cases.cascade(m, n)) >= (m - 1) * (n - 1) - 4


def test_large_boards(backend):
    assert backend.solution(1000, 1000, list(fb.cases.cascade(1000, 1000))) == 4 * 249_999
    assert backend.solution(100_000, 2, ["AA"] * 100_000) == 200_000
    assert backend.solution(2, 100_000, ["A" * 100_000] * 2) == 200_000
    rows = list(fb.cases.random(200, 150, seed=1))
    assert backend.solution(200, 150, rows) == fb.reference.rotate_filter(200, 150, rows)
