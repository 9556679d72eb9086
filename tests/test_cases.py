"""The boards that `cases` makes."""

import itertools

import pytest

import friends4block as fb


def test_a_seed_gives_one_board():
    assert fb.cases.random(2, 5, seed=1).rows == ("ACCAB", "BBCAA")
    assert fb.cases.random(9, 9) != fb.cases.random(9, 9)
    assert set(str(fb.cases.random(9, 9, "x가", seed=0))) == {*"x가\n"}


@pytest.mark.parametrize("letters", ["", "A.", "A B", "A@", "AB\n"])
def test_letters_must_be_blocks(letters):
    with pytest.raises(fb.BoardError, match=r"^letters "):
        fb.cases.random(1, 1, letters)


@pytest.mark.parametrize("make", [fb.cases.random, fb.cases.cascade])
def test_sizes(make):
    for m, n in itertools.product(range(1, 9), range(9)):
        assert make(m, n).shape == (m, n)
    for m, n in (-1, 2), (2, 100_001), (100_000, 100_000):
        with pytest.raises(fb.BoardError, match="limit"):
            make(m, n)


def test_cascades_of_even_sides_are_the_longest_there_can_be():
    for m, n in itertools.product([4, 6, 8, 24, 26, 30, 50], repeat=2):
        assert len(fb.play(fb.cases.cascade(m, n)).rounds) == m * n // 4 - 1


def test_cascades_of_any_size_remove_one_square_a_round():
    for m, n in itertools.product(range(4, 31), range(2, 31)):
        rounds = fb.play(fb.cases.cascade(m, n)).rounds
        assert {r.removed for r in rounds} == {4}
        assert len(rounds) >= (m // 2) * (n // 2) - 1
