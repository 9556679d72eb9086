"""Records what the installed release stores and reads, for `test_released.py`.

    PYTHONPATH=tests python tests/released/record.py tests/released/COMMIT

Run it once, with that release installed. Beside the data goes a `program.py` that uses every name
which the release added. Neither is ever changed afterwards.
"""

import base64
import json
import pickle
import sys
from pathlib import Path

import friends4block as fb
from support.boards import FIRST, SECOND
from support.forms import FORMS

# For each class, the attributes that a pickle must keep.
PUBLIC = {
    "Board": "rows shape",
    "Case": "board answer",
    "Game": "start final removed rounds",
    "Round": "before after cells removed",
    "Report": "ok tried board expected actual hint",
    "BoardError": "args index row column",
}
ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp949".split()  # noqa: SIM905


def facts(value):
    """All that is public about a value, as JSON holds it."""
    if (name := type(value).__name__) in PUBLIC:
        return {name: {field: facts(getattr(value, field)) for field in PUBLIC[name].split()}}
    if callable(value):
        return value.__name__
    if value is None or isinstance(value, int | str):
        return value
    return [facts(item) for item in value]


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


def _texts():
    for write in FORMS.values():
        yield write(["AAB", "AAC"], 4)[0], "utf-8"
    for encoding in ENCODINGS:
        yield "# 예제 例題\r\n2 3\r\n가가B\r\n가가C\r\n", encoding
    yield "2 2\n##\n##\n2 2\n.[\n,A\n", "utf-8"
    yield "A,B,C\nA,A,A\n,,\nB,B\nB,B\n\n[[0, 0], [500, 1]]", "utf-8"


def _pickle(value, protocol):
    lines = str(value).splitlines() if isinstance(value, fb.Report) else []
    said = [line for line in lines if line.startswith(("PASSED", "FAILED", "assert", "Actual"))]
    data = base64.b64encode(pickle.dumps(value, protocol)).decode()
    return {"pickle": data, "facts": facts(value), "says": said}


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
    _record(Path(sys.argv[1]))
