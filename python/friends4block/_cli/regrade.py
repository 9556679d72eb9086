"""`friends4block solve --json`: an object for each case of a log, and for each bad record."""

import json
import math
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from .._core import BoardError, solution
from .._support.words import count
from .._text import read_bytes
from .._text.decode import NOT_TEXT
from .._text.file import pieces_of
from .._text.found import Bad, Found
from .._text.json_value import WrittenNumber
from .._text.runs import JudgeRuns, Run
from .console import FINE, UNUSABLE, WRONG, complain, opened, os_message, warner

_LINE_OF_AN_ERROR = re.compile("line ([0-9]+)")
# What an id or a submission holds below this depth is written as null.
_DEEPEST = 32


@dataclass
class _Tally:
    # Of the answers that the log calls right.
    agree: int = 0
    differ: int = 0
    unstated: int = 0
    bad: int = 0
    submissions: int = 0
    wrong_submissions: int = 0

    def __str__(self) -> str:
        summary = f"{self.agree} agree, {self.differ} differ, {self.bad} bad"
        if self.unstated:
            summary += f", {self.unstated} with no stated answer"
        if self.submissions:
            summary += (
                f"; {self.wrong_submissions:,} of {count(self.submissions, 'submission')} wrong"
            )
        return summary


def regrade(paths: list[str]) -> int:
    tally = _Tally()
    for path in paths:
        _Log(path, tally).regrade()
    sys.stdout.flush()
    complain(str(tally))
    if tally.bad:
        return UNUSABLE
    return WRONG if tally.differ else FINE


class _Log:
    """It spells out each object, as `json.dumps` would take longer than reading the record."""

    def __init__(self, path: str, tally: _Tally) -> None:
        self._path = path
        self._tally = tally
        self._start = f'{{"file": {json.dumps(path)}, "line": '
        self._warn = warner(path)

    def regrade(self) -> None:
        try:
            file = opened(self._path)
        except OSError as error:
            self._print_error(None, None, os_message(error))
            return
        with file:
            try:
                self._print_all(pieces_of(file, before_waiting=sys.stdout.flush))
            except BoardError as error:
                line = _LINE_OF_AN_ERROR.match(str(error))
                self._print_error(int(line[1]) if line else None, None, str(error))

    def _print_all(self, pieces: Iterator[bytes]) -> None:
        runs = JudgeRuns(pieces)
        for run in runs:
            self._print_run(run)
        if runs.took_everything:
            return
        for record in read_bytes(runs.rest(), self._warn, runs.line):
            if isinstance(record, Bad):
                self._print_error(record.line, record.id, str(record.error))
            else:
                self._print_case(record)

    def _print_run(self, run: Run) -> None:
        self._tally.unstated += len(run.answers)
        lines = accumulate(run.heights, initial=run.first_line)
        for line, answer in zip(lines, run.answers, strict=False):
            sys.stdout.write(
                f'{self._start}{line}, "id": null, "answer": {answer}, '
                '"stated": null, "given": null, "correct": null}\n'
            )

    def _print_case(self, case: Found) -> None:
        line, board, stated, its_id, given = case
        m, n = board.shape
        answer = solution(m, n, board)
        if type(its_id) is str and NOT_TEXT in its_id:
            self._warn(f"line {line}: the id has bytes that are not text; save the log as UTF-8")
        self._count_stated(stated, answer)
        correct = "null" if given is None else self._judge(given, answer)
        sys.stdout.write(
            f'{self._start}{line}, "id": {_json(its_id)}, "answer": {answer}, '
            f'"stated": {_json(stated)}, "given": {_json(given)}, "correct": {correct}}}\n'
        )

    def _count_stated(self, stated: int | None, answer: int) -> None:
        if stated == answer:
            self._tally.agree += 1
        elif stated is None:
            self._tally.unstated += 1
        else:
            self._tally.differ += 1

    def _judge(self, given: object, answer: int) -> str:
        """Counts a submission, and says in JSON whether it is right. `false` is not 0."""
        self._tally.submissions += 1
        if type(given) is int and given == answer:
            return "true"
        self._tally.wrong_submissions += 1
        return "false"

    def _print_error(self, line: int | None, its_id: object, error: str) -> None:
        self._tally.bad += 1
        print(f'{self._start}{_json(line)}, "id": {_json(its_id)}, "error": {_json(error)}}}')


def _json(value: object, depth: int = 0) -> str:
    """A number keeps its spelling. An object has been read as a tuple of its pairs."""
    if type(value) is int:
        return str(value)
    if type(value) is str:
        return json.encoder.encode_basestring_ascii(value)
    # Python reads `NaN` and `Infinity`, but they are not JSON.
    is_no_number = type(value) is float and not math.isfinite(value)
    if value is None or is_no_number or depth > _DEEPEST:
        return "null"
    if type(value) is WrittenNumber:
        return value.text
    if type(value) is tuple:
        pairs = [f"{_json(key)}: {_json(item, depth + 1)}" for key, item in value]
        return "{" + ", ".join(pairs) + "}"
    if type(value) is list:
        return "[" + ", ".join([_json(item, depth + 1) for item in value]) + "]"
    return json.dumps(value)
