"""One person is one student, two people are never one, and everybody has a row."""

import itertools
import re
import struct
import zipfile
import zlib
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import friends4block as fb
from support.classes import hand_in, save, zipped
from support.downloads import CALLS, CLASSES, COUNT, RIGHT, WRONG
from support.process import command

ONE = [fb.Case(fb.Board(["AA", "AA"]), 4)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


def packed(files):
    if isinstance(files, str):
        files = {name: RIGHT if name.endswith(".py") else "" for name in files.split()}
    save({"class.zip": zipped(files)})


def students(files, pattern=None):
    """Those of the rows, with `!` where there is nothing to run."""
    packed(files)
    found = hand_in("class.zip", student=pattern and re.compile(pattern))
    assert not found.in_doubt
    return [row.student + ("" if callable(row.read) else "!") for row in found.submissions]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("moodle", "Student A_101|Student B_102|Student B_103"),
        ("one-student", "Student A_101"),
        ("canvas", "studenta_101|studenta_101|studentb_102|studentc_103|studentd_104!"),
        ("blackboard", "user01|user02"),
        ("late", "0012345|012345|0066666!|0077777|0088888"),
        ("numbered", "0012345_학생가|0012346_학생나|0012346_학생나|0012347_학생다!|0012348_학생라"),
        ("archives", "s1|s2!|s3!|s4!"),
        ("model", "s1|s2"),
    ],
)
def test_downloads_as_they_come(name, wanted):
    assert sorted(students(CLASSES[name])) == sorted(wanted.split("|"))


@pytest.mark.parametrize(
    ("paths", "wanted"),
    [
        ("1반/kim/a.py 1반/lee/a.py 2반/kim/a.py 2반/yu/a.hwp", "1반/kim lee 2반/kim yu!"),
        ("section_A/kim.py section_A/lee.py section_B/yu.hwp", "kim lee yu!"),
        (
            "월/0012345/a.py 월/0012346/a.py 화/0012347/a.py 화/0012348/a.py",
            "0012345 0012346 0012347 0012348",
        ),
        ("kim/a.py lee/a.py late/yu/a.py 모범답안/a.py", "kim yu lee"),
        ("kim.py lee.py model_answer.py 김철수_정답.py", "kim lee 김철수_정답"),
        ("kim/a.py lee/a.py yu.hwp README.txt 과제.pdf", "kim lee yu!"),
        ("kim/a.py lee.hwp", "kim lee!"),
        ("kim.py kim_v2.py kim_보고서.hwp 김수정.py 이수정.py", "kim kim 김수정 이수정"),
        (
            "2024-10001_김.py 2024-10002_이.py 2023-10001_박.hwp",
            "2024-10001_김 2024-10002_이 2023-10001_박!",
        ),
        ("code/ann.py code/bo.py reports/ann.pdf reports/cy.pdf", "ann bo cy!"),
        (
            "월/0012345/a.py 월/0012346/a.py 화/0012347/a.hwp 화/0012348/a.py",
            "0012345 0012346 0012347! 0012348",
        ),
        ("hw3-ann/src/solution.py hw3-ann/README.md hw3-ann/docs/report.pdf", "hw3-ann"),
        ("0012345.py 0012346.py 채점기준.hwp", "0012345 0012346"),
        (
            "ann101_question_5_9001_a.py ann101_question_6_9002_a.pdf bo102_question_5_9003_a.py",
            "ann_101 bo_102",
        ),
        (
            "0012345_김_20260301.py 0012345_김_20260302.py 0012346_이.py",
            "0012345_김_20260301 0012345_김_20260301 0012346_이",
        ),
        (
            "김_0012345_solution.py 김_0012345_main.py 이_0012346.py",
            "김_0012345 김_0012345 이_0012346",
        ),
        ("1-2.py 2-1.py 1-1.py", "1-1 1-2 2-1"),
        ("kim_20260301.py lee_20260301.py", "kim_20260301 lee_20260301"),
        ("0012345_김.py 0012346_김.py 0012345_보고서.pdf", "0012345_김 0012346_김"),
        ("0012345_학생가.py 학생가_보고서.hwp 0012346.py", "0012345_학생가 0012346"),
        ("hw_3_20240001_kim.py hw_3_20240002_lee.py", "hw_3_20240001_kim hw_3_20240002_lee"),
        ("kim/v1/a.py kim/v2/a.py lee/a.py", "kim kim lee"),
        ("101_9001_a.py LATE_102_9002_a.py _103_9003_a.py 104_text.html", "101 104! 102 103"),
        ("A_1_assignsubmission_file_a.py A_2_assignsubmission_file_/a.py", "A_1 A_2"),
        (
            "HW_3_kim_a_attempt_2026-03-01-10-00-00_a.py HW_3_lee_a_attempt_2026-03-01-10-00-00.txt",
            "kim_a lee_a!",
        ),
    ],
)
def test_other_layouts(paths, wanted):
    assert sorted(students(paths)) == sorted(wanted.split())


@pytest.mark.parametrize(
    "paths",
    [
        "mon/kim/a.py mon/lee/a.py tue/yu/a.py tue/seo/a.py",
        "mon/kim.py mon/lee.py tue/yu.py tue/seo.py",
        "kim.py kim(1).py lee.py",
        "kim/a.py lee/a.py late/kim/a.py",
        "kim.py lee.py kim_minsu.hwp",
        "정상제출/가람/a.py 정상제출/나래/a.py 지각제출/가람/a.py",
        "10234_kim.py 10234_lee.py 10235_yu.py",
    ],
)
def test_where_names_do_not_settle_it_nothing_is_graded(paths):
    packed(paths)
    status, text, message = command("grade", "class.zip", "--csv", "marks.csv")
    assert (status, text, Path("marks.csv").exists()) == (2, "", False)
    assert "--student REGEX" in message and f"class.zip/{paths.split()[0]}" in message


def test_a_pattern_settles_it():
    paths = "mon/kim/a.py mon/kim/b.pdf mon/lee/a.py tue/yu/a.hwp answer.py"
    assert students(paths, "(?:mon|tue)/([^/]+)") == ["kim", "lee", "yu!"]
    assert students("ann/a.py bo/a.py", "^([^/]+)/") == ["ann", "bo"]
    packed("20240001.py 20240002.py")
    for pattern, cause in (
        ("([0-9]{7})", "part of a number"),
        ("(", "not a regular"),
        ("a", "no group"),
        ("(zz)", "in no file"),
    ):
        status, _, message = command("grade", "class.zip", "--student", pattern)
        assert (status, cause in message) == (2, True)


@pytest.mark.parametrize(
    "names",
    [
        ("a_101_9004_main.py", "a_101_9005_helper-1.py", "a_101_9001_helper.py"),
        tuple(f"HW_a_attempt_2026-03-0{day}-10-00-00_{name}" for day, name in ["2m", "2h", "1h"]),
        ("0012345_main.py", "0012345_helper.py"),
    ],
)
def test_a_solution_finds_the_latest_helper_under_its_original_name(names):
    names = [re.sub("_m$", "_main.py", re.sub("_h$", "_helper.py", name)) for name in names]
    texts = ["from helper import count\n" + CALLS, COUNT, "def count(*_): return 0"]
    packed(dict(zip(names, texts, strict=False)))
    assert [row.verdict for row in fb.grade("class.zip", cases=ONE)] == ["passed"]


def test_an_entry_may_have_its_true_name_in_an_extra_field():
    with zipfile.ZipFile("class.zip", "w") as archive:
        for number, name in enumerate(["가람/a.py", "나래/a.py"]):
            info = zipfile.ZipInfo(f"??{number}/a.py")
            field = struct.pack("<BI", 1, zlib.crc32(info.filename.encode())) + name.encode()
            info.extra = struct.pack("<HH", 0x7075, len(field)) + field
            archive.writestr(info, RIGHT)
    assert [row.student for row in hand_in("class.zip").submissions] == ["가람", "나래"]


LAYOUTS = [
    lambda name, number, k, file: (
        f"{name}_{number}_assignsubmission_{['file', 'onlinetext'][k % 2]}/{file}"
    ),
    lambda name, number, k, file: f"{name}_{'LATE_' * (k % 2)}{number}_{number}{k}_{file}",
    lambda name, number, k, file: f"HW 3_s{number}_attempt_2026-03-0{k + 1}-10-00-00_{file}",
    lambda name, number, k, file: f"{number}_{name}{['', '(1)', '_최종'][k]}{Path(file).suffix}",
    lambda name, number, k, file: f"hw/{['', '지각/', ''][k]}{name} {number}/{file}",
    lambda name, number, k, file: f"{number % 2 + 1}분반/{number}/{file}",
]
FILES = st.lists(
    st.sampled_from(["solution.py", "a.py", "report.pdf", "과제.hwp", "a.rar"]),
    min_size=1,
    max_size=3,
    unique=True,
)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(LAYOUTS),
    st.lists(st.tuples(st.sampled_from(["kim", "lee", "김수정"]), FILES), min_size=2, max_size=5),
)
def test_three_things_always_hold(layout, people):
    owners = {}
    for number, (name, files) in enumerate(people, 7_012_340):
        owners |= {layout(name, number, k, file): number for k, file in enumerate(files)}
    if not any(path.endswith(".py") for path in owners):
        return
    packed({path: RIGHT if path.endswith(".py") else "" for path in owners})
    found = hand_in("class.zip")
    assert not found.in_doubt
    rows = [(owners[row.name.removeprefix("class.zip/")], row) for row in found.submissions]
    assert {person for person, _ in rows} == set(owners.values())
    for (person, row), (other, others_row) in itertools.combinations(rows, 2):
        assert (person == other) == (row.student == others_row.student)
        assert person != other or (callable(row.read) and callable(others_row.read))


def test_the_workbook_keeps_ids_as_text_and_runs_no_formula():
    names = ["00123", "3-15", "2024E01", "=1+1", "<r>x<r>"]
    packed({f"{name}/a.py": RIGHT for name in names} | {"00123/b.py": WRONG})
    save({"t/1.in": "4 2\nAA\nBB\nBB\nAA\n", "t/1.out": "8"})
    assert command("grade", "class.zip", "--tests", "t", "--xlsx", "marks.xlsx")[0] == 1
    solutions, by_student = openpyxl.load_workbook("marks.xlsx")
    assert (solutions.freeze_panes, solutions.max_row) == ("B2", 7)
    assert [cell.value for cell in solutions[1]][:4] == ["student", "file", "verdict", "passed"]
    assert {cell.data_type for row in solutions for cell in row} == {"s", "n"}
    rows = sorted(by_student.iter_rows(min_row=2, values_only=True))
    assert rows == sorted((name, 1, 1, 2 if name == "00123" else 1) for name in names)
    assert command("grade", "--xlsx", "class.zip", "class.zip")[0] == 2


def test_a_regrade_removes_our_outdated_page_and_nothing_else():
    def regrade():
        save({"t/1.in": "2 2\nAA\nAA\n", "t/1.out": "4"})
        return command("grade", "class.zip", "--tests", "t", "--reports", "out")[2]

    packed({"kim/a.py": "?", "lee/a.py": "?", "seo/a.py": "?", "yu/a.py": "?"})
    save({"out/index.html": "mine", "out/lee_a.py.html": "mine"})
    assert "index (2).html" in regrade()
    edited = Path("out/yu_a.py.html")
    edited.write_text(edited.read_text("utf-8").replace("</h2>", "</h2>See me."), "utf-8")
    packed({"kim/a.py": RIGHT, "lee/a.py": "?", "yu/a.py": RIGHT})
    regrade()
    left = ["index (2)", "index", "lee_a.py (2)", "lee_a.py", "seo_a.py", "yu_a.py"]
    assert sorted(path.stem for path in Path("out").iterdir()) == sorted(left)
    assert Path("out/index.html").read_text() == Path("out/lee_a.py.html").read_text() == "mine"
