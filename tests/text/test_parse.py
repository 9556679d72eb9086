"""`parse` and `load` read what people write, or say what is wrong."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import friends4block as fb
from support.boards import FIRST, SECOND, UNICODE, boards
from support.forms import FORMS
from support.process import linux_only, python

ROWS = "\n".join(FIRST)
BLOCKS = st.sampled_from("ABCXZabz가나똠")


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("load") / "board.txt"

    def load(data):
        path.write_bytes(data)
        return fb.load(path)

    return load


def rows_in(text):
    return [list(case.board.rows) for case in fb.parse(text)]


@pytest.mark.filterwarnings("ignore:.*could be a header", "ignore:.*is an empty row")
@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=20)
@given(
    written=st.lists(boards(BLOCKS, largest=5), min_size=1, max_size=3),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    margin=st.sampled_from(["", " ", "\t", "\u3000"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"]),
)
def test_any_board_in_any_form_reads_back(load, form, written, ending, margin, encoding):
    texts, answers = zip(*(FORMS[form](rows, 4 * k) for k, rows in enumerate(written)), strict=True)
    text = ending.join(margin + line + margin for line in "\n\n".join(texts).split("\n"))
    expected = [
        fb.Case(fb.Board(rows), answer) for rows, answer in zip(written, answers, strict=True)
    ]
    assert (
        fb.parse(text) == fb.parse(text.encode(encoding)) == load(text.encode(encoding)) == expected
    )


def test_all_the_forms_may_share_a_text():
    texts, answers = zip(*(write(SECOND, 15) for write in FORMS.values()), strict=True)
    apart = "\n\n2 2\nAB\nAB\n\n"
    assert fb.parse(apart.join(texts))[::2] == [(fb.Board(SECOND), answer) for answer in answers]


@given(boards(UNICODE | st.sampled_from("#,[]\"'\\/=1"), largest=5))
def test_a_size_or_quotes_let_any_character_be_a_block(rows):
    board = fb.play(rows).final
    for text in repr(board), json.dumps(board.rows), "{} {}\n{}".format(*board.shape, board):
        assert fb.parse(text) == [(board, None)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\xa0CCBDE\xa0\n\u200b\n", [["CCBDE"]]),
        ("A\xa0B\u2028A B", [["AB", "AB"]]),
        ('# a 2" board\u2028AA\u2028AB', [["AA", "AB"]]),
        ("..A\n.AA", [["..A", ".AA"]]),
        ("<&\n&<", [["<&", "&<"]]),
        ("A B ## 1\nA B #2", [["AB", "AB"]]),
        ('[\n"AA",# top\n"AB"]', [["AA", "AB"]]),
        ('String[] b\n= new String[]\n{"AA", "AB"};', [["AA", "AB"]]),
        ('cout << solution(2, 2, {"AA", "AB"}) << endl;', [["AA", "AB"]]),
        ('{"tags": ["easy", "demo"], "tests": [], "x": [{"board": ["AA"]}]}', [["AA"]]),
        ("2 3\nabc\nAAA", [["abc", "AAA"]]),
        ("112\n112", [["112", "112"]]),
        ("1 1 2\n1 1 2", [["112", "112"]]),
        ("10,10,3\n10,10,3", [["KKD", "KKD"]]),
        ("[[0, 0], [1, 1]]", [["AA", "BB"]]),
        ("2,2,,\nA,B,,\nA,B,,\n,,,", [["AB", "AB"]]),
        ("   0  1  2\n0  A  B  B\n1  C  D  D", [["ABB", "CDD"]]),
        ("\tA\tB\n1\tC\tD\n2\tE\tF", [["CD", "EF"]]),
        ("2 3\n0,1,2\nA,A,A", [["012", "AAA"]]),
        ("2 2\n#1\nAA\nAA", [["AA", "AA"]]),
        ("2 2\n#1\n#2\n# note\n\nAA\nAA", [["AA", "AA"]]),
        ("2 2\n##\n##\n# note\n", [["##", "##"]]),
        ("2 2\n,[\n,[\n// a\n# b\n2 2\n##\n##\n```\n\n", [[",[", ",["], ["##", "##"]]),
        ('[["A", "B"], ["A", "B", " "]]', [["AB", "AB"]]),
        ("1 2\nAA\n1 2\nBB", [["AA"], ["BB"]]),
        ("# one\nAA\nAA\n# two\nBBB\nBBB", [["AA", "AA"], ["BBB", "BBB"]]),
        ('[["AA", "AA"], ["BBB", "BBB"]]', [["AA", "AA"], ["BBB", "BBB"]]),
        ("a = ['AA', 'AA']\nb = ['B']\nsolution(2, 2, a)", [["AA", "AA"], ["B"]]),
        ("['A', 'B']", [["A", "B"]]),
        ("[]", [[]]),
        ("2 0", [["", ""]]),
    ],
)
def test_texts_that_settle_their_reading(text, expected):
    assert rows_in(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "^no board found"),
        ("# nothing\n\n", "^no board found"),
        ("CCBDE\nAAADE\nAAAB\nCCBBF", "^line 3 is one cell short"),
        ("AAA\nAAAAA\nAAA", "^line 2 is 2 cells too long"),
        ("Test\n" + ROWS, "^line 1 is one cell short.*title"),
        ("Example 1\n" + ROWS, "^line 1: 'Example'.*title"),
        ("Input:\n" + "\n".join(SECOND), "^line 1: unexpected"),
        ("Title\n\n" + ROWS, "^line 1: 'Title' stands alone"),
        (ROWS + "\n\n14", "^line 6: '14' stands alone"),
        ("\n\n".join(FIRST), "^line 1: .*double-spaced"),
        ("AA/AA", "^line 1: 'AA/AA' stands alone"),
        ("8 5\n" + ROWS, "^line 1: 8 rows announced, 4 found$"),
        ("3 5\n" + ROWS, "^line 1: 3 rows announced, 4 found; line 5 is"),
        ("1 2\nAA\n# note\nAA", "^line 1: 1 row announced, 2 found; line 4 is"),
        ("4 6\n" + ROWS, "^line 1: 6 columns announced, 5 found$"),
        ("5 4\n" + ROWS, "^line 1: 5 rows.*swapped"),
        ("2 2\nAA\nAA\n2 2", "^line 4: 2 rows announced, 0 found"),
        ("2 2\n1 1\n1 1", "^line 1: this could be a size"),
        ("0 0\n0 0", "^line 1: this could be a size"),
        ("-2 2\nAA\nAA", "^line 1: m is -2"),
        ("9" * 30 + " 2\nAA", "^line 1: m is out of range"),
        ("#A\nAA\nAA", "^line 1: this could be a comment or a row"),
        ("AA\nAA\n# next one\nBB\nBB", "^line 3: this comment could stand inside"),
        ("0,1,2\nA,A,B\nA,A,B", "^line 1: .*a header"),
        ("0,A,A\n1,A,A", "^line 1: .*an index"),
        ("X,A,B\n1,A,A\n2,A,A", "^line 1: .*an index"),
        ("A,,B\nA,A,B", "^line 1: cell 2 is blank"),
        ("| A | A |\n|---|---|\n| A | A |", "^line 2: a table's header"),
        ("AA\nA@", "^line 2, cell 2 is '@'"),
        ("AA\n.A", "^line 1, cell 1 is a block that floats"),
        ("AA\nA\x1b", r"^line 2, cell 2 is a control character \(U\+001B\)"),
        ("AA\nAA\n\0", "^line 3 holds a NUL"),
        ("\n['AA', 'A']", "^line 2, row 2 is one cell short"),
        ("[\n'AA',\n'A-']", "^line 3, cell 2 is '-'"),
        ("[['A', 'B'], ['A', 'BC']]", "^line 1, row 2, cell 2 is 'BC'"),
        ("['A', 'B']\n['A', 'B']", "^line 1: this list could be a row"),
        ("[['AA'], ['AA']]", "^line 1: each inner list"),
        ("['AA',\n'AA'", r"^line 1: '\[' is never closed"),
        ("['AA', 'AA]", "^line 1: .* is not closed"),
        ("['AA', 'AA')", r"^line 1: unexpected '\)'"),
        ("['AA', 'AA' 'AA']", "^line 1: .*a comma"),
        ("['AA', 'A\\q']", "^line 1: .*no escape"),
        ("['AAAA', null]", "^line 1: 'null' has no quotes"),
        ("[[1.0, 1.0], [1.0, 1.0]]", "^line 1: '1.0' is not a row"),
        ("answers = [14, 15]", "^line 1: this is a list of numbers"),
        ("{}", "^line 1: this record has no board"),
        ("solution(3, 2, ['AA', 'AA'])", "^line 1: 3 rows announced, 2 found"),
        ("m = 3\nboard = ['AA', 'AA']", "^line 2: 3 rows announced, 2 found"),
        ("m = 3", "^line 1: m is stated, but no one board"),
        ('{"board": ["AA"], "board": ["BB"]}', "^line 1: board is given twice"),
        ('{"board": "AA"}', "^line 1: the board is 'AA'; it must be a list"),
        ('{"board": ["AA"], "answer": 1.5}', "^line 1: answer must be a whole number"),
        ('{"board": ["AA"], "answer": -1}', "^line 1: answer is -1"),
        ('{"m": 2, "n": 2}', "^line 1: this record has no board"),
        ("m\tn\tboard\n2\t2\t[AA, AA]\t4", "^line 2: the header has 3 columns, but this row has 4"),
        ("board note answer\n[AA, AA] 4", "^line 2: the header has 3 columns, but this row has 2"),
        ("answer|id board\nAB| 7 |", "^line 1: this header mixes separators"),
        ("A A # 1\nA A # 2", "^line 1: this '#' could be a cell"),
        ("[입력]\n4 5\n" + ROWS, "^line 1: this could be a title"),
        *[
            (f"{title}\n{ROWS}", "^line 1: .* is unlike")
            for title in ("board", "Test1", "예제입력1")
        ],
        (f"{ROWS}\n*****\n{ROWS}", "^line 5: .* is unlike"),
        ("board.txt", "^line 1: 'board.txt' stands alone"),
        ('{"cases": []}', "^line 1: no board found"),
        ("results = []\nboard = ['AA']", "^line 1: 'results' is neither"),
        ("board = ['AA']\nsteps = [(0, 1), (1, 0)]", "^line 2: 'steps' is neither"),
        ("[" + "'A'," * 5_000_001, "^line 1: .*10,000,000 parts"),
        ("[" * 100_000, "^line 1: .*nest more than 32"),
        ("a=" * 100_000, "^line 1: .*nest more than 32"),
        ("A\n" * 100_002, "^line 1: .*100,000 rows"),
        ("A " * 300_000 + "\nA", "^line 1.*100,000 cells"),
        ("\n" * 1_000_005 + ROWS, "^line 1000002: no board in the last 1,000,000 lines"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(fb.BoardError, match=message) as caught:
        fb.parse(text)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    "text",
    [
        "['AA'] * 2",
        "2 * ['AA']",
        "['AA'*2, 'AA'*2]",
        "['AA'] + ['AA']",
        "['AB', 'AA'][::-1]",
        "['AA', 'AA'][0]",
        "['AA' for _ in range(2)]",
        "b = ['AA']\nb.append('AA')",
        "b = ['AA']\nb += ['AA']",
        "b = ['AA', 'BB']\nb[1] = ['A', 'A']",
        "solution(2, 2, ['AA'] * 2)",
        "b = ['AA', 'AA']\nassert len(b) == 2",
        "list(reversed(['AA', 'AB']))",
        "b = ['AA']\nb.extend(['AA'])",
        "solution(2, ['AA', 'AA'])",
        "__import__('os').getcwd()",
    ],
)
def test_what_only_running_it_could_settle_is_refused(text):
    with pytest.raises(fb.BoardError, match=r"^line \d"):
        fb.parse(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
def test_characters_and_endings_may_straddle_the_pieces_of_a_long_file(load, encoding):
    text = "2 2\r\nAA\r\nAA\r\n" * 6000 + "# 例題\r\n" + "2 3\r\n가가나\r\n가가나\r\n" * 6000
    assert [case.board.shape for case in load(text.encode(encoding))] == [(2, 2)] * 6000 + [
        (2, 3)
    ] * 6000


@pytest.mark.parametrize(
    "data",
    [
        b"AA\nAA\n\xff",
        "AA\nAA\néé".encode("latin-1"),
        b"AA\nAA\n\xa0\xa0A",
        "AA\nAA\nA".encode("utf-16")[:-1],
    ],
)
def test_other_encodings_are_refused(load, data):
    with pytest.raises(fb.BoardError, match=r"board.txt: line 3: .* not text; save it as UTF-8"):
        load(data)


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16-le", "utf-16-be"])
def test_an_encoding_that_cannot_be_known_is_refused_with_advice(load, encoding):
    with pytest.raises(fb.BoardError, match="save it as UTF-8"):
        load("AA\nAA\n".encode(encoding))


@pytest.mark.parametrize("letters", ["éé", "ñá", "üß", "\xa0\xa0", "ÀÁ"[::-1] + "Ê"])
@pytest.mark.parametrize("form", ["judge", "bare rows", "commas"])
def test_western_text_is_not_solved_as_hanja(load, letters, form):
    text, _ = FORMS[form]([letters * 2] * 4, 16)
    with pytest.raises(fb.BoardError, match="UTF-8"):
        load(text.encode("cp1252"))


@pytest.mark.parametrize(
    ("start", "words"),
    [(b"PAR1\x15\4", "Parquet file; read it with pandas"), (b"\x1f\x8b\x08", "gzip file; unpack")],
)
def test_a_file_of_another_kind_is_named(load, start, words):
    with pytest.raises(fb.BoardError, match=words):
        load(start + bytes(range(256)))


def test_letters_that_count_up_may_be_a_header():
    with pytest.raises(fb.BoardError, match="header"):
        fb.parse("A,B,C\nA,A,B\nA,A,B")
    assert len(fb.parse("3 3\nA,B,C\nA,A,B\nA,A,B")) == 1


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("| board | note | answer |\n|-|-|-|\n| @ | | 4 |\n| @ | it's (so) | |", [4, None]),
        ("board\tanswer\tms\n@\t\t3", [None]),
        ("test id\tboard\ttime limit\tanswer\tms\n7\t@\t1\t4\t3", [4]),
        (',m,n,board,answer\n0,2,2,"@",4\n1,2,2,"[""AA"", ""AA""]",5', [4, 5]),
        ("m,n,board,정답\n2,2,@,4\n2,2,@", [4, None]),
        ("a = @\nb = @\nexpected = 4\nassert solution(2, 2, a) == expected", [4, None]),
        ("board1 = @\nboard2 = @\nanswer1 = 4", [4, None]),
        ("board1 = @\nboard2 = @\nanswer1, answer2 = 4, 5", [4, 5]),
        ("board = @\nprint(solution(2, 2, board))\nexpected_result = 4\nboard = @", [None, 4]),
        ("result = solution(2, 2, @)\nassert result == 4", [4]),
        ("Arguments.of(2, 2, @, 4),", [4]),
        ('{"input": {"board": @}, "output": 4}', [4]),
    ],
)
def test_each_answer_stays_with_its_board(text, answers):
    cases = fb.parse(text.replace("@", "['AA', 'AA']"))
    assert cases == [(fb.Board(["AA", "AA"]), answer) for answer in answers]


def read_or_refused(read, written):
    try:
        cases = read(written)
    except fb.BoardError as error:
        assert str(error).isprintable()
    else:
        assert cases
        assert all(fb.Board(case.board.rows) == case.board for case in cases)


@given(st.binary())
def test_any_bytes_give_cases_or_a_board_error(load, data):
    read_or_refused(load, data)


@settings(max_examples=1000)
@given(
    st.lists(
        st.sampled_from(
            [*"[]{}(),;:=|#\n \t\"'\\.A12", "AA", "==", "board", "m", "assert", "2 2\n"]
        )
    )
)
def test_any_jumble_of_syntax_gives_cases_or_a_board_error(parts):
    read_or_refused(fb.parse, "".join(parts))


def test_wrong_arguments(tmp_path):
    with pytest.raises(TypeError, match="load"):
        fb.parse(None)
    with pytest.raises(TypeError):
        fb.load(0)
    with pytest.raises(FileNotFoundError):
        fb.load(tmp_path / "missing")


def test_a_case_pickles():
    case = fb.Case(fb.Board(["AA"]), 0)
    first_format = b"cfriends4block\nCase\n(cfriends4block\nBoard\n((VAA\nttRI0\ntR."
    assert pickle.loads(pickle.dumps(case)) == pickle.loads(first_format) == case
    assert b"friends4block._" not in pickle.dumps(case)


@linux_only
@pytest.mark.wide
def test_input_past_the_limits_is_refused_under_a_memory_cap(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**32 + 1)
    script = """
        from friends4block._text import read
        from itertools import chain, repeat
        from support.limits import leave_room
        leave_room(900_000_000)
        endless = lambda start, text: lambda: next(read(chain([start], repeat(text * 100)), print))
        loading = lambda path: lambda: fb.load(path)
        texts = [("", "A" * 99), ("", "AA\\n"), ("99999 99999\\n", "A" * 99999 + "\\n")]
        texts += [("", "A" * 200_000 + "\\n"), ("[", '"AAAA",\\n'), ("[\\n", "['AB', 'AB'],\\n")]
        for work in loading(sys.argv[1]), loading("/dev/zero"), *(endless(*text) for text in texts):
            try:
                work()
            except fb.BoardError as error:
                print("limit" in str(error) or "binary" in str(error))
    """
    assert python(script, tmp_path / "huge").split() == ["True"] * 8
