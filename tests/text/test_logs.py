"""A judge's log: its records, and `solve --json`."""

import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import friends4block as fb
from friends4block._text import read_bytes
from friends4block._text.found import Found
from support.process import COMMAND, command

INPUTS = Path(__file__).with_name("inputs")


def regraded(text, *keys):
    data = text if isinstance(text, bytes) else text.encode()
    status, shown, message = command("solve", "--json", stdin=data)
    objects = [*map(json.loads, shown.splitlines())]
    return status, [tuple(one.get(key, "-") for key in keys) for one in objects], message


@pytest.mark.parametrize(
    ("name", "status", "answers", "words"),
    [
        ("bad-second-board-in-hangul.txt", 2, "", "line 2 holds a board too"),
        ("result-without-mark.txt", 0, "4 6", ""),
        ("bad-test-with-variables.txt", 2, "", "line 4: this is test code whose board is in a var"),
        ("title-in-a-sheet.csv", 0, "4", ""),
        ("bad-empty-last-cell.csv", 2, "", "line 1: the last cell is empty"),
        ("doubt-blank-line.csv", 0, "0 0", "line 3 is an empty row, which could be inside one"),
        ("log-expected-and-output.jsonl", 0, "4", ""),
        ("log-verdicts.jsonl", 0, "4 0", ""),
        ("log-input-output.jsonl", 0, "4", ""),
        ("board-in-one-cell.csv", 0, "4 6", ""),
    ],
)
def test_files_as_people_keep_them(name, status, answers, words):
    found, text, message = command("solve", INPUTS / name)
    assert (found, text.split(), bool(message)) == (status, answers.split(), bool(words))
    assert words in message


RECORDS = [
    ({"id": 7, "expected": 4, "output": 0}, (7, 4, 0)),
    ({"output": "3\n", "Expected": "4", "ID": "a\n<"}, ("a\n<", 4, 3)),
    ({"expected": None, "output": "crash"}, (None, None, "crash")),
    ({"output": 4, "result": "AC", "id": {"$oid": "f"}}, ({"$oid": "f"}, 4, None)),
    ({"result": None, "time": 0.5, "code": "\b"}, (None, None, None)),
    ({"result": 4.0, "id": 2}, (2, 4, None)),
    ({"answer": 4, "result": 0}, (None, 4, None)),
]
HOLDERS = [
    {"m": 2, "n": 2, "board": ["AA", "AA"]},
    {"board": [[0, 0], [0, 0]], "input": "ignored"},
    {"input": "2 2\r\nAA\r\nAA"},
    {"input": {"board": ["AA", "AA"]}},
    {"rows": ["AA", "AA"], "m": "2"},
]


@pytest.mark.parametrize("holder", HOLDERS, ids=str)
@pytest.mark.parametrize("indent", ["lines", None, 1])
def test_records_as_judges_keep_them(holder, indent):
    records = [holder | record for record, _ in RECORDS]
    text = (
        "\n".join(map(json.dumps, records))
        if indent == "lines"
        else json.dumps(records, indent=indent)
    )
    assert regraded(text, "id", "stated", "given")[:2] == (0, [parts for _, parts in RECORDS])
    assert fb.parse(text) == [(fb.Board(["AA", "AA"]), parts[1]) for _, parts in RECORDS]


def test_an_object_has_these_keys_and_the_status_follows_the_stated_answers(tmp_path):
    (tmp_path / "a.in").write_text("2 2\nAA\nAA\n\n1 1\nA\n1 2\nAB\n")
    (tmp_path / "b").write_text('{"board": ["AA", "AA"], "answer": 5}')
    status, text, message = command("solve", "--json", "a.in", "b", cwd=tmp_path)
    assert (status, message) == (
        1,
        "friends4block: 0 agree, 1 differ, 0 bad, 3 with no stated answer\n",
    )
    keys = "file", "line", "id", "answer", "stated", "given", "correct"
    rows = [("a.in", 1, None, 4), ("a.in", 5, None, 0), ("a.in", 7, None, 0), ("b", 1, None, 4, 5)]
    assert [*map(json.loads, text.splitlines())] == [
        dict(zip(keys, (*row, None, None, None), strict=False)) for row in rows
    ]
    status, text, _ = command("solve", "--json", "none", "b", cwd=tmp_path)
    assert (status, [*json.loads(text.splitlines()[0])], text.count("\n")) == (
        2,
        [*keys[:3], "error"],
        2,
    )


GOOD = b'{"id": 1, "board": ["AA", "AA"], "expected": 4}\n'
BAD = {
    b'{"id": 9, "board": ["AA", "A"]}': 9,
    b'{"id": 9, "board": ["AA",': 9,
    b'{"id": 9, "board": ["AA", "A': 9,
    b'{"board": null, "id": 9}': 9,
    b'{"id": 9, "input": "2 2\\nAA", "output": "4"}': 9,
    b'{"id": 9, "board": ["A\xff", "A\xff"]}': 9,
    b'{"id": 9, "board": ["AA", "AA"], "expected": "four"}': 9,
    b'{"id": 9}': 9,
    b"garbage": None,
    b"2 2": None,
    b"\0\0\0": None,
    b"{" + b'"a": [' * 9999: None,
}


@pytest.mark.parametrize("bad", BAD, ids=lambda bad: ascii(bad[:40]))
def test_a_bad_line_costs_only_itself(bad):
    text = b"".join([bad, b"\n", GOOD, b"\n", bad, b"\n", GOOD, GOOD, bad])
    status, found, message = regraded(text, "line", "id", "answer")
    lost, good = (BAD[bad], "-"), (1, 4)
    assert found == [(1, *lost), (2, *good), (4, *lost), (5, *good), (6, *good), (7, *lost)]
    assert (status, message) == (2, "friends4block: 3 agree, 0 differ, 3 bad\n")
    assert command("solve", stdin=text)[:2] == (2, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_bad_row_costs_only_itself(encoding):
    rows = [
        "id,board,expected,output,result,time (ms),code",
        '가,"AA\r\nAA",4,0,WA,1,"two\r\nlines"',
        'b,"AA\r\nA",4,4,AC,1,',
        'c,"AA',
        '007,"[""AA"", ""AA""]",,4,,1,',
        "e,AA,4",
        'f,"AB\r\nAB\r\n",1,x,,1,',
    ]
    assert regraded("\r\n".join(rows).encode(encoding), "line", "id", "answer", "stated", "given")[
        :2
    ] == (
        2,
        [
            (2, "가", 4, 4, 0),
            (5, "b", "-", "-", "-"),
            (7, "c", "-", "-", "-"),
            (8, "007", 4, None, 4),
            (9, "e", "-", "-", "-"),
            (10, "f", 0, 1, "x"),
        ],
    )
    assert fb.parse('input,output\n"2 2\nAA\nAA\n","4\n"') == [(fb.Board(["AA", "AA"]), 4)]


def test_objects_come_as_the_log_does():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "solve", "--json"], bufsize=0, **pipes) as process:
        for line, record in enumerate([GOOD, b'{"id": 2}\n', GOOD], 1):
            process.stdin.write(record)
            assert json.loads(process.stdout.readline())["line"] == line


def test_solve_many_takes_what_load_gives():
    cases = fb.load(INPUTS / "board-in-one-cell.csv")
    for given_as in list, iter:
        assert fb.solve_many(given_as([*cases, ["AB"], fb.Case(["AA", "AA"])]), workers=2) == [
            4,
            6,
            0,
            4,
        ]
    with pytest.raises(TypeError):
        fb.solve_many(cases[0])


def test_validate_names_each_bad_file(tmp_path):
    for name, text in {"a": b"2 2\nAA\nAA\n", "b": b"2 2\n", "c": b"x"}.items():
        (tmp_path / name).write_bytes(text)
    for words, status, named in [
        ("a a", 0, ""),
        ("b a c", 1, "bc"),
        ("b d a c", 2, "bdc"),
        ("--kattis b a", 43, "b"),
    ]:
        found, _, message = command("validate", *words.split(), cwd=tmp_path)
        assert (found, "".join(re.findall(r"(?m)^friends4block: (\w):", message))) == (
            status,
            named,
        )


B, CALL = '["AA", "AA"]', 'assert solution(2, 2, ["AA", "AA"]) == 4'
RECORD = f'{{"id": 1, "board": {B}, "expected": 4, "output": 0}}'


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("AA,\nA,A", [None]),
        ('board\tanswer\tnote\n[AA,AA]\t4\t"oops\n[AA,AA]\t5\tx\n[AA,AA]\t4\t6', [4, 5, 4]),
        (f"# log\n{RECORD},\n{RECORD} # last", [4, 4]),
        (f'{{"count": 1, "cases": [{RECORD}]}}', [4]),
        (f'{{"input": "001.in", "rows": {B}, "output": 4}}', [4]),
        (f'{{"board": {B}, "output": "", "result": "RE"}}', [None]),
        ('Log of May,,\nboard,answer,time [ms]\n"[AA,AA]",4 # first,1', [4]),
        (f"{CALL} // first example", [4]),
        (f'for d in ("row", "col"): d.replace("ab", "cd")\na.splice(0, 1, [0])\n{CALL}', [4]),
        (f"2 2\n{B}", [None]),
    ],
)
def test_a_text_reads_the_same_as_a_log_and_as_cases(text, answers):
    assert fb.parse(text) == [(fb.Board(["AA", "AA"]), answer) for answer in answers]
    assert regraded(text, "answer", "stated")[1] == [(4, answer) for answer in answers]


def test_a_later_header_counts_and_a_cut_character_spoils_nothing_else():
    rows = (
        "# " + "로그" * 50,
        "id,board,정답,output",
        '가,"[AA,AA]",5,4',
        "id,board,output,정답",
        '나,"[AA,AA]",5,4',
        "2 2",
        "AB",
        "AB",
        "",
    )
    data = "\n".join(rows).encode() + b"\n\xea\xb9\n"
    found = regraded(data, "id", "stated")[1]
    assert found[:3] == [("가", 5), ("나", 4), (None, None)]
    assert found[3][1] == "-"


def test_a_log_is_known_after_much_else_and_in_any_pieces():
    data = b"started ok\n" * 5 + GOOD + b"bye now\n" + GOOD
    records = read_bytes([data[start : start + 7] for start in range(0, len(data), 7)], print)
    assert [record.line for record in records if isinstance(record, Found)] == [6, 8]


@pytest.mark.parametrize("first", ["#", "Unnamed: 0", "No.", "time (ms)", '\ufeff"k"', "\ufeffid"])
def test_a_first_column_may_have_any_name_in_any_header(first):
    text = f'{first},board,expected,output\n1,"AA\nAA",4,0\n'
    text += f'{first},board,output,expected\n2,"AA\nAA",0,4\n'
    assert regraded(text, "line", "stated", "given")[:2] == (0, [(2, 4, 0), (5, 4, 0)])
    assert [case.answer for case in fb.parse(text)] == [4, 4]


@pytest.mark.parametrize(
    "column", ['board\n"AA\nAA"', "board\n\"['AA', 'AA']\"", 'input\n"2 2\nAA\nAA"']
)
def test_a_table_of_one_column(column):
    assert regraded(column, "line", "answer")[:2] == (0, [(2, 4)])
    assert fb.parse(column) == [(fb.Board(["AA", "AA"]), None)]


@pytest.mark.parametrize("its_id", ["a\u2028b", "a\x85b", "\u1100\u1161.py", "e\u0301\u2764\ufe0f"])
@pytest.mark.parametrize("rows", [["AA", "AA"], ["가가", "가가"]])
def test_an_id_and_the_lines_after_it_stay_as_they_are(its_id, rows):
    lines = 2 * (json.dumps({"id": its_id, "board": rows}, ensure_ascii=False) + "\n")
    assert regraded(lines, "line", "id")[:2] == (0, [(1, its_id), (2, its_id)])
    assert len(fb.parse(lines)) == 2
    table = "id,board\n" + 2 * f'{its_id},"{rows}"\n'
    assert regraded(table, "line", "id")[:2] == (0, [(2, its_id), (3, its_id)])


def test_an_id_that_is_not_text_gets_a_warning():
    assert "line 2: the id has bytes" in regraded(b'id,board\nJos\xe9,"[AA,AA]"\n')[2]


@pytest.mark.parametrize("cut", [b"{\n", b"[\n"])
def test_a_first_record_cut_to_its_bracket_costs_only_itself(cut):
    assert regraded(cut + 2 * GOOD, "line", "answer")[1] == [(1, "-"), (2, 4), (3, 4)]


def test_what_is_left_of_a_cut_cell_is_given_no_id():
    text = 'id,board,note\n1,"AA\nA\n2,"AA\nAA","cut\n3,"AA\nAA",ok\n'
    assert {its_id for (its_id,) in regraded(text, "id")[1]} == {"1", "2", "3", None}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,board\n2,", "this record has no board"),
        ('{"id": 9, "result": "CE"}', "this record has no board"),
        ("id,board,expected,output\n9,[AA,AA],4,4", "needs double quotes"),
        (f'{{"board": {B}, "output": "TLE"}}', "must be a whole number, not 'TLE'"),
        (f'[{RECORD}, {{"id": 2, "board": ["AA", "A"]}}]', "(record 2 of the list)"),
    ],
)
def test_a_bad_record_is_given_its_own_cause(text, cause):
    assert cause in regraded(text, "error")[1][-1][0]


def test_an_id_may_look_like_a_comment():
    ids = ["#1", "# 2", "//3", "4"]
    text = "id,board,expected\n" + "".join(f'{its_id},"[AA,AA]",4\n' for its_id in ids)
    assert regraded(text, "id")[:2] == (0, [(its_id,) for its_id in ids])


def test_correct_says_who_was_wrong_and_the_last_line_counts_them():
    outputs = [4, "4\n", None, 0, "Traceback", "", 3, 4.5, [4], False]
    log = [json.dumps({"board": ["AA", "AA"], "expected": 4, "output": one}) for one in outputs]
    status, found, message = regraded("\n".join(log), "correct")
    assert (status, found) == (0, [(True,), (True,), (None,), *[(False,)] * 7])
    assert message == "friends4block: 10 agree, 0 differ, 0 bad; 7 of 9 submissions wrong\n"
    assert regraded('{"board": ["AB", "AB"], "expected": 0, "output": false}', "correct")[1] == [
        (False,)
    ]


@pytest.mark.parametrize(
    "name", ["expected_output", "expected answer", "Expected-Output", "expectedOutput"]
)
def test_names_match_whatever_their_spaces_hyphens_or_case(name):
    table = f'Board,{name},OUTPUT\n"[AA,AA]",8,4\n'
    record = json.dumps({"input": "2 2\nAA\nAA\n", name: "8\n", "output": "4\n"})
    for log in table, record:
        assert regraded(log, "stated", "given", "correct")[:2] == (1, [(8, 4, True)])


def test_each_record_with_no_board_is_an_error():
    empty = ['{"id": 2}', '{"board": null}', "{}", "null", "[]", '{"board": []}', '{"board": ""}']
    found = regraded("\n".join([RECORD, *empty, RECORD]), "answer")[1]
    assert found == [(4,), *[("-",)] * 7, (4,)]
    assert regraded("id,board,expected\n", "error")[:2] == (2, [("no board found",)])


def test_an_id_is_printed_as_it_was_written():
    ids = ["2024.10", "12345678901234567890.0", "1e400", "-0.0", '"007"']
    log = "".join(f'{{"id": {its_id}, "board": {B}}}\n' for its_id in ids)
    _, shown, _ = command("solve", "--json", stdin=log.encode())
    assert re.findall('"id": (.*?),', shown) == ids


def test_source_code_gives_its_board_and_not_that_in_a_string():
    code = f"def solution(m, n, board):\n    return 0\n\nm = 2\nn = 2\nboard = {B}\n"
    code += "print(solution(m, n, board))\n'''\nprint(solution(2, 2, ['AB', 'AA']))\n'''\n"
    status, found, _ = regraded(code, "answer", "error")
    assert found == [(4, "-")] or (status == 2 and "code" in found[0][1])


def test_a_long_first_record_and_a_deep_cell_cost_only_themselves():
    long = json.dumps({"code": "x" * 300_000, "board": ["AA", "AA"]})
    assert regraded(f"{long}\nnonsense(\n{RECORD}", "answer")[1] == [(4,), ("-",), (4,)]
    table = f'id,board\n1,{"[" * 50_000}{"]" * 50_000}\n2,"[AA,AA]"\n'
    assert regraded(table, "id", "answer")[:2] == (2, [("1", "-"), ("2", 4)])


AWKWARD = [
    *'",;|\t\r\n\\#[]{}= \u2028\x85\ufeff가',
    "\r\n",
    '["AB", "AB"]',
    "2 2\nAB\nAB",
    "id,board",
]
AWKWARD += ['\n{"board": ["AB", "AB"]}\n', '\n9,"[AB,AB]",0\n', "x" * 140_000, "//"]
ODD = st.text() | st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)


@settings(max_examples=400)
@given(
    fields=st.lists(st.tuples(ODD, ODD), min_size=1, max_size=3),
    names=st.permutations(["id", "code", "board", "expected"]),
    cell=st.sampled_from([json.dumps, repr, "\n".join]),
    dialect=st.sampled_from(["json", "excel", "excel-tab", "unix"]),
    piece=st.sampled_from([5000, 1 << 18]),
)
def test_whatever_csv_or_json_writes_is_read_back(fields, names, cell, dialect, piece):
    rows = ["AAB", "AAC"]
    records = [
        {"id": its_id, "code": code, "board": cell(rows), "expected": 4} for its_id, code in fields
    ]
    out = io.StringIO(newline="")
    if dialect == "json":
        for record in records:
            print(json.dumps({name: record[name] for name in names}, ensure_ascii=False), file=out)
    else:
        # Before Python 3.11, `csv` cannot write a NUL.
        assume(sys.version_info >= (3, 11) or not any("\0" in a + b for a, b in fields))
        writer = csv.DictWriter(out, names, dialect=dialect)
        writer.writeheader()
        writer.writerows(records)
    data = out.getvalue().encode()
    pieces = [data[start : start + piece] for start in range(0, len(data), piece)]
    found = [(one.id or "", one.board, one.stated) for one in read_bytes(pieces, pytest.fail)]
    assert found == [(its_id, fb.Board(rows), 4) for its_id, _ in fields]


def test_a_broken_record_does_not_cost_the_case_that_it_touches():
    found = regraded('2 2\nAA\nAA\n{"id": 7, "board "n": 2}\n', "line", "answer")[1]
    assert found == [(1, 4), (4, "-")]


def test_a_doubled_return_is_one_line_ending():
    table = 'id,board\r\r\n1,"[AA,AA]"\r\r\n2,"AA\r\nAA"\r\r\n'
    assert regraded(table, "line", "answer")[:2] == (0, [(2, 4), (3, 4)])


def test_a_bad_line_does_not_cost_the_cases_above_it():
    text = f'2 2\nAA\nAA\n1 2\nAB\nno"board\n{RECORD}\n'
    with pytest.raises(fb.BoardError, match=r"^line 4"):
        fb.parse(text)
