"""Records what the installed release stores and reads, for the tests beside this file.

    PYTHONPATH=tests python tests/released/record.py tests/released/COMMIT [MORE TEXTS ...]

Run it once, with that release installed. What it writes is never changed afterwards.
"""

import base64
import copy
import json
import linecache
import os
import pickle
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import friends4block as fb
from support.boards import FIRST, SECOND
from support.forms import FORMS
from support.languages import CPP, JAVA, JS, notebook
from support.wrong import RIGHT, changed, edited

# For each class, the attributes that a pickle must keep.
PUBLIC = {
    "Board": "rows shape",
    "Case": "board answer",
    "Game": "start final removed rounds",
    "Round": "before after cells removed",
    "Report": "ok tried board expected actual hint verdict notes lines round grid fix",
    "Grade": "path verdict passed total seconds case message",
    "BoardError": "args index row column",
}
ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp949".split()  # noqa: SIM905


def facts(value, like=None):
    """All that is public about a value, as JSON holds it, or as much as the facts `like` have."""
    if (name := type(value).__name__) in PUBLIC:
        fields = like[name] if like else dict.fromkeys(PUBLIC[name].split())
        return {name: {key: facts(getattr(value, key), fields[key]) for key in fields}}
    if callable(value):
        return value.__name__
    if value is None or isinstance(value, int | float | str):
        return value
    return [facts(item, like and like[index]) for index, item in enumerate(value)]


def _first(line):
    return changed("    total = 0", f"    total = 0\n    {line}")


# Between them, these give every verdict and every part of a report.
_FILES = {
    "right.py": RIGHT + "print(1 / 0)",
    "falling.py": changed("for y in range(m):", "for y in range(1, m):"),
    "stopping.py": changed("if not marked:", "if not marked or total:"),
    "counting.py": changed("total += len(marked)", "total = len(marked); print('한글', total)"),
    "index.py": changed("range(n):", "range(n + 1):"),
    "endless.py": changed('grid[i][j] != "." and ', ""),
    "none.py": _first("return"),
    "text.py": _first("return '<4>'"),
    "exits.py": _first("__import__('os')._exit(3)"),
    "memory.py": _first("while True: board.append(b'x' * 10**8)"),
    "flood.py": _first("[__import__('os').write(k, b'\\x1e?\\n') for k in (4, 5)]"),
    "chance.py": _first("total += [*{'a', 'b'}][0] == 'a'"),
    "state.py": changed("    total = 0", "    global total", before="total = 0\n"),
    "Mark.java": edited(JAVA, "'.'", "'X'"),
    "bounds.cpp": edited(CPP, "x + 1 < n", "x < n"),
    "throws.js": edited(JS, "x + 1 < n", "x < n"),
    "cells.ipynb": notebook("!ls", "1 +", changed('"."', '"X"')),
    "program.py": "input()\nprint(4)",
}
_ALSO_IN_KOREAN = ["right.py", "falling.py", "index.py", "state.py", "Mark.java", "cells.ipynb"]


def _checked():
    os.chdir(tempfile.mkdtemp())
    for name, source in _FILES.items():
        Path(name).write_text(source, "utf-8")
        yield fb.check(name, timeout=1 if name == "endless.py" else 60, lang="en")
    for name in _ALSO_IN_KOREAN:
        yield fb.check(name, lang="ko")
    linecache.cache["<cell>"] = (0, None, _FILES["falling.py"].splitlines(True), "<cell>")
    exec(compile(_FILES["falling.py"], "<cell>", "exec"), names := {})
    yield fb.check(names["solution"])
    cases = [fb.Case(fb.Board(rows)) for rows in (FIRST, ["XX", "XX"])]
    for lang in "en", "ko":
        yield fb.grade([*_FILES, "missing.py"], cases=cases, timeout=2, lang=lang)
    yield [fb.grade, fb.Grade, fb.Report]


def _stored():
    game, calls = fb.play(SECOND), []
    yield from [game.start, game, game.rounds, game.rounds[::-1], game.rounds[1]]
    yield from [fb.Board(["..", "가😀"]), fb.Case(game.start), fb.Case(game.start, 15)]
    yield [fb.solution, fb.solve_many, fb.backend, fb.backends, fb.play, fb.parse, fb.load]
    yield [fb.check, fb.cases.random, fb.cases.cascade, fb.cases.suite, fb.reference.mask_pull]
    yield fb.check(fb.solution)
    yield fb.check(lambda m, n, board: sum(r.removed for r in fb.play(board).rounds[:1]))
    yield fb.check(lambda m, n, board: board[2])
    yield fb.check(lambda m, n, board: calls.append(0) or fb.solution(m, n, board) * len(calls))
    try:
        fb.solve_many([FIRST, ["AAA", "AA@"]])
    except fb.BoardError as error:
        yield error
    yield from _checked()


def _texts():
    for path in sys.argv[2:]:
        yield Path(path).read_bytes().decode(), "utf-8"
    folder = Path(tempfile.mkdtemp())
    subprocess.run([sys.executable, "-m", "friends4block", "cases", folder], check=True)
    for path in sorted(folder.glob("*.in"))[::10]:
        yield path.read_bytes().decode(), "utf-8"
    for write in FORMS.values():
        yield write(["AAB", "AAC"], 4)[0], "utf-8"
    for encoding in ENCODINGS:
        yield "# 예제 例題\r\n2 3\r\n가가B\r\n가가C\r\n", encoding
    yield "2 2\n##\n##\n2 2\n.[\n,A\n", "utf-8"
    yield "A,B,C\nA,A,A\n,,\nB,B\nB,B\n\n[[0, 0], [500, 1]]", "utf-8"


def _stored_words(value):
    """The lines that a report holds. Its board's rounds are drawn anew each time it is shown."""
    if not isinstance(value, fb.Report):
        return []
    without_rounds = copy.copy(value)
    without_rounds.board = None
    lines = str(without_rounds).splitlines()
    return [line for line in lines if re.search("[a-z가-힣]{2}", line)]


def _pickle(value, protocol):
    data = base64.b64encode(pickle.dumps(value, protocol)).decode()
    return {"pickle": data, "facts": facts(value), "says": _stored_words(value)}


def _record(folder):
    draws = [(2, 5, "ABC", 1), (6, 6, "AB", 0), (3, 9, "x가😀", -7), (4, 4, "AAB", 2**70)]
    parts = {
        "pickles": [_pickle(value, protocol) for value in _stored() for protocol in (2, 5)],
        "texts": [
            {"text": text, "encoding": encoding, "facts": facts(fb.parse(text))}
            for text, encoding in _texts()
        ],
        "random": [
            {"arguments": draw, "rows": fb.cases.random(*draw[:3], seed=draw[3]).rows}
            for draw in draws
        ],
    }
    for name, records in parts.items():
        lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
        (folder / f"{name}.jsonl").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    _record(Path(sys.argv[1]).resolve())
