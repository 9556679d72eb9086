"""`friends4block solve` on a log of 100,000 boards, as a whole process, against the least work."""

import csv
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
# What an operator would write in its place. It is given the names of the format and of the log.
LOOP = """import csv, json, sys
from friends4block import solution
is_csv, path = sys.argv[1] == "csv", sys.argv[2]
file = open(path, newline="")
records = csv.DictReader(file) if is_csv else map(json.loads, file)
for line, record in enumerate(records, 1 + is_csv):
    board = json.loads(record["board"]) if is_csv else record["board"]
    answer, given = solution(len(board), len(board[0]), board), int(record["output"])
    result = {"file": path, "line": line, "id": record["id"], "answer": answer}
    result |= {"stated": int(record["expected"]), "given": given, "correct": given == answer}
    sys.stdout.write(json.dumps(result) + "\\n")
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


def _write_logs(folder, cases):
    records = [
        {"id": f"s{k}", "board": board, "expected": answer, "output": answer + k % 2}
        for k, (board, answer) in enumerate(cases)
    ]
    lines = [json.dumps(record) + "\n" for record in records]
    Path(folder, "log.jsonl").write_text("".join(lines))
    Path(folder, "short.jsonl").write_text("".join(lines[:10_000]))
    Path(folder, "log.in").write_text("".join(f"30 30\n{fb.Board(board)}\n" for board, _ in cases))
    with Path(folder, "log.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, records[0])
        writer.writeheader()
        writer.writerows(record | {"board": json.dumps(record["board"])} for record in records)


def _rows(folder, name, letters):
    boards = fb.cases.random_boards(100_000, 30, 30, letters, seed=0)
    cases = [(board, baselines.plain(30, 30, board)) for board in boards]
    _write_logs(folder, cases)
    judge = Path(folder, "log.in")
    answers = "".join(f"{answer}\n" for _, answer in cases).encode()
    contestants = {
        "read": (_process(sys.executable, "-c", READ, judge), b"%d\n" % judge.stat().st_size),
        "judge": (_process(INSTALLED, "solve", judge), answers),
    }
    for kind in "csv", "jsonl":
        log = Path(folder, f"log.{kind}")
        loop = _process(sys.executable, "-c", LOOP, kind, log)
        objects = loop()
        assert [json.loads(line)["answer"] for line in objects.splitlines()] == [
            a for _, a in cases
        ]
        contestants[f"{kind} loop"] = loop, objects
        contestants[kind] = _process(INSTALLED, "solve", "--json", log), objects
    best = race(contestants, laps=3)
    for title, ours, other, target in [
        ("The judge format, over only reading the file", "judge", "read", 1.3),
        ("`--json` on CSV, over a loop of `csv.DictReader`", "csv", "csv loop", 1.5),
        ("`--json` on JSON Lines, over a loop of `json.loads`", "jsonl", "jsonl loop", 1.5),
    ]:
        yield [title, name, duration(best[ours]), at_most(best[ours] / best[other], target)]
    peaks = [_peak(Path(folder, log)) for log in ("short.jsonl", "log.jsonl")]
    yield ["Peak memory of `--json`, for 10,000 and 100,000", name, *peaks]


def run(published):
    with tempfile.TemporaryDirectory() as folder:
        rows = [*_rows(folder, "A–Z", ascii_uppercase), *_rows(folder, "3 letters", "ABC")]
    table("Regrading 100,000 boards of 30×30", ["Work", "Boards", "Time", "Ratio"], rows)
