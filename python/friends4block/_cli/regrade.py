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
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from .._core import BoardError
from .._text.io.decode import decode
from .._text.io.lines import MAX_LINE, PIECE, UNICODE_ENDINGS, Lines, error_at, is_comment
from .._text.reader import alone
from .._text.rows.bare import is_a_title
from .._text.rows.judge import exact_cases, size_in
from .._text.rows.table import Table, is_header, table_under
from .console import FINE, UNUSABLE, WRONG, complain, opened, os_message, warner
from .source import Source, plain_records, solved

if TYPE_CHECKING:
    from .source import Solved

_OBJECT, _LIST = re.compile(r'\{\s*"[^"]*"\s*:.*\}'), re.compile(r'\["[^"]{2,}".*\]')
_LINES_TO_TELL = 100
_NOT_TEXT = "\ufffd"
_NO_ENDINGS = str.maketrans(dict.fromkeys(UNICODE_ENDINGS, " "))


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
        if type(its_id) is str and _NOT_TEXT in its_id:
            warn(f"line {line}: the id has bytes that are not text; save the log as UTF-8")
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
        if _is_a_log(_as_written(io.BytesIO(head)).peek(_LINES_TO_TELL)):
            return _one_by_one(_as_written(source), warn)
    return source.the_rest(warn)


def _as_written(file: BinaryIO) -> Lines:
    pieces = (piece.replace("\0", _NOT_TEXT) for piece in decode(file, "replace"))
    return Lines(pieces, as_written=True)


def _is_a_log(start: list[str]) -> bool:
    texts = [t.rstrip() for t in start if t.strip() and (not is_comment(t) or t[1:2] in ",;\t")]
    objects = [bool(_OBJECT.fullmatch(text)) for text in texts]
    # One JSON value over many lines has commas between its records.
    if not texts or (re.fullmatch(r"\{|\[\s*(\{.*)?", texts[0]) and sum(objects[1:3]) < 2):
        return False
    lists = sum(bool(_LIST.fullmatch(text)) for text in texts)
    tables = (table_under(Lines(["\n".join(texts[k : k + 2])])) for k in range(3))
    return any(objects) or 2 * lists > len(texts) or any(tables)


def _one_by_one(lines: Lines, warn: Callable[[str], None]) -> Iterator[Solved | _Bad]:
    table = None
    while lines.peek(1):
        line, text = lines.number, lines.peek(1)[0]
        if text[:1] == "{":
            yield from plain_records(lines)
        elif size_in(text):
            yield from solved(exact_cases(lines))
        elif header := table_under(lines):
            table, lines.number = header, line + 1
        elif not table and is_a_title(text, lines, is_header):
            lines.skip()
        if lines.number > line:
            continue
        text = table.whole_row(lines) if table else text
        lines.number += text.count("\n") + 1
        try:
            if table and table.lacks_its_board(text):
                raise error_at(line, "this record has no board")
            found = alone(
                text if text.isascii() else text.translate(_NO_ENDINGS), line, table, warn
            )
            if any(_NOT_TEXT in str(case[1]) for case in found):
                raise error_at(line, "the board has bytes that are not text")
            # The reader normalises text, but an id must still match the log's.
            written = None if text.isascii() or len(found) != 1 else _id_in(text, table)
            if isinstance(written, str) and written:
                found = [(*found[0][:3], written, found[0][4])]
            yield from solved(found)
        except BoardError as error:
            yield _Bad(line, _id_in(text, table), str(error))


def _id_in(text: str, table: Table | None) -> object:
    with contextlib.suppress(ValueError, RecursionError, AttributeError):
        if table:
            # What is left of a cell of several lines has no id.
            cells = table.cells(text)
            is_a_row = len(cells) > 1 and not cells[0].endswith('"')
            pairs: Any = zip(table.columns, cells if is_a_row else [], strict=False)
        else:
            # One that was cut short may still start with its id.
            first = re.match(r'\s*\{\s*"id"\s*:[^,]*(?=,)', text)
            pairs = json.loads(f"{first[0]}}}" if first else text).items()
        return next((value for key, value in pairs if key.lower() == "id"), None)
    return None
