"""What `check` and `grade` cost, beyond the solutions' own time."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import friends4block as fb
from support.checking import session_with
from support.languages import CPP, JAVA, JS
from support.loading import load_solution

from .measure import at_least, at_most, duration, race, table

# One process for one file: it runs every case, and prints how many were right.
PLAIN = """
import sys
names, words, right = {}, iter(sys.stdin.read().split()), 0
exec(open(sys.argv[1]).read(), names)
for answer in words:
    m, n = int(next(words)), int(next(words))
    right += names["solution"](m, n, [next(words) for _ in range(m)]) == int(answer)
print(right)
"""


def _own_times(path):
    """Its build, and its calls on the suite once it has started."""
    cases, start = fb.cases.suite(), time.perf_counter()
    with session_with(path) as session:
        built = time.perf_counter() - start
        session.ask(cases, session.fastest_mode)
        assert not any(session.answer(5).failure for _ in cases)
    return built, session.seconds


def _checks(folder, published):
    sources = {".py": published.read_text(), ".java": JAVA, ".cpp": CPP, ".js": JS}
    loops = {
        ".py": ("    cnt = 0", "    while m: pass"),
        ".java": ("int total = 0;", "int total = 0; while (m > 0);"),
        ".cpp": ("int total = 0;", "int total = 0; for (volatile int k = 1; k;);"),
        ".js": ("let total = 0;", "let total = 0; while (m);"),
    }
    for suffix, source in sources.items():
        right, endless = folder / f"right{suffix}", folder / f"endless{suffix}"
        right.write_text(source)
        endless.write_text(source.replace(*loops[suffix]))
        built, own = map(min, zip(*(_own_times(right) for _ in range(2)), strict=True))
        best = race(
            {
                "right": (lambda: fb.check(right).verdict, "passed"),  # noqa: B023
                "endless": (lambda: fb.check(endless, fix=False).verdict, "timeout"),  # noqa: B023
            },
            laps=2,
        )
        allowed = round(built + 2 * own + 1, 2)
        times = [at_most(best["right"], allowed, " s"), at_most(best["endless"], 8, " s")]
        yield [suffix, duration(built), duration(own), *times]


def _functions(published):
    functions = {"The published solution": load_solution(published), "`solution`": fb.solution}
    checks = {name: (partial(_verdict, function), "passed") for name, function in functions.items()}
    return [[name, duration(seconds)] for name, seconds in race(checks).items()]


def _verdict(function):
    return fb.check(function).verdict


def _grades(folder, published):
    files = [folder / f"{number}.py" for number in range(30)]
    for file in files:
        file.write_text(published.read_text())
    subprocess.run([sys.executable, "-m", "friends4block", "cases", folder / "tests"], check=True)
    tests = "".join(
        path.with_suffix(".out").read_text() + path.read_text()
        for path in folder.glob("tests/*.in")
    )

    def plain():
        words = [sys.executable, "-c", PLAIN]
        return [
            int(subprocess.check_output([*words, file], input=tests.encode())) for file in files
        ]

    def graded(**options):
        return lambda: [row.passed for row in fb.grade(files, **options)], [60] * 30

    best = race(
        {
            "plain": (plain, [60] * 30),
            "one": graded(cases=folder / "tests"),
            "two": graded(cases=folder / "tests", workers=2),
            "default": graded(),
        }
    )
    yield ["A plain script, with a process for each file", duration(best["plain"])]
    yield ["`grade` over that", at_most(best["one"] / best["plain"], 1.5)]
    yield ["The same, making its own cases first", at_most(best["default"] / best["plain"], 1.5)]
    yield ["The gain from 2 workers", at_least(best["one"] / best["two"], 1.6)]


def run(published):
    with tempfile.TemporaryDirectory() as name:
        table(
            "`check`, with the time limit of 5 s",
            ["File", "Build", "The suite alone", "A right file", "An endless loop"],
            _checks(Path(name), published),
        )
        table("`check` of a right function", ["Function", "Time"], _functions(published))
        table(
            "Grading 30 Python files on 60 cases",
            ["Measure", "Result"],
            _grades(Path(name), published),
        )
