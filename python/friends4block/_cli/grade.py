"""`friends4block grade`."""

import json
from collections.abc import Iterator

from .._check.facts import Part
from .._check.grade import Grade, grade
from .._check.report.words import Speaker
from .._check.run.session import DEFAULT_TIMEOUT
from .._language import padded, width
from .._windows import expanded
from .._words import printable
from .console import FINE, WRONG, Unusable


def run(
    files: list[str],
    tests: str | None,
    workers: int,
    timeout: float | None,
    as_json: bool,
    lang: str | None,
) -> int:
    timeout = DEFAULT_TIMEOUT if timeout is None else timeout
    try:
        grades = grade(expanded(files), cases=tests, workers=workers, timeout=timeout, lang=lang)
    except ValueError as error:
        raise Unusable(str(error)) from None
    print(*(map(_as_json, grades) if as_json else _table(grades, Speaker(lang))), sep="\n")
    return FINE if all(row.passed == row.total for row in grades) else WRONG


def _as_json(row: Grade) -> str:
    case = row.case and {"board": row.case.board.rows, "answer": row.case.answer}
    return json.dumps({**row._asdict(), "case": case})


def _table(grades: list[Grade], say: Speaker) -> Iterator[str]:
    rows = [tuple(say(Part.COLUMNS()).split("|"))]
    for row in grades:
        # Of a compiler's message, the line that says what is wrong.
        lines = row.message.split("\n")
        cause = next((line for line in lines[1:] if "error" in line), lines[0])
        score = f"{row.passed}/{row.total}"
        rows.append((printable(row.path), row.verdict, score, f"{row.seconds:.2f}", cause))
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for cells in rows:
        yield "  ".join(map(padded, cells, widths)).rstrip()
