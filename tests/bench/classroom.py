"""A mixed class, from its zip to its marks and reports, as a whole process on two workers."""

import csv
import tempfile
from itertools import cycle
from pathlib import Path

from support.classes import zipped
from support.languages import CPP, JAVA, JS, notebook
from support.wrong import RIGHT, edited

from .measure import at_most, duration, figure, in_fresh_process, table


def _class(published):
    """40 files, each with whether it passes: 25 right, 13 wrong and 2 endless."""
    program = RIGHT.replace("solution", "count")
    program += "m, n, *rows = open(0).read().split()\nprint(count(int(m), int(n), rows))"
    right = [("a.py", published.read_text()), ("a.java", JAVA), ("a.cpp", CPP), ("a.js", JS)]
    right += [("a.ipynb", notebook("!ls", RIGHT)), ("a.py", program)]
    faulty = sorted(Path(__file__).with_name("faulty").glob("first/*[0-9].*"))
    wrong = [(path.name, path.read_text()) for path in faulty[:: len(faulty) // 13][:13]]
    endless = [("a.py", edited(RIGHT, "total = 0", "while m: pass"))]
    endless += [("a.java", edited(JAVA, "int total = 0;", "int total = 0; while (m > 0);"))]
    files = [(*file, True) for file, _ in zip(cycle(right), range(25))]
    files += [(*file, False) for file in wrong + endless]
    return [files[7 * k % 40] for k in range(40)]


def _graded(folder, files, *options):
    """Its seconds, and the peak memory of the grading process."""
    (folder / "class.zip").write_bytes(zipped({f"{k}/{f[0]}": f[1] for k, f in enumerate(files)}))
    words = ["", "grade", folder / "class.zip", "--csv", folder / "marks.csv", "--workers", 2]
    setup = f"""
        import contextlib, os, sys
        from friends4block._cli import main
        sys.argv[:] = {[*map(str, [*words, *options])]}
        def quietly():
            with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere):
                return main()
    """
    status, seconds, _, peak = in_fresh_process(setup, "quietly()")
    with (folder / "marks.csv").open(encoding="utf-8-sig") as sheet:
        passed = [row["verdict"] == "passed" for row in csv.DictReader(sheet)]
    assert (status, passed) == (1, [file[2] for file in files])
    return seconds, peak


def run(published):
    files = _class(published)
    with tempfile.TemporaryDirectory() as name:
        marked, memory = _graded(Path(name), files)
        reported, _ = _graded(Path(name), files, "--reports", Path(name, "out"))
        fixes = sum("With this change" in p.read_text() for p in Path(name, "out").iterdir())
        tenfold, more = _graded(Path(name), 10 * files)
    rows = [
        ["The marks", at_most(marked, 60, " s")],
        [f"The marks and 15 reports, {fixes} with a fix", at_most(reported, 240, " s")],
        ["Ten times the class", f"{duration(tenfold)}; {at_most(tenfold / marked, 11)}"],
        ["Peak memory, for 40 and for 400", f"{figure(memory / 1e6)} MB, {figure(more / 1e6)} MB"],
    ]
    table("A class of 40, with 13 wrong and 2 endless", ["Measure", "Result"], rows)
