"""`friends4block grade`."""

import contextlib
import itertools
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._check.languages import SUFFIXES
from .._check.model import DEFAULT_TIMEOUT, MachineTrouble, suffix_of
from .._check.report.words import Speaker
from .._check.sentences import Marking
from .._classroom.classroom import Classroom, Settings, opened
from .._classroom.handin import Submission
from .._classroom.marks import Mark
from .._classroom.sheet import Sheets
from .._support.files import refuse_unwritable
from .._support.language import padded, width
from .._support.windows import expanded
from .._support.words import printable
from .console import FINE, WRONG, Unusable, complain, drop, is_a_closed_pipe

_WIDEST_COLUMN = 60
_DOUBTS_SHOWN = 10
_PATHS_A_DOUBT = 6


@dataclass
class Options:
    files: list[str]
    tests: str | None
    workers: int
    timeout: float | None
    as_json: bool
    csv: str | None
    xlsx: str | None
    reports: str | None
    student: str | None
    fix: bool
    lang: str | None

    @property
    def outputs(self) -> list[str]:
        return [name for name in (self.csv, self.xlsx, self.reports) if name is not None]


def run(**given: Any) -> int:
    options = Options(**given)
    sheets = _sheets(options)
    timeout = DEFAULT_TIMEOUT if options.timeout is None else options.timeout
    say = Speaker(options.lang)
    settings = Settings(options.tests, options.workers, timeout, say, _pattern(options.student))
    try:
        with opened(expanded(options.files), settings, options.outputs) as classroom:
            _refuse_doubts(classroom.hand_in.in_doubt, say)
            if options.reports:
                Path(options.reports).mkdir(parents=True, exist_ok=True)
                refuse_unwritable(Path(options.reports, "index.html"))
            for path in sheets.paths:
                refuse_unwritable(path)
            marks = _marks(classroom, sheets, options)
            if options.reports:
                _write_reports(classroom, marks, Path(options.reports), options.fix)
    except ValueError as error:
        raise Unusable(str(error)) from None
    return FINE if all(mark.grade.passed == mark.grade.total for mark in marks) else WRONG


def _sheets(options: Options) -> Sheets:
    """A name that is forgotten must not let the next argument be replaced."""
    if "" in options.outputs:
        raise Unusable("the name after --csv, --xlsx or --reports is empty")
    if options.csv and suffix_of(options.csv) in {*SUFFIXES, ".zip", ".xlsx"}:
        raise Unusable(
            f"{options.csv} is not a name for a sheet; write, for example, --csv marks.csv"
        )
    if options.xlsx and not options.xlsx.lower().endswith(".xlsx"):
        raise Unusable(
            f"{options.xlsx} is not a name for a sheet; write, for example, --xlsx marks.xlsx"
        )
    csv, xlsx = (Path(name) if name else None for name in (options.csv, options.xlsx))
    return Sheets(csv, xlsx)


def _pattern(text: str | None) -> re.Pattern[str] | None:
    if text is None:
        return None
    try:
        pattern = re.compile(text)
    except (re.error, RecursionError, OverflowError) as error:
        raise Unusable(f"--student {text} is not a regular expression: {error}") from None
    if pattern.groups == 0:
        raise Unusable(
            f"--student {text} has no group; put brackets around the student, as in (\\d+)"
        )
    return pattern


def _refuse_doubts(doubts: list[list[str]], say: Speaker) -> None:
    if not doubts:
        return
    lines = [say(Marking.IN_DOUBT())]
    for paths in doubts[:_DOUBTS_SHOWN]:
        lines += [f"  {path}" for path in paths[:_PATHS_A_DOUBT]]
        lines.append("  ..." if len(paths) > _PATHS_A_DOUBT else "")
    raise Unusable(*lines, *say(Marking.GIVE_A_PATTERN()).split("\n"))


def _marks(classroom: Classroom, sheets: Sheets, options: Options) -> list[Mark]:
    say = classroom.marker.say
    if skipped := classroom.hand_in.skipped:
        complain(say(Marking.SKIPPED(files=len(skipped))), *(f"  {name}" for name in skipped))
    show = _print_if_read if options.outputs else _print
    line_of = _as_json if options.as_json else _table(classroom, show)
    marks: list[Mark] = []

    def deliver(mark: Mark) -> None:
        marks.append(mark)
        show(line_of(mark))

    try:
        classroom.mark(deliver)
    except (KeyboardInterrupt, SystemExit, OSError, MemoryError, MachineTrouble) as error:
        if not is_a_closed_pipe(error):
            rows = len(classroom.hand_in.submissions)
            complain(say(Marking.MISSING_ROWS(missing=rows - len(marks), rows=rows)))
        if marks:
            _save_the_part(classroom, marks, sheets)
        raise
    sheets.write(classroom.marker.names, marks)
    missing_tools = Counter(mark.missing_tool for mark in marks if mark.missing_tool)
    for tool, files in missing_tools.items():
        complain(say(Marking.MISSING_TOOL(tool=tool, files=files)))
    return marks


def _save_the_part(classroom: Classroom, marks: list[Mark], sheets: Sheets) -> None:
    """What stopped the marking may stop this too."""
    parts = Sheets(*(_unused_name_beside(path) if path else None for path in sheets))
    with contextlib.suppress(OSError):
        parts.write(classroom.marker.names, marks)
        for part, sheet in zip(parts.paths, sheets.paths, strict=True):
            complain(classroom.marker.say(Marking.WROTE_PART(part=str(part), sheet=str(sheet))))


def _unused_name_beside(sheet: Path) -> Path:
    numbered = (sheet.with_stem(f"{sheet.stem}.part{number}") for number in itertools.count(1))
    return next(path for path in numbered if not os.path.lexists(path))


def _print(line: str) -> None:
    print(line, flush=True)


def _print_if_read(line: str) -> None:
    """A reader that leaves early, as `head` does, must not cut the sheet or the reports short."""
    try:
        _print(line)
    except OSError as error:
        if not is_a_closed_pipe(error):
            raise
        drop(sys.stdout)


def _write_reports(classroom: Classroom, marks: list[Mark], folder: Path, fix: bool) -> None:
    from .._classroom.pages import Pages

    say = classroom.marker.say
    pages = Pages(folder, marks, classroom.marker, fix)
    try:
        pages.write_reports(classroom.team)
    finally:
        pages.write_index()
        complain(say(Marking.WROTE_REPORTS(reports=pages.count_written, index=str(pages.index))))
        if pages.count_missing:
            complain(say(Marking.MISSING_REPORTS(missing=pages.count_missing)))


def _as_json(mark: Mark) -> str:
    fields = mark.grade._asdict()
    if case := mark.grade.case:
        fields["case"] = {"board": case.board.rows, "answer": case.answer}
    return json.dumps({**fields, "student": mark.submission.student, "cases": mark.verdicts})


def _table(classroom: Classroom, show: Callable[[str], None]) -> Callable[[Mark], str]:
    """Shows the head. The widths are settled now, as rows are printed when they are known."""
    rows = classroom.hand_in.submissions
    total = len(classroom.marker.cases)
    head = classroom.marker.say(Marking.COLUMNS()).split("|")
    # For files that were typed one by one, a student's name would only repeat the file's.
    has_students = not all(row.is_on_disk and "/" not in row.short_name for row in rows)
    if not has_students:
        del head[0]

    def names(row: Submission) -> list[str]:
        shown = [row.student, row.short_name] if has_students else [row.name]
        return [printable(name) for name in shown]

    samples = [[*names(row), "exception", f"{total}/{total}", "99.99", ""] for row in rows]
    columns = zip(head, *samples, strict=True)
    widths = [min(_WIDEST_COLUMN, max(map(width, column))) for column in columns]

    def line(cells: Iterable[str]) -> str:
        return "  ".join(map(padded, cells, widths)).rstrip()

    def line_of(mark: Mark) -> str:
        grade = mark.grade
        result = [grade.verdict, f"{grade.passed}/{total}", f"{grade.seconds:.2f}", mark.failure]
        return line([*names(mark.submission), *result])

    show(line(head))
    return line_of
