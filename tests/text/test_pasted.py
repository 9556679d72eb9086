"""What learners paste: cases among other text, and texts that could be misread in silence."""

import json
import re
import unicodedata
from unittest import mock

import numpy as np
import pytest

import friends4block as fb
from friends4block._text import json_value
from friends4block._text.rows import paragraph
from support.entries import refused
from support.forms import FORMS
from support.process import command, python

ROWS = ["AAB", "AAC"]
BOARD, CALL = fb.Board(ROWS), 'solution(2, 3, ["AAB", "AAC"])'


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("test('a', () => {\n  expect(@).toBe(4);\n});", 4),
        ("expect(\n  @\n).toEqual(4)", 4),
        ("console.assert(@ === 4);", 4),
        ("assert.strictEqual(@, 4);", 4),
        ("void t() { assertThat(new Solution().@).isEqualTo(4); }", 4),
        ('Assert.AreEqual(4, s.Solution(2, 3, new[] {"AAB", "AAC"})); // C#\nint k = i++;', 4),
        ('System.out.println(new A().solution(2, 3, new String[] {"AAB", "AAC"})); }', None),
        ("def test_it():\n    assert 4 == @  # sure", 4),
        ("def solution(m, n, board):\n    return 0\n# solution(1, 1, ['A'])\nprint(@)", None),
        ("/* old:\nsolution(1, 1, ['A']) */\nint k = 1 + @;", None),
        ("expect(@).not.toBe(3)", None),
        ("if @ == 3: raise Error", None),
        ("assert 1 + @ == 5", None),
        *[(f"assert @ {rest}", None) for rest in ("!= 3", "== 2 * 2", "== four", "== 3 or x")],
        ("assert not @ == 3", None),
        ("def test_it():\n    k = 1 + 1\n    assert @ == 8 // 2", None),
        *[(f"{name}(@, 3)", None) for name in ("assertNotEqual", "assertGreaterEqual")],
        ("assertFalse(@ == 3)", None),
        (repr(fb.Case(BOARD)), None),
        (str(np.array([[*row] for row in ROWS])), None),
        (str(np.array(ROWS)), None),
        (str(np.array([[0, 0, 1], [0, 0, 2]])), None),
        ("m, n = 2, 3\n['A', 'A', 'B']\n['A', 'A', 'C']", None),
        ("2 3\n[0, 0, 1]\n[0, 0, 2]", None),
        ("sep=;\r\r\nA;A;B\r\r\nA;A;C\r\r\n", None),
        ('m,n,board,answer\n2,3,"[AAB, AAC]",4.0', 4),
    ],
)
def test_a_case_is_found_and_keeps_only_a_plain_answer(text, answer):
    assert fb.parse(text.replace("@", CALL)) == [(BOARD, answer)]


def test_a_call_on_a_variable_is_not_lost_in_silence():
    with pytest.warns(UserWarning, match="line 2 calls solution on a variable"):
        assert fb.parse(f"b = [[1] * 2] * 2\nprint(solution(2, 2, b))\nprint({CALL})") == [
            (BOARD, None)
        ]


def test_programmers_results():
    test = "테스트 {}\n입력값 〉\t{}\n기댓값 〉\t{}\n실행 결과 〉\t테스트를 통과하였습니다.\n출력 〉\t[1, 2]\n"
    text = test.format(1, '2, 3, ["AAB", "AAC"]', 4) + test.format(2, '1, 2, ["AB"]', 0)
    assert fb.parse(text + "테스트 결과 (~˘▾˘)~\n2개 중 2개 성공") == [
        (BOARD, 4),
        (fb.Board(["AB"]), 0),
    ]


@pytest.mark.parametrize("block", ["❤\ufe0f", unicodedata.normalize("NFD", "콘"), "e\u0301"])
def test_a_text_composes_its_blocks(block):
    rows = [block * 2] * 2
    for text in "\n".join(rows), json.dumps(rows), f"2 2\n{block} {block}\n{block},{block}":
        assert fb.solve_many([case.board for case in fb.parse(text)]) == [4]


@pytest.mark.parametrize("block", ["👍🏻", "1\ufe0f\u20e3", "🇰🇷", "👨\u200d👩", "x\u0301"])
def test_a_block_of_several_code_points_is_refused_everywhere(block):
    rows = [block * 2] * 2
    for board in rows, [[block] * 2] * 2, np.array(rows), ["AA", rows[0]]:
        assert "a block of several code points" in refused(board, 2, 2)[2]
    for text in "\n".join(rows), f"{block} {block}\n{block} {block}", "2 2\n" + "\n".join(rows):
        with pytest.raises(fb.BoardError, match=r"^line .* a block of several code points"):
            fb.parse(text)


def test_a_code_point_is_judged_alike_whatever_was_read_before():
    for code in range(0xAC00, 0xB000):
        assert fb.solution(2, 2, [chr(code) * 2] * 2) == 4
        for _ in range(2):
            with pytest.raises(fb.BoardError, match="several code points"):
                fb.play(["A" + chr(0x300 + code % 0x70)])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<table><tr><td>[AAB, AAC]</td></tr></table>", "this is HTML"),
        ("def solution(m, n, board):\n    return 0", "source code.*friends4block check"),
        (f"x = y + 1\nb = ['KK', 'KK']\nprint({CALL})", "^line 1"),
        (f"assert {CALL} == 4\n\n2 2\n11\n111", "^line 5"),
        (f"x = y + 1\n2 2\n11\n11\nprint({CALL})", "^line 1"),
        (f"x = y + 1\n\naa\naa\n\nprint({CALL})", "^line 1"),
        ('A,A,A\nA,A,""A', "a quote inside a row"),
        ("1 1\n1 1", "could be a size or a row of two numbers"),
        (f"Example\nAAB\nAAC\n\nprint({CALL})", "^line 1"),
        (f"x = y + 1\nprint({CALL.replace('AAC', 'AC')})", "^line 2, row 2 is one cell short"),
    ],
)
def test_a_refusal_names_the_real_cause(text, words):
    with pytest.raises(fb.BoardError, match=words):
        fb.parse(text)


@pytest.mark.parametrize("junk", ["solution((\n", " /*"])
def test_what_never_closes_is_not_read_again_and_again(junk):
    """In quadratic time, this would take hours."""
    script = f"""
        try:
            fb.parse("solution x y\\n" + {junk!r} * 80_000)
        except fb.BoardError as error:
            print(error)
    """
    assert re.match("line [12]: ", python(script))


def trouble(text):
    with pytest.raises((fb.BoardError, UserWarning)) as caught:
        fb.parse(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("반례1\nAAB\nAAC\n반례2\nAAB\nAAC", 1),
        ("AABAB\nAACAB\nCASE2\nAABAB\nAACAB", 3),
        ("AA\nAA\n10\nAB\nAB", 3),
    ],
)
def test_a_title_as_wide_as_the_rows_is_refused_and_the_advice_works(text, line):
    assert re.match(
        f"line {line}: .* could be a title.*'# ' before it and a blank line above", trouble(text)
    )
    mended = re.sub(r"(?m)^(.*\d)$", r"\n# \1", text)
    assert len(fb.parse(mended)) == 2
    rows = text.split()
    assert fb.parse(f"{len(rows)} {len(rows[0])}\n{text}") == [(fb.Board(rows), None)]


@pytest.mark.parametrize(
    "text",
    ["0,1,2\nA,A,B\nA,A,C", "A,B,C\nA,A,B\nA,A,C", "1,A,A,B\n2,A,A,C", "X,A,B,C\n1,A,A,B\n2,A,A,C"],
)
def test_a_size_settles_labels_either_way(text):
    assert "a line 'm n' above the board, which settles it" in trouble(text)
    assert fb.parse(f"2 3\n{text}") == [(BOARD, None)]
    rows = text.replace(",", "").split()
    assert fb.parse(f"{len(rows)} {len(rows[0])}\n{text}") == [(fb.Board(rows), None)]


TABLE = 'm,n,board,answer\n{}\n2,3,"[""AAB"", ""AAC""]",4'


@pytest.mark.parametrize(
    ("row", "cases"),
    [
        ('2,3,"[""AAB"", ""AAC""]"', [(BOARD, None)]),
        ('2,3,"[AAB, AAC]"', [(BOARD, None)]),
        ('2,3,"[""AAB"", ""AAC""]",4,,', [(BOARD, 4)]),
        ("2,3,[AAB, AAC],4", [(BOARD, 4)]),
    ],
)
def test_a_record_may_lack_its_answer_or_end_in_blank_cells(row, cases):
    assert fb.parse(TABLE.format(row)) == [*cases, (BOARD, 4)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,3,AAB AAC,4", "the board is 'AAB AAC'; it must be a list"),
        ('2,3,"AAB,AAC",4', "the board is 'AAB,AAC'; it must be a list"),
        ("2,3,,4", "this record has no board"),
        ('2,3,"[""AAB"", ""AAC""]",4,easy', "the header has 4 columns, but this row has 5"),
        ('2,3,"[""AAB"", ""AAC""",4', "'[' is never closed"),
    ],
)
def test_a_broken_record_is_named_and_not_the_sound_one_below_it(row, cause):
    assert trouble(TABLE.format(row)).startswith(f"line 2: {cause}")


@pytest.mark.parametrize("row", ["A,A,B,B", "'A','A','B','B'", "10,10,11,11", "A,A,,", "AABB"])
def test_a_grid_may_follow_a_table(row):
    grid = f"{row}\n{row}"
    assert fb.parse(f"m,n,board,answer\n2,3,[AAB, AAC],4\n{grid}") == [(BOARD, 4), *fb.parse(grid)]


def test_an_empty_row_keeps_its_reading_with_a_warning():
    text = "A,A,B\nC,B,C\n,,\nC,B,C\nA,A,B"
    with pytest.warns(UserWarning, match="line 3 is an empty row, which could be inside one board"):
        assert len(fb.parse(text)) == 2
    assert len(fb.parse("2 3\n" + text.replace(",,", "\n2 3"))) == 2
    assert len(fb.parse(f"4 3\n{text}")) == 1
    status, shown, message = command("solve", stdin=text.encode())
    assert (status, shown, message[:38]) == (0, "0\n0\n", "friends4block: standard input: line 3 ")


@pytest.mark.filterwarnings("ignore:.*is an empty row")
@pytest.mark.parametrize(
    "form",
    ["bare rows", "commas", "semicolons", "json", "json characters", "json lines", "json records"],
)
def test_the_standard_readers_take_their_forms_and_agree_with_the_general_one(form):
    text = "\n\n".join(
        FORMS[form](list(fb.cases.random(70, 5, "KMT", seed=k)), 4)[0] for k in range(3)
    )
    with mock.patch("friends4block._text.draft.Draft.finish", side_effect=AssertionError):
        quick = fb.parse(text)
    with (
        mock.patch.object(json_value, "sized_board", side_effect=fb.BoardError),
        mock.patch.object(paragraph, "sized_board", side_effect=fb.BoardError),
    ):
        assert fb.parse(text) == quick
