"""From what a class handed in to its mark sheet and its reports."""

import csv
import json
import os
import re
import signal
import subprocess
import unicodedata
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest

import friends4block as fb
from support.classes import hand_in, save, zipped
from support.languages import JS, notebook
from support.process import COMMAND, command, unix_only
from support.wrong import RIGHT, changed

WRONG = changed('"."', '"X"')
ONE = [fb.Case(fb.Board(["XX", "XX"]), 4)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "here"


def found(*names):
    """The students and files of the rows, with `!` if there is nothing to run, and what is skipped."""
    rows, skipped, in_doubt = hand_in(*names)
    assert not in_doubt
    marks = ["" if callable(row.read) else "!" for row in rows]
    students = [f"{row.student}{mark}" for row, mark in zip(rows, marks, strict=True)]
    return " ".join(students), " ".join(Path(name).name for name in skipped)


LAYOUTS = {
    "kim/a.py lee/src/B.java lee/notes.hwp park/x.pdf": ("kim lee park!", "notes.hwp x.pdf"),
    "hw/1/s10/a.py hw/1/s2/a.py hw/1/s2/b.js README.txt": ("s2 s2 s10", "README.txt"),
    "kim.py lee.Java.txt park.hwp kim.pdf README.txt m.csv": (
        "kim lee park!",
        "README.txt kim.pdf m.csv park.hwp",
    ),
    "hw/kim.py hw/lee.py hw/kim_notes.hwp task/a.pdf": ("kim lee", "kim_notes.hwp a.pdf"),
    "kim/a.py kim/test_a.py kim/helper.py lee/a.hwp": ("kim lee!", "helper.py test_a.py a.hwp"),
    "kim/a.py lee/a.hwp": ("kim lee!", "a.hwp"),
    "task/a.pdf in/kim/a.py in/lee/a.py": ("kim lee", "a.pdf"),
    "kim.py lee/a.py lee/helper.py": ("kim lee", "helper.py"),
    "kim/a.py kim/coding_test.py kim/Main.java lee/a.py": ("kim kim lee", "Main.java"),
    "kim/a.py lee/.DS_Store park/venv/a.py": ("kim lee! park!", ""),
    "kim.py lee.md README.md": ("kim lee!", "README.md lee.md"),
    "hw/kim.py notes.pdf": ("kim", "notes.pdf"),
    "a.py __MACOSX/._a.py .ipynb_checkpoints/a.ipynb .DS_Store __pycache__/a.py": ("a", ""),
}


CONTENTS = {
    "b.js": JS,
    "helper.py": "",
    "test_a.py": "from a import solution",
    "Main.java": "class Main { int k = new Solution().solution(1, 1, null); }",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("packed", [False, True])
def test_whose_each_file_is(layout, packed):
    files = {name: CONTENTS.get(Path(name).name, RIGHT) for name in layout.split()}
    save({"class.zip": zipped(files)} if packed else {f"class/{k}": v for k, v in files.items()})
    assert found("class.zip" if packed else "class") == LAYOUTS[layout]


def test_a_zip_for_each_student():
    own = zipped({"project/a.py": RIGHT})
    inner = {
        "kim.zip": own,
        "lee/work.ZIP": own,
        "park.zip": b"PK broken",
        "yun/": "",
        "seo.egg": "",
        "yu.zip": zipped({}),
    }
    save({"class.zip": zipped(inner), "kim.zip": own, "lee.zip": own, "bad.zip": "?"})
    assert found("class.zip") == ("kim lee park! seo! yu! yun!", "seo.egg")
    rows = fb.grade(["lee.zip", "bad.zip", "kim.zip"], cases=ONE)
    assert [row[:2] for row in rows] == [
        ("lee.zip/project/a.py", "passed"),
        ("bad.zip", "error"),
        ("kim.zip/project/a.py", "passed"),
    ]


@pytest.mark.parametrize(("encoding", "form"), [(None, "NFC"), ("cp949", "NFC"), ("utf-8", "NFD")])
def test_korean_names_as_windows_and_macos_zip_them(encoding, form):
    names = (unicodedata.normalize(form, name) for name in ["hw/홍창호/a.py", "hw\\똠방/풀이.py"])
    save({"class.zip": zipped(dict.fromkeys(names, RIGHT), encoding)})
    assert found("class.zip") == ("똠방 홍창호", "")


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_nothing_is_unpacked_outside_or_over_another_entry(folder):
    names = ["../../up.py", f"{folder}/root.py", "a.py", "a.py/b.py", "C:/c.py", "n" * 300 + ".py"]
    save({"class.zip": zipped([("a.py", WRONG), *((name, RIGHT) for name in names)])})
    verdicts = [row.verdict for row in fb.grade("class.zip", cases=ONE)]
    assert sorted(verdicts) == ["passed"] * 6 + ["wrong"]
    assert [path.name for path in folder.parent.rglob("*")] == ["here", "class.zip"]


def test_a_damaged_member_costs_only_its_own_row():
    data = bytearray(zipped({"a.py": RIGHT, "b.py": RIGHT}))
    data[50] ^= 0xFF
    save({"class.zip": data})
    broken, whole = fb.grade("class.zip", cases=ONE)
    assert ("cannot be unpacked" in broken.message, whole.verdict) == (True, "passed")


def test_limits_and_unusable_hand_ins_are_refused_before_anything_runs():
    half = zipped({f"{k}.py": "" for k in range(5000)})
    with zipfile.ZipFile("large.zip", "w") as archive:
        archive.writestr("a.py", "")
        archive.getinfo("a.py").file_size = (1 << 30) + 1
    save({"many.zip": zipped({"a.zip": half, "b.zip": half}), "bad.zip": "?", "none/a.hwp": ""})
    save({"a.py": "open('ran', 'w')"})
    for words, cause in [
        (["a.py", "many.zip"], "limit of 10,000"),
        (["large.zip"], "limit of 1 GiB"),
        (["bad.zip"], "bad.zip cannot be unpacked"),
        (["none"], "none has no .py"),
        (["a.py", "--csv", "nowhere/marks.csv"], "No such file"),
        (["--csv", "a.py", "a.py"], "not a name for a sheet"),
        (["a.py", "--reports", "a.py"], "a.py"),
    ]:
        status, text, message = command("grade", *words)
        assert (status, text, cause in message) == (2, "", True), message
    assert not Path("ran").exists()


def test_litter_does_not_count_towards_the_limit_and_depth_has_its_own():
    deep = zipped({"a.py": RIGHT})
    for _ in range(3):
        deep = zipped({"inner.zip": deep})
    litter = {f"kim/venv/{k}.py": "" for k in range(10_001)}
    save({"class.zip": zipped({"kim/a.py": RIGHT, "lee.zip": deep, **litter})})
    kim, lee = fb.grade("class.zip", cases=ONE)
    assert (kim.verdict, "limit of four zips" in lee.message) == ("passed", True)


def test_a_student_whose_code_is_in_an_ignored_folder_is_told_so():
    save({"class/kim/venv/a.py": RIGHT, "class/lee/a.py": RIGHT})
    assert "such as venv are not searched" in fb.grade("class", cases=ONE)[0].message


def test_a_class_writes_nothing_among_the_teachers_files():
    writes = "open('notes.txt', 'w').close()\n"
    save({"class/kim/a.py": writes + WRONG, "notes.txt": "mine"})
    assert command("grade", "class", "--reports", "out", "--no-fix")[0] == 1
    assert Path("notes.txt").read_text() == "mine"
    save({"a.py": "def solution(m, n, board): return len(open('notes.txt').read())\n" + writes})
    assert fb.grade("a.py", cases=ONE)[0].message == "case 1: expected 4, got 0"
    assert Path("notes.txt").read_text() == "mine"


def test_a_grade_gives_advice_that_a_teacher_can_follow():
    files = {"a.py": "def solution(:", "b.rb": "", "c.lua": "end)", "d.js": "", "e.js": ""}
    save(files)
    _, text, message = command("grade", *files, env={"PATH": ""})
    assert ("--command" in text, text.count("must end in .java")) == (False, 1)
    assert "2 files got no marks because node was not found" in message


def test_a_reader_that_leaves_early_does_not_cut_the_sheet_short():
    save(dict.fromkeys(["a.py", "b.py", "c.py"], RIGHT))
    words = [*COMMAND, "grade", ".", "--csv", "marks.csv"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (process.returncode, len(sheet())) == (0, 3)


def sheet(name="marks.csv"):
    assert Path(name).read_bytes().startswith(b"\xef\xbb\xbfstudent,file,verdict,passed,total,")
    with open(name, encoding="utf-8-sig", newline="") as file:
        return [*csv.DictReader(file)]


def test_a_zip_becomes_a_sheet_and_reports(folder):
    raises = "def solution(m, n, board): raise ValueError('<script>secret</script>')"
    files = {
        "가람/a.ipynb": notebook(RIGHT),
        "=1+1/a.py": WRONG,
        "<b>&#/a.py": raises,
        "index/a.py": WRONG.replace("X", "Y"),
        "나래/풀이.hwp": f"open({str(folder / 'ran')!r}, 'w')",
    }
    save({"class.zip": zipped(files)})
    words = "--csv", "marks.csv", "--reports", "out", "--workers", 2, "--json", "--no-fix"
    status, text, message = command("grade", "class.zip", *words)
    assert (status, message.count("풀이.hwp"), Path("ran").exists()) == (1, 1, False)
    rows, objects = sheet(), [*map(json.loads, text.splitlines())]
    assert [(row["student"], row["verdict"]) for row in rows] == [
        ("<b>&#", "exception"),
        ("'=1+1", "wrong"),
        ("index", "wrong"),
        ("가람", "passed"),
        ("나래", "error"),
    ]
    for row, same in zip(rows, objects, strict=True):
        assert [row[f"case {k}"] for k in range(1, 61)] == same["cases"]
        assert same["cases"].count("passed") == int(row["passed"])
    index = Path("out/index.html").read_text("utf-8")
    links = [unquote(link) for link in {*re.findall('href="(.*?)"', index)}]
    assert sorted([*links, "index.html"]) == sorted(os.listdir("out"))
    assert re.search(
        "<b>1 solution</b> · it fails only on boards on which .* X.*<br>\\s*<a [^>]*>=1", index
    )
    pages = [Path("out", link).read_text("utf-8") for link in links]
    assert sorted("secret" in page for page in pages) == [False, False, False, True]
    assert not any(re.search("<script>secret|<b>&#|가람|With this change", page) for page in pages)
    assert not re.search("<script|<b>&", index)


@pytest.mark.wide
def test_a_report_has_the_fix_or_the_teachers_own_case():
    odd = RIGHT.replace("total = 0", "total = int(board == ['QRS', 'TUV'])")
    save({"a.py": WRONG, "b.py": odd, "t/1.in": "2 2\nXX\nXX", "t/2.in": "2 3\nQRS\nTUV"})
    save({"t/1.out": "4", "t/2.out": "0"})
    for _ in range(2):  # the second time, its own output lies in the folder
        text = command(
            "grade", ".", "--tests", "t", "--reports", "out", "--csv", "marks.csv", "--workers", 2
        )[1]
        assert [line.split()[0] for line in text.splitlines()] == [
            "file",
            f".{os.sep}a.py",
            f".{os.sep}b.py",
        ]
    assert "With this change" in Path("out/a.py.html").read_text("utf-8")
    assert "2.in: expected 0, got 1" in Path("out/b.py.html").read_text("utf-8")


@unix_only
@pytest.mark.parametrize(("number", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_an_interrupted_grade_keeps_its_rows(number, status, folder):
    waits = f"import time\ndef solution(m, n, board): open('{folder}/%s', 'w'); time.sleep(99)"
    save(
        {"a.py": RIGHT, "b.py": waits % "b", "c.py": WRONG, "d.py": waits % "d", "marks.csv": "old"}
    )
    words = [*COMMAND, "grade", ".", "--csv", "marks.csv", "--workers", "2", "--timeout", "99"]
    with subprocess.Popen(
        words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        assert "a.py" in process.stdout.readline() + process.stdout.readline()
        while not Path("d").exists():
            assert process.poll() is None
        assert Path("marks.csv").read_text() == "old"
        process.send_signal(getattr(signal, number))
        text, message = process.communicate(timeout=60)
    assert (process.returncode, "c.py" in text, "2 of 4 rows missing" in message) == (
        status,
        True,
        True,
    )
    assert Path("marks.csv").read_text() == "old"
    assert "marks.part1.csv" in message
    assert [row["student"] for row in sheet("marks.part1.csv")] == ["a", "c"]
