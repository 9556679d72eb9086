"""Scores the files of a class on every case. Nothing is shrunk or explained."""

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import closing
from typing import NamedTuple

from .._case import Case
from .._core import count_workers
from .._progress import Progress
from .classroom.testdata import Cases, named_cases
from .facts import Fact, Part
from .languages import read_source, unreadable
from .outcome import CannotRun, Outcome, Verdict
from .report.words import Speaker, errors_in_words
from .run.build import first_built
from .run.children import ChildProcesses
from .run.harnessed import HarnessSession
from .run.session import DEFAULT_TIMEOUT, Mode, seconds


class Grade(NamedTuple):
    """How one file did. `verdict`, `case` and `message` are those of the first case that fails."""

    path: str
    verdict: str
    passed: int
    total: int
    seconds: float
    case: Case | None
    message: str


def grade(
    paths: Iterable[str | os.PathLike[str]],
    *,
    cases: Cases = None,
    workers: int = 1,
    timeout: float = DEFAULT_TIMEOUT,
    lang: str | None = None,
) -> list[Grade]:
    """Runs each file on every case, with fresh state for each. That is not a sandbox.

    `cases` is a list of `Case`, a folder of `.in` files with their `.out` or `.ans`, or None for
    the 60 that `friends4block cases` writes. `workers` files run at once, or one a core for -1.
    """
    timeout, say = seconds(timeout), Speaker(lang)
    if not isinstance(workers, int):
        raise TypeError(f"workers has type {type(workers).__name__}; pass an integer")
    workers = count_workers(workers)
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    names = [os.fspath(path) for path in paths]
    tests, given_up, done = named_cases(cases), threading.Event(), [0] * len(names)

    def go_on() -> None:
        if given_up.is_set():
            raise CancelledError

    def one(index: int) -> Grade:
        def reached(count: int) -> None:
            done[index] = count

        graded = _grade_file(names[index], tests, children, timeout, reached, say)
        reached(len(tests))
        return graded

    with (
        errors_in_words(say),
        ChildProcesses(go_on) as children,
        closing(Progress(len(names) * len(tests))) as progress,
        ThreadPoolExecutor(workers) as pool,
    ):
        try:
            futures = [pool.submit(one, index) for index in range(len(names))]
            while wait(futures, 0.1).not_done:
                progress.done = sum(done)
                progress.pulse()
        finally:
            given_up.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]


def _grade_file(
    path: str,
    tests: list[tuple[str | Fact, Case]],
    children: ChildProcesses,
    timeout: float,
    reached: Callable[[int], None],
    say: Speaker,
) -> Grade:
    outcomes: list[Outcome] = []
    try:
        with HarnessSession(first_built(read_source(path), children), children, timeout) as session:
            session.ask([case for _, case in tests], Mode.FRESH)
            for _ in tests:
                outcomes.append(session.answer(timeout))
                reached(len(outcomes))
    except (CannotRun, OSError) as error:
        cause = unreadable(path, error) if isinstance(error, OSError) else error.args[0]
        return Grade(path, Verdict.ERROR.value, 0, len(tests), 0.0, None, say(cause))
    passed = sum(not outcome.failure for outcome in outcomes)
    score = passed, len(tests), round(session.seconds, 4)
    for (name, case), outcome in zip(tests, outcomes, strict=True):
        if outcome.failure:
            line = outcome.lines[-1].number if outcome.lines else None
            kind = Part.CASE_FAILS_AT if line else Part.CASE_FAILS
            message = say(
                kind(
                    case=name,
                    expected=case.answer,
                    actual=outcome.value,
                    place=session.program.place(line or 0),
                )
            )
            return Grade(path, outcome.verdict.value, *score, case, message)
    return Grade(path, Verdict.PASSED.value, *score, None, "")


# Pickles name these by their module, so that must be the public one.
Grade.__module__ = grade.__module__ = "friends4block"
