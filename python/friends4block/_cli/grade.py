"""`friends4block grade`."""

import contextlib
import itertools
import json
import os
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
from .._classroom.sheet import write_sheet
from .._support.files import refuse_unwritable
from .._support.language import padded, width
from .._support.windows import expanded
from .._support.words import printable
from .console import FINE, WRONG, Unusable, complain, drop, is_a_closed_pipe


@dataclass
class Options:
    files: list[str]
    tests: str | None
    workers: int
    timeout: float | None
    as_json: bool
    csv: str | None
    reports: str | None
    fix: bool
    lang: str | None


def run(**given: Any) -> int:
    options = Options(**given)
    csv, reports = options.csv, options.reports
    if "" in (csv, reports):
        raise Unusable("the name after --csv or --reports is empty")
    if csv and suffix_of(csv) in {*SUFFIXES, ".zip"}:
        raise Unusable(f"{csv} is not a name for a sheet; write, for example, --csv marks.csv")
    outputs = [name for name in (csv, reports) if name]
    timeout = DEFAULT_TIMEOUT if options.timeout is None else options.timeout
    settings = Settings(options.tests, options.workers, timeout, Speaker(options.lang))
    marks: list[Mark] = []
    try:
        with opened(expanded(options.files), settings, outputs) as classroom:
            if reports:
                Path(reports).mkdir(parents=True, exist_ok=True)
                refuse_unwritable(Path(reports, "index.html"))
            if csv:
                refuse_unwritable(Path(csv))
            _mark(classroom, marks, options.as_json, csv, _print_if_read if outputs else _print)
            if reports:
                _write_reports(classroom, marks, Path(reports), options.fix)
    except ValueError as error:
        raise Unusable(str(error)) from None
    return FINE if all(mark.grade.passed == mark.grade.total for mark in marks) else WRONG


def _mark(
    classroom: Classroom,
    marks: list[Mark],
    as_json: bool,
    csv: str | None,
    show: Callable[[str], None],
) -> None:
    (submissions, skipped), say = classroom.hand_in, classroom.marker.say
    if skipped:
        complain(say(Marking.SKIPPED(files=len(skipped))), *(f"  {name}" for name in skipped))
    line_of = _as_json if as_json else _table(classroom, show)

    def deliver(mark: Mark) -> None:
        marks.append(mark)
        show(line_of(mark))

    try:
        classroom.mark(deliver)
    except (KeyboardInterrupt, SystemExit, OSError, MemoryError, MachineTrouble) as error:
        if not is_a_closed_pipe(error):
            rows = len(submissions)
            complain(say(Marking.MISSING_ROWS(missing=rows - len(marks), rows=rows)))
        if csv and marks:
            _save_the_part(classroom, marks, Path(csv))
        raise
    if csv:
        write_sheet(Path(csv), classroom.marker.names, marks)
    for tool, files in Counter(mark.missing_tool for mark in marks if mark.missing_tool).items():
        complain(say(Marking.MISSING_TOOL(tool=tool, files=files)))


def _save_the_part(classroom: Classroom, marks: list[Mark], sheet: Path) -> None:
    """Under a name that nothing has yet. What stopped the marking may stop this too."""
    numbered = (sheet.with_stem(f"{sheet.stem}.part{k}") for k in itertools.count(1))
    part = next(path for path in numbered if not os.path.lexists(path))
    with contextlib.suppress(OSError):
        write_sheet(part, classroom.marker.names, marks)
        complain(classroom.marker.say(Marking.WROTE_PART(part=str(part), sheet=str(sheet))))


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
    from .._classroom.feedback import Feedback

    feedback = Feedback(folder, marks, classroom.marker, fix)
    say = classroom.marker.say
    try:
        feedback.write(classroom.team)
    finally:
        feedback.write_index()
        written = len(feedback.causes)
        index = str(folder / "index.html")
        complain(say(Marking.WROTE_REPORTS(reports=written, index=index)))
        if missing := len(feedback.failing) - written:
            complain(say(Marking.MISSING_REPORTS(missing=missing)))


def _as_json(mark: Mark) -> str:
    case = mark.grade.case and {
        "board": mark.grade.case.board.rows,
        "answer": mark.grade.case.answer,
    }
    more = {"case": case, "student": mark.submission.student, "cases": mark.verdicts}
    return json.dumps({**mark.grade._asdict(), **more})


def _table(classroom: Classroom, show: Callable[[str], None]) -> Callable[[Mark], str]:
    """Shows the head. The widths are settled now, as rows are printed when they are known."""
    rows = classroom.hand_in.submissions
    total = len(classroom.marker.cases)
    # For files that were typed one by one, a student's name would only repeat the file's.
    first = int(all(row.is_on_disk and "/" not in row.short_name for row in rows))
    head = classroom.marker.say(Marking.COLUMNS()).split("|")[first:]

    def names(row: Submission) -> list[str]:
        return [*map(printable, [row.name] if first else [row.student, row.short_name])]

    samples = [[*names(row), "exception", f"{total}/{total}", "99.99", ""] for row in rows]
    widths = [min(60, max(map(width, column))) for column in zip(head, *samples, strict=True)]

    def line(cells: Iterable[str]) -> str:
        return "  ".join(map(padded, cells, widths)).rstrip()

    def line_of(mark: Mark) -> str:
        _, verdict, passed, _, seconds, *_ = mark.grade
        return line(
            [*names(mark.submission), verdict, f"{passed}/{total}", f"{seconds:.2f}", mark.failure]
        )

    show(line(head))
    return line_of
