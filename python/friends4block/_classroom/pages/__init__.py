"""A page for each solution that fails, and an index of the class."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from ..._check.checker import Checker
from ..._check.model import CannotRun, Verdict
from ..._check.report import Report
from ..._check.sentences import Doing, Marking
from ..._display import html
from ..._game import play
from ..._support.progress import Progress
from ..marks import Mark, Marker
from ..team import Team
from .folder import NOBODY, ReportFolder

_HARDEST_CASES = 10
_CELLS_SHOWN = 60


class _Row(NamedTuple):
    mark: Mark
    # Of its page, if that has been written.
    link: str


class Pages:
    def __init__(self, path: Path, marks: list[Mark], marker: Marker, fix: bool) -> None:
        self._marks = marks
        self._marker = marker
        self._say = marker.say
        self._checker = Checker.for_seed(0, marker.examiner.timeout, fix, marker.say.lang)
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).parent),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            keep_trailing_newline=True,
        )
        self._templates.globals.update(say=self._say, Marking=Marking)
        self._folder = ReportFolder(path)
        self.index = path / self._folder.name_for("index", NOBODY)
        # These go by the place of a mark among the others.
        self._names = {
            place: self._folder.name_for(mark.submission.short_name, mark.submission.student)
            for place, mark in enumerate(marks)
            if mark.grade.passed < mark.grade.total
        }
        self._causes: dict[int, str] = {}

    @property
    def count_written(self) -> int:
        return len(self._causes)

    @property
    def count_missing(self) -> int:
        return len(self._names) - len(self._causes)

    def write_reports(self, team: Team) -> None:
        self._folder.remove_outdated({mark.submission.student for mark in self._marks})
        progress = Progress()
        progress.start(len(self._names), self._say(Doing.REPORTING()))

        def write(place: int) -> None:
            self._write_report(place, team)
            progress.done += 1

        team.run(write, self._names, lambda _: None, progress)

    def _write_report(self, place: int, team: Team) -> None:
        mark = self._marks[place]
        case = mark.grade.case
        report = self._report_on(mark, team) if case else None
        if report is not None:
            drawn = report._as_html(html.ARROW_KEYS)
            cause = report._cause
        elif case:
            drawn = html.player(play(case.board).rounds._film(self._say.lang), html.ARROW_KEYS)
            cause = self._say(Marking.ONLY_OWN_CASES())
        else:
            drawn = ""
            cause = self._say(Marking.NOT_RUN())
        template = self._templates.get_template("report.html")
        page = template.render(mark=mark, has_a_report=report is not None, drawn=Markup(drawn))
        self._folder.write(self._names[place], mark.submission.student, page)
        self._causes[place] = cause

    def _report_on(self, mark: Mark, team: Team) -> Report | None:
        """None if it fails only the teacher's own cases, or does not load this time."""
        try:
            source = mark.submission.source(mark.submission.short_name)
            report = self._checker.check(source, progress=Progress(instead=team.stop_if_given_up))
        except (ValueError, CannotRun):
            return None
        return None if report.ok else report

    def write_index(self) -> None:
        rows = []
        mistakes: dict[str, list[_Row]] = defaultdict(list)
        for place, mark in enumerate(self._marks):
            is_written = place in self._causes
            rows.append(_Row(mark, quote(self._names[place]) if is_written else ""))
            if is_written:
                mistakes[self._causes[place]].append(rows[-1])
        commonest_first = sorted(mistakes.items(), key=lambda pair: -len(pair[1]))
        template = self._templates.get_template("index.html")
        page = template.render(rows=rows, mistakes=commonest_first, cases=self._hardest_cases())
        self._folder.write(self.index.name, NOBODY, page)

    def _hardest_cases(self) -> list[tuple[int, str, str]]:
        """For each: how many solutions fail it, its name, and its board."""
        failures: Counter[int] = Counter()
        for mark in self._marks:
            for place, verdict in enumerate(mark.verdicts):
                if verdict not in (Verdict.PASSED.value, Verdict.ERROR.value):
                    failures[place] += 1
        hardest = sorted(failures, key=lambda place: (-failures[place], place))[:_HARDEST_CASES]
        found = []
        for place in hardest:
            board = self._marker.cases[place].board
            m, n = board.shape
            rows = " / ".join(board[:_CELLS_SHOWN])
            shown = rows if len(rows) <= _CELLS_SHOWN else rows[:_CELLS_SHOWN] + "…"
            found.append((failures[place], self._marker.names[place], f"{m}x{n} {shown}"))
        return found
