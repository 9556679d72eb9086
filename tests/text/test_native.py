"""The native reader gives what the Python reader gives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import friends4block as fb
from support.boards import boards
from support.differential import cases_taken_natively
from support.forms import FORMS


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("chunk", [1100, 1999, 1 << 18])
def test_the_native_way_takes_every_case_but_the_last(ending, chunk):
    cases = [*fb.cases.suite()[::40], fb.Case(fb.Board([".#", "1#"]))] * 2
    text = "".join(
        "{} {}\n{}\n".format(*b.shape, b) + "\n" * (k % 2) for k, (b, _) in enumerate(cases)
    )
    assert (
        cases_taken_natively(text.rstrip().replace("\n", ending).encode(), chunk) == len(cases) - 1
    )


@settings(max_examples=600)
@given(
    st.lists(boards(st.sampled_from("AAB1#"), largest=3), min_size=2, max_size=6),
    st.sampled_from(["\n", "\r\n"]),
    st.lists(
        st.tuples(st.integers(0, 99), st.integers(0, 1), st.sampled_from(["", *"\n\r 0A.@가#"])),
        max_size=2,
    ),
    st.integers(8, 60),
)
def test_the_native_way_agrees_with_the_reader(written, ending, edits, chunk):
    text = "".join(FORMS["judge"](rows, 0)[0] + "\n" for rows in written).replace("\n", ending)
    for place, cut, new in edits:
        text = text[: place % len(text)] + new + text[place % len(text) + cut :]
    cases_taken_natively(text.encode(), chunk)


def test_a_whole_file_of_plain_cases_is_taken_to_its_end():
    assert cases_taken_natively(b"2 2\nAA\nAA\n1 2\nAB\n", 99) == 2


def test_ascii_with_utf16_after_it_is_not_taken_for_one_row():
    with pytest.raises(fb.BoardError, match="line 4 holds a NUL"):
        fb.parse(b"2 2\nAA\nAA\n" + ("A" * 40).encode("utf-16-be"))


def test_digits_with_no_line_ending_are_not_taken_for_the_start_of_a_size():
    assert cases_taken_natively(b"2 2\n11\n11\n11", 99) == 0


@pytest.mark.parametrize("piece", [12, 30, 999])
@pytest.mark.parametrize(
    "rest", [b"4 5\n\nCBDE\n\nm,n,board,answ#e\n", b"title\nid,board\n1,AA\n", b"x y\n[]\n"]
)
def test_whether_a_log_follows_does_not_depend_on_who_took_the_cases_above(rest, piece):
    assert cases_taken_natively(b"2 2\nAA\nAA\n1 2\r\nAB\r\n" + rest, piece) >= 1
