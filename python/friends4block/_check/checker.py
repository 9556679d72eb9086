"""The steps of a check: the suite, the explanation, and the search for a fix.

What only a failing solution needs is imported when one fails, to keep a pass quick.
"""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from functools import partial
from typing import NamedTuple

from .._case import Case
from .._support.progress import Progress
from ..cases import suite
from .explain import explained, unless_it_fails
from .languages.loose import read_loose
from .languages.python.function import from_function
from .model import DEFAULT_TIMEOUT, Finding, Result, Solution, SourceFile, Verdict, seconds
from .report import Report
from .report.words import Speaker, errors_in_words
from .run.children import ChildProcesses
from .run.machine import session_with
from .run.request import Mode
from .run.session import Session
from .run.whole import from_command
from .search.inquiry import Inquiry
from .search.trials import area
from .sentences import Doing, Note

_LARGEST_SMALL_BOARD = 100


class Command(NamedTuple):
    """A line for the shell."""

    line: str


class Checker(NamedTuple):
    cases: list[Case]
    timeout: float = DEFAULT_TIMEOUT
    # A fix must pass these too. Without them, none is looked for.
    more_cases: Callable[[], list[Case]] | None = None
    lang: str | None = None
    # The one that made the cases, for the report to name.
    seed: int = 0

    @classmethod
    def for_seed(cls, seed: int, timeout: float, fix: bool, lang: str | None) -> "Checker":
        cases = suite(seed=seed)
        more_cases = partial(_small_cases, seed=abs(seed) + 1) if fix else None
        return cls(cases, timeout, more_cases, lang, int(seed))

    def check(
        self,
        solution: Solution | SourceFile | Command,
        before_the_fix: Callable[[Report], None] = lambda report: None,
        progress: Progress | None = None,
    ) -> Report:
        timeout = seconds(self.timeout)
        say = Speaker(self.lang)
        progress = progress or Progress()
        progress.in_words = say
        progress.start(len(self.cases), Doing.TESTING())
        with (
            errors_in_words(say),
            closing(progress),
            ChildProcesses(progress.pulse) as children,
            _session_with(solution, children, timeout) as session,
        ):
            tried, finding = self._inquire(session, progress)
            if finding and self.more_cases:
                from .fix import with_fix

                progress.close()
                before_the_fix(self._report(session, Result(tried, finding), say))
                cases = self.cases + self.more_cases()
                search = partial(with_fix, cases=cases, progress=progress)
                finding = unless_it_fails(search, session, finding)
            return self._report(session, Result(tried, finding), say)

    def _inquire(self, session: Session, progress: Progress) -> Result:
        def explain(finding: Finding, mode: Mode) -> Finding:
            tried = progress.done
            progress.start(0, Doing.EXPLAINING())
            finding = explained(session, self.cases, finding, mode)
            progress.start(len(self.cases), Doing.TESTING())
            progress.done = tried
            return finding

        tried, finding = Inquiry(session, self.cases, progress, explain).run()
        if finding is None or finding.verdict.runs_away:
            return Result(tried, finding)
        from .explain.state import with_kept, with_leftovers

        if finding.verdict is Verdict.STATE:
            finding = unless_it_fails(partial(with_kept, suite=self.cases), session, finding)
        elif session.program.function:
            finding = unless_it_fails(partial(with_leftovers, suite=self.cases), session, finding)
        return Result(tried, finding)

    def _report(self, session: Session, result: Result, say: Speaker) -> Report:
        program = session.program
        notes = [Note.BORROWED()] if session.is_borrowed else []
        for cell in program.source.cells if program.source else ():
            if cell.fault:
                line, cause = cell.fault
                notes.append(Note.SKIPPED_CELL(place=program.place(cell.start + line), cause=cause))
        for line, why in session.skipped.items():
            notes.append(Note.SKIPPED(place=program.place(line), cause=why))
        return Report(program, result, notes, self.seed, say)


def _small_cases(seed: int) -> list[Case]:
    """They are quick, and most mistakes show on them."""
    return [case for case in suite(seed=seed) if area(case.board) <= _LARGEST_SMALL_BOARD]


def _session_with(
    solution: Solution | SourceFile | Command, children: ChildProcesses, timeout: float
) -> AbstractContextManager[Session]:
    if isinstance(solution, Command):
        return Session(from_command(solution.line), children, timeout)
    if isinstance(solution, SourceFile):
        return session_with(solution, children, timeout)
    if callable(solution):
        return Session(from_function(solution, children.new_folder()), children, timeout)
    if isinstance(solution, str | os.PathLike):
        return session_with(read_loose(solution, os.fspath(solution)), children, timeout)
    found = type(solution).__name__
    raise TypeError(f"solution has type {found}; pass the function itself, or the path of its file")
