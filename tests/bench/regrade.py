"""`friends4block solve` on a log of 100,000 boards, as a whole process, against the least work."""

import json
import sys
import tempfile
from pathlib import Path
from string import ascii_uppercase
from subprocess import DEVNULL
from subprocess import run as start

import baselines

import friends4block as fb

from .command import INSTALLED
from .measure import at_most, duration, figure, in_fresh_process, race, table

READ = "import sys; print(len(open(sys.argv[1], 'rb').read()))"
LOOP = """import json, sys
from friends4block import solution
for line in open(sys.argv[1]):
    record = json.loads(line)
    sys.stdout.write(f"{solution(record['m'], record['n'], record['board'])}\\n")
"""


def _process(*words):
    return lambda: start(words, stdout=-1, stderr=DEVNULL, check=True).stdout


def _peak(log):
    setup = f"""
        import os, sys
        from friends4block._cli.regrade import regrade
        def quietly():
            kept, sys.stdout = sys.stdout, open(os.devnull, "w")
            sys.stderr, status, sys.stdout = sys.stdout, regrade([{str(log)!r}]), kept
            return status
    """
    return f"{figure(in_fresh_process(setup, 'quietly()')[3] / 1e6)} MB"


def _rows(folder, name, letters):
    boards = [fb.cases.random(30, 30, letters, seed=seed) for seed in range(1000)]
    cases = [(board, baselines.plain(30, 30, list(board))) for board in boards] * 100
    judge, log, short = (Path(folder, name) for name in ("log.in", "log.jsonl", "short.jsonl"))
    judge.write_text("".join(f"30 30\n{board}\n" for board, _ in cases))
    records = [
        json.dumps({"id": k, "m": 30, "n": 30, "board": board.rows, "expected": answer}) + "\n"
        for k, (board, answer) in enumerate(cases)
    ]
    log.write_text("".join(records))
    short.write_text("".join(records[:10_000]))
    answers = "".join(f"{answer}\n" for _, answer in cases).encode()
    objects = "".join(
        json.dumps(
            {"file": str(log), "line": k + 1, "id": k, "answer": a, "stated": a, "given": None}
        )
        + "\n"
        for k, (_, a) in enumerate(cases)
    )
    best = race(
        {
            "read": (_process(sys.executable, "-c", READ, judge), b"%d\n" % judge.stat().st_size),
            "judge": (_process(INSTALLED, "solve", judge), answers),
            "loop": (_process(sys.executable, "-c", LOOP, log), answers),
            "lines": (_process(INSTALLED, "solve", log), answers),
            "json": (_process(INSTALLED, "solve", "--json", log), objects.encode()),
        }
    )
    for title, ours, other, target in [
        ("The judge format, over only reading the file", "judge", "read", 1.3),
        ("JSON Lines, over a loop of `json.loads` and `solution`", "lines", "loop", 1.2),
        ("The same with `--json`", "json", "loop", 1.6),
    ]:
        yield [title, name, duration(best[ours]), at_most(best[ours] / best[other], target)]
    yield ["Peak memory of `--json`, for 10,000 and 100,000", name, _peak(short), _peak(log)]


def run(published):
    with tempfile.TemporaryDirectory() as folder:
        rows = [*_rows(folder, "A–Z", ascii_uppercase), *_rows(folder, "3 letters", "ABC")]
    table("Regrading 100,000 boards of 30×30", ["Work", "Boards", "Time", "Ratio"], rows)
