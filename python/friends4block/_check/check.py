"""`check`: finds a small board that a solution gets wrong, and says why."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import partial

from .._case import Case
from .._progress import Progress
from ..cases import suite
from .explain import explained, harmlessly
from .explain.state import with_kept
from .languages import read_source
from .languages.program import Program, SourceFile
from .languages.python.function import from_function
from .outcome import Verdict
from .report import Report
from .report.words import Speaker, errors_in_words
from .run.build import first_built
from .run.children import ChildProcesses
from .run.command import from_command
from .run.harnessed import session_for
from .run.session import DEFAULT_TIMEOUT, seconds
from .search.inquiry import Inquiry

Solution = Callable[[int, int, list[str]], object] | str | os.PathLike[str]


class Command(str):
    """A line for the shell, where any other string is a path."""


def check(
    solution: Solution,
    *,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
    fix: bool = True,
    lang: str | None = None,
) -> Report:
    """Tests a function `solution(m, n, board)`, or the one in a file, on `cases.suite`.

    A file is Java, C++, JavaScript or a notebook if its suffix says so, and otherwise Python.
    In place of `solution`, it may read the judge format from standard input and print the answer.
    It runs in a child process, with `timeout` seconds for each board. That is not a sandbox.
    With `fix`, it looks for a small edit with which the solution passes every board.
    `lang` is "en" or "ko", or None to follow your locale.
    """
    more_cases = second_suite(seed) if fix else None
    return check_on(suite(seed=seed), solution, seed, timeout, more_cases, lang=lang)


def second_suite(seed: int) -> Callable[[], list[Case]]:
    return partial(suite, seed=abs(seed) + 1)


def check_on(
    cases: list[Case],
    solution: Solution | SourceFile,
    seed: int,
    timeout: float,
    more_cases: Callable[[], list[Case]] | None = None,
    before_the_fix: Callable[[Report], None] = lambda report: None,
    lang: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """A fix must pass `more_cases` too. Without them, none is looked for."""
    timeout, say = seconds(timeout), Speaker(lang)
    with (
        errors_in_words(say),
        closing(progress or Progress(len(cases))) as progress,
        ChildProcesses(progress.pulse) as children,
        session_for(_program(solution, children), children, timeout) as session,
    ):
        explain = partial(explained, session, cases)
        tried, finding = Inquiry(session, cases, progress, explain).run()
        if finding and finding.verdict is Verdict.STATE:
            finding = harmlessly(partial(with_kept, suite=cases), session, finding)
        if finding and more_cases:
            from .explain.fix import with_fix

            progress.close()
            before_the_fix(Report(session.program, int(seed), tried, finding, session.skipped, say))
            search = partial(with_fix, cases=[*cases, *more_cases()], progress=progress)
            finding = harmlessly(search, session, finding)
    return Report(session.program, int(seed), tried, finding, session.skipped, say)


def _program(solution: Solution | SourceFile, children: ChildProcesses) -> Program:
    if isinstance(solution, Command):
        return from_command(str(solution))
    if isinstance(solution, SourceFile):
        return first_built(solution, children)
    if callable(solution):
        return from_function(solution, children.new_folder())
    if isinstance(solution, str | os.PathLike):
        return first_built(read_source(solution), children)
    found = type(solution).__name__
    raise TypeError(f"solution has type {found}; pass the function itself, or the path of its file")


check.__module__ = "friends4block"
