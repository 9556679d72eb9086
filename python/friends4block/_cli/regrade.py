"""`friends4block solve --json`: an object for each case of a log, and for each bad record."""

from __future__ import annotations

import contextlib
import csv
import io
import json
import math
import re
import sys
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from .._core import BoardError
from .._text.io.decode import decode
from .._text.io.lines import MAX_LINE, PIECE, Lines, error_at, is_comment
from .._text.reader import alone
from .._text.rows.bare import is_a_title
from .._text.rows.judge import exact_cases, size_in
from .._text.rows.table import Table, is_header
from .console import FINE, UNUSABLE, WRONG, complain, opened, os_message, warner
from .source import Source, plain_records, solved

if TYPE_CHECKING:
    from .source import Solved

_OBJECT, _LIST = re.compile(r'\{\s*"[^"]*"\s*:.*\}'), re.compile(r'\["[^"]{2,}".*\]')
_LINES_TO_TELL = 100
_NOT_TEXT = "\ufffd"


class _Bad(NamedTuple):
    line: int | None
    id: object
    error: str


class _Tally:
    agree = differ = unstated = bad = 0


def regrade(paths: list[str]) -> int:
    tally = _Tally()
    csv.field_size_limit(MAX_LINE)  # a cell may hold a submission's code
    for path in paths:
        head = f'{{"file": {json.dumps(path)}, "line": '
        try:
            file = opened(path)
        except OSError as error:
            _print_bad(head, _Bad(None, None, os_message(error)), tally)
            continue
        with file:
            try:
                _print_cases(head, Source(file), warner(path), tally)
            except BoardError as error:
                line = re.match("line ([0-9]+)", str(error))
                _print_bad(head, _Bad(line and int(line[1]), None, str(error)), tally)
    sys.stdout.flush()
    unstated = f", {tally.unstated} with no stated answer" if tally.unstated else ""
    complain(f"{tally.agree} agree, {tally.differ} differ, {tally.bad} bad{unstated}")
    return UNUSABLE if tally.bad else WRONG if tally.differ else FINE


def _print_bad(head: str, bad: _Bad, tally: _Tally) -> None:
    print(f'{head}{_json(bad.line)}, "id": {_json(bad.id)}, "error": {_json(bad.error)}}}')
    tally.bad += 1


def _print_cases(head: str, source: Source, warn: Callable[[str], None], tally: _Tally) -> None:
    write = sys.stdout.write
    for first, answers, heights in source.runs():
        tally.unstated += len(answers)
        for start, answer in zip(accumulate(heights, initial=first), answers, strict=False):
            write(
                f'{head}{start}, "id": null, "answer": {answer}, "stated": null, "given": null}}\n'
            )
    for found in _records(source, warn):
        if isinstance(found, _Bad):
            _print_bad(head, found, tally)
            continue
        line, answer, stated, its_id, given = found
        if answer == stated:
            tally.agree += 1
        elif stated is None:
            tally.unstated += 1
        else:
            tally.differ += 1
        write(
            f'{head}{line}, "id": {_json(its_id)}, "answer": {answer}, '
            f'"stated": {_json(stated)}, "given": {_json(given)}}}\n'
        )


def _json(value: Any, depth: int = 0) -> Any:
    if type(value) is int:
        return value
    # JSON has no NaN or infinity.
    if value is None or depth > 32 or (type(value) is float and not math.isfinite(value)):
        return "null"
    if type(value) is tuple:
        pairs = (f"{_json(key)}: {_json(item, depth + 1)}" for key, item in value)
        return "{" + ", ".join(pairs) + "}"
    if type(value) is list:
        return f"[{', '.join(str(_json(item, depth + 1)) for item in value)}]"
    return json.dumps(value)


def _records(source: Source, warn: Callable[[str], None]) -> Iterator[Solved | _Bad]:
    """Its first lines show whether it is a log, in which no record can harm another."""
    for head in source.heads(PIECE) if source.line == 1 else ():
        start = "".join(decode(io.BytesIO(head), "replace")).splitlines()[:_LINES_TO_TELL]
        texts = [text.rstrip() for text in start if text.strip() and not is_comment(text)]
        if not texts or re.fullmatch(r"\{|\[\s*(\{.*)?", texts[0]):
            continue
        lists = sum(bool(_LIST.fullmatch(text)) for text in texts)
        is_json = any(map(_OBJECT.fullmatch, texts)) or 2 * lists > len(texts)
        if is_json or any(map(_table_under, texts[:3])):
            pieces = (piece.replace("\0", _NOT_TEXT) for piece in decode(source, "replace"))
            return _one_by_one(Lines(pieces), warn)
    return source.the_rest(warn)


def _table_under(text: str) -> Table | None:
    is_one = re.match(r'[\w "|`-]*[,;\t|]', text) and is_header((table := Table(text)).columns)
    return table if is_one else None


def _one_by_one(lines: Lines, warn: Callable[[str], None]) -> Iterator[Solved | _Bad]:
    table = None
    while lines.peek(1):
        line, text = lines.number, lines.peek(1)[0]
        if text[:1] == "{":
            yield from plain_records(lines)
        elif size_in(text):
            yield from solved(exact_cases(lines))
        elif header := _table_under(text):
            table, lines.number = header, line + 1
        elif not table and is_a_title(text, lines, is_header):
            lines.skip()
        if lines.number > line:
            continue
        text = table.whole_row(lines) if table else text
        lines.number += text.count("\n") + 1
        try:
            found = alone(text, line, table, warn)
            if any(_NOT_TEXT in str(case[1]) for case in found):
                raise error_at(line, "the board has bytes that are not text")
            yield from solved(found)
        except BoardError as error:
            yield _Bad(line, _id_in(text, table), str(error))


def _id_in(text: str, table: Table | None) -> object:
    with contextlib.suppress(ValueError, RecursionError, AttributeError):
        if table:
            pairs: Any = zip(table.columns, table.cells(text), strict=False)
        else:
            # One that was cut short may still start with its id.
            first = re.match(r'\s*\{\s*"id"\s*:[^,]*(?=,)', text)
            pairs = json.loads(f"{first[0]}}}" if first else text).items()
        return next((value for key, value in pairs if key.lower() == "id"), None)
    return None
