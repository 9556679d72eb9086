"""No board is dropped, and no answer is misread, in silence."""

import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import friends4block as fb
from support.boards import boards
from support.forms import FORMS

B, CALL = '["AA", "AA"]', 'assert solution(2, 2, ["AA", "AA"]) == 4'


def count_of_boards(text):
    with warnings.catch_warnings(record=True) as doubts:
        warnings.simplefilter("always")
        try:
            return len(fb.parse(text)), len(doubts)
        except fb.BoardError:
            return "refused"


BESIDE = [
    'x = y + 1\nassert solution(2, 2, ["AA", "AA"]) == 4\n%s',
    '테스트 1\n입력값 〉 2, 2, ["AA", "AA"]\n기댓값 〉 4\n%s',
]
OTHERS = [
    *FORMS.values(),
    lambda rows, _: (f"입력값 2, 2, {rows}", 0),
    lambda rows, _: (f"check({rows})", 0),
]


@settings(max_examples=600)
@given(
    boards(st.sampled_from("KMT"), largest=3),
    st.sampled_from(BESIDE),
    st.sampled_from(OTHERS),
    st.sampled_from(["kmt", "가나다", "Kmя", "🍎🍋🍇"]),
)
def test_the_letters_of_a_board_never_change_how_many_a_text_holds(rows, beside, write, letters):
    renamed = [row.translate(str.maketrans("KMT", letters)) for row in rows]
    counts = [count_of_boards(beside % write(board, 4)[0]) for board in (rows, renamed)]
    assert counts[0] == counts[1] != (1, 0)


@pytest.mark.parametrize(
    "line", ["assert @ == 8 // 2", "assert @ == 8 // k", "@ == 8 // 2", "assertEqual(@, 8 // 2)"]
)
def test_a_division_is_no_stated_answer(line):
    call = 'solution(2, 2, ["AA", "AA"])'
    assert fb.parse(line.replace("@", call))[0].answer is None
    assert fb.parse(f"{call} == 4 // 1 round")[0].answer == 4


@pytest.mark.parametrize("head", ["Map,,\n", "반례 (1),,\n,,\n", '"a, b",,\n', "Values,0,1,2\n"])
def test_a_title_in_the_first_cell(head):
    body = "0,A,A,B\n1,A,A,C" if "0" in head else "A,A,B\nA,A,C"
    for separator in ",;\t":
        assert fb.parse((head + body).replace(",", separator)) == [(fb.Board(["AAB", "AAC"]), None)]


def test_a_split_sheet_gets_one_warning():
    assert count_of_boards("K,K,M\nM,K,K\n\n" * 5) == count_of_boards("K,K\nM,K\n\n" * 5) == (5, 1)
    assert count_of_boards("2,2\nK,K\nM,K\n\n" * 2 + "KK\nMK\n\n" * 2) == (4, 0)


@pytest.mark.parametrize("mark", ["# retry", "// slow"])
def test_a_record_may_start_like_a_comment_unless_with_a_size(mark):
    rows = f'{mark},"[AA,AA]",5\n"{mark}","[AA,AA]",4\n'
    assert count_of_boards(f"note,board,expected\n{rows}") == (2, 0)
    assert count_of_boards('m,board\n# 2,"[AA,AA]"\n2,"[AA,AA]"') == (1, 0)


@pytest.mark.parametrize(
    "other",
    [
        "b = [[1, 1], [1, 1]]",
        'b = ["AAB", "AA"]',
        'b = [list("AA"), list("AA")]',
        'b = ["AA"] * 2',
        'b = ["A A", "A A"]',
        "입력값 〉",
        "def solution(m, n, board): ...\nboard = [[1, 1], [1, 1]]",
    ],
)
def test_nothing_like_a_board_is_skipped_in_silence(other):
    assert count_of_boards(f"{CALL}\n{other}\n") in [(1, 1), (2, 0), "refused"]


@pytest.mark.parametrize(
    "line", ["assert 8 // 2 == @", "assertEqual(8 // 2, @)", "assert (@ == 8\n    // 2)"]
)
def test_a_division_before_a_call_or_on_the_next_line(line):
    text = CALL + "\n" + line.replace("@", f"solution(2, 2, {B})")
    assert [case.answer for case in fb.parse(text)] == [4, None]
