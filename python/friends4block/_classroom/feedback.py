"""A page for each solution that fails, and an index of the class."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from .._case import Case
from .._check.checker import Checker
from .._check.model import CannotRun, Verdict
from .._check.report.parts import as_html
from .._check.sentences import Marking
from .._display import html
from .._game import play
from .._support.files import write_all
from .._support.progress import Progress
from .marks import Mark, Marker
from .team import Team
from .unpack import safe_name

_STYLE = """<style>body { max-width: 70em } table { border-collapse: collapse }
th, td { padding: 4px 12px 4px 0; border-bottom: 1px solid #8886; text-align: left }
td { vertical-align: top; word-break: keep-all } td:last-child { overflow-wrap: anywhere }
</style>"""
_HARDEST = 10


class Feedback:
    def __init__(self, folder: Path, marks: list[Mark], marker: Marker, fix: bool) -> None:
        self._folder = folder
        self._marks = marks
        self._marker = marker
        self._say = marker.say
        self._checker = Checker.for_seed(0, marker.examiner.timeout, fix, marker.say.lang)
        self.failing = [k for k, mark in enumerate(marks) if mark.grade.passed < mark.grade.total]
        self._names = dict(
            zip(self.failing, _page_names(marks[k] for k in self.failing), strict=True)
        )
        # For each page that has been written, by its row.
        self.causes: dict[int, str] = {}

    def write(self, team: Team) -> None:
        progress = Progress(len(self.failing))

        def write_page(row: int) -> None:
            mark = self._marks[row]
            name = self._say(self._marks[row].submission.short_name)
            body, cause = self._explained(mark, team)
            score = Marking.SCORE(name=name, passed=mark.grade.passed, total=mark.grade.total)
            head = f"<h2>{self._text(mark.submission.student)}</h2>{as_html((self._say(score),))}"
            page = html.page(name, head + as_html(mark.grade.message) + body, self._say.lang)
            write_all({self._folder / self._names[row]: page})
            self.causes[row] = cause
            progress.done = progress.done + 1

        team.run(write_page, self.failing, lambda _: None, progress)

    def _explained(self, mark: Mark, team: Team) -> tuple[str, str]:
        """The HTML of its report, and the kind of its mistake."""
        say, submission = self._say, mark.submission
        if not mark.grade.case:
            return "", say(Marking.NOT_RUN())
        try:
            source = submission.source(submission.short_name)
            report = self._checker.check(source, progress=Progress(instead=team.stop_if_given_up))
            if not report.ok:
                return report._repr_html_(), report._cause
        except (ValueError, CannotRun):  # this time it does not load
            pass
        rounds = html.player(play(mark.grade.case.board).rounds._film(say.lang))
        cause = Marking.NO_CAUSE(verdict=mark.grade.verdict)
        return as_html((say(Marking.OWN_CASE()),)) + rounds, say(cause)

    def write_index(self) -> None:
        say = self._say
        marker = self._marker
        rows = []
        for row, mark in enumerate(self._marks):
            (student, _, file, *_), grade = mark.submission, mark.grade
            name = self._text(file)
            link = f'<a href="{quote(self._names[row])}">{name}</a>' if row in self.causes else name
            rest = grade.verdict, f"{grade.passed}/{grade.total}", f"{grade.seconds:.2f}"
            rows.append([self._text(student), link, *rest, self._text(mark.failure)])
        causes = Counter(cause for _, cause in sorted(self.causes.items())).most_common()
        ran = [mark.verdicts for mark in self._marks if mark.grade.verdict != Verdict.ERROR.value]
        failed = Counter(k for row in ran for k, v in enumerate(row) if v != Verdict.PASSED.value)
        cases = [
            [str(count), self._text(marker.names[k]), _board(marker.cases[k])]
            for k, count in sorted(failed.items(), key=lambda pair: (-pair[1], pair[0]))[:_HARDEST]
        ]
        title = say(Marking.TITLE())
        body = _STYLE + _table(f"{title}|{say(Marking.COLUMNS())}", rows)
        body += _table(say(Marking.CAUSES()), [[str(k), escape(cause)] for cause, k in causes])
        body += _table(say(Marking.HARDEST_CASES()), cases)
        write_all({self._folder / "index.html": html.page(title, body, say.lang)})

    def _text(self, text: str) -> str:
        return escape(self._say(text))


def _page_names(marks: Iterable[Mark]) -> Iterable[str]:
    taken = Counter(["index"])
    for mark in marks:
        words = (letter if letter.isprintable() else "_" for letter in mark.submission.short_name)
        name = safe_name("".join(words).replace("(", "[").replace(")", "]"))[:60]
        taken[name.casefold()] += 1
        yield f"{name} ({k}).html" if (k := taken[name.casefold()]) > 1 else f"{name}.html"


def _board(case: Case) -> str:
    m, n = case.board.shape
    rows = " / ".join(case.board[:60])
    return f"{m}x{n} <code>{escape(rows[:60])}{'…' if len(rows) > 60 else ''}</code>"


def _table(words: str, rows: Sequence[Sequence[str]]) -> str:
    """`words` are its title and its columns, with `|` between them. The rows are HTML."""
    title, *columns = words.split("|")
    head = "".join(f"<th>{column}</th>" for column in columns)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    return f"<h2>{title}</h2><table><tr>{head}</tr>\n{body}</table>" if rows else ""
