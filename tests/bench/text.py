"""`parse` against a plain loop of the standard library, its memory, and how soon it refuses."""

import csv
import json
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import friends4block as fb

from .boards import as_lists, random_array
from .measure import at_most, duration, figure, in_fresh_process, race, table

COUNT = 2000
ENDLESS = {
    "A header `99999 99999`": ("99999 99999\n", "A" * 99999 + "\n"),
    "Rows 200,000 wide": ("", "A" * 200_000 + "\n"),
    "An endless JSON list": ("[\n", json.dumps({"board": ["ABC" * 10] * 30}) + ",\n"),
}


def _forms(boards):
    """Each text, and a plain loop that reads it, if the standard library has one."""
    records = [{"m": 30, "n": 30, "board": board, "answer": 0} for board in boards]
    yield "The judge format", "".join("30 30\n{}\n".format("\n".join(b)) for b in boards), None
    yield "Bare rows", "\n\n".join(map("\n".join, boards)), None
    yield (
        "JSON Lines",
        "\n".join(map(json.dumps, records)),
        lambda text: [fb.Board(json.loads(line)["board"]) for line in text.splitlines()],
    )
    yield (
        "JSON records",
        json.dumps(records, indent=1),
        lambda text: [fb.Board(record["board"]) for record in json.loads(text)],
    )
    yield (
        "JSON lists of characters",
        json.dumps([[*map(list, board)] for board in boards]),
        lambda text: [*map(fb.Board, json.loads(text))],
    )
    yield (
        "CSV of cells",
        "\n\n".join("\n".join(map(",".join, board)) for board in boards),
        lambda text: [fb.Board([*csv.reader(part.splitlines())]) for part in text.split("\n\n")],
    )
    yield (
        "CSV of cases",
        "m,n,board\n"
        + "".join('30,30,"{}"\n'.format(json.dumps(b).replace('"', '""')) for b in boards),
        lambda text: [
            fb.Board(json.loads(row["board"])) for row in csv.DictReader(text.splitlines())
        ],
    )


def _refusal(start, line):
    script = f"""if True:
        import itertools, resource, sys, friends4block as fb, friends4block._text as text
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        line = sys.stdin.read()
        try:
            next(text.read(itertools.chain([{start!r}], itertools.repeat(line)), print))
        except fb.BoardError as error:
            print("limit" in str(error))"""
    return lambda: subprocess.check_output(
        [sys.executable, "-c", script], input=line.encode()
    ), b"True\n"


def run(published):
    warnings.filterwarnings("ignore", ".*is an empty row")
    boards = as_lists(random_array(COUNT, 30, 26))
    right, forms, contestants, rows = [*map(fb.Board, boards)], [*_forms(boards)], {}, []
    for name, text, plain in forms:
        contestants[name] = lambda text=text: [case.board for case in fb.parse(text)], right
        if plain:
            contestants[name, "plain"] = lambda text=text, plain=plain: plain(text), right
    best = race(contestants)
    with tempfile.TemporaryDirectory() as folder:
        for name, text, plain in forms:
            (path := Path(folder, "text")).write_text(text)
            _, _, before, after = in_fresh_process(
                "fb.parse('[AB, AB]')", f"len(fb.load({str(path)!r}))"
            )
            other = best[name, "plain"] if plain else best["The judge format"]
            memory = f"{figure((after - before) / len(text))}×"
            rows.append(
                [name, duration(best[name] / COUNT), at_most(best[name] / other, 3), memory]
            )
    header = [
        "Form",
        "Time",
        "Over the loop, or else the judge format",
        "Memory of `load`, over the file",
    ]
    table("Reading text", header, rows)
    best = race({name: _refusal(*text) for name, text in ENDLESS.items()}, laps=2)
    table(
        "Refusing text under a cap of 1 GiB",
        ["Input", "Time"],
        [[name, at_most(best[name], 2, " s")] for name in best],
    )
