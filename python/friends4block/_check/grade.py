"""`grade`: marks what a class has handed in."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from .._progress import Progress
from .classroom.handin import HandIn, Submission, handed_in
from .classroom.marks import Grade, Mark, Marker
from .classroom.team import Team
from .classroom.testdata import Cases, in_ascii, named_cases
from .languages import SUFFIXES
from .languages.python import PYTHON
from .model import suffix_of
from .report.words import Speaker, errors_in_words
from .run.children import ChildProcesses
from .run.session import DEFAULT_TIMEOUT, seconds

_NEEDS_ASCII = SUFFIXES - {*PYTHON.suffixes}


def grade(
    paths: Iterable[str | os.PathLike[str]],
    *,
    cases: Cases = None,
    workers: int = 1,
    timeout: float = DEFAULT_TIMEOUT,
    lang: str | None = None,
) -> list[Grade]:
    """Runs each solution on every case, with fresh state for each. That is not a sandbox.

    A path is a file, a folder or a zip. `cases` is a list of `Case`, a folder of `.in` files with
    their `.out` or `.ans`, or None for the 60 that `friends4block cases` writes. `workers` files
    run at once, or one a core for -1. `lang` is "en" or "ko", or None to follow your locale.
    """
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    names = [os.fsdecode(path) for path in paths]
    grades: list[Grade] = []
    with opened(names, cases, workers, timeout, Speaker(lang)) as classroom:
        classroom.mark(lambda mark: grades.append(mark.grade))
    return grades


grade.__module__ = "friends4block"


class Classroom(NamedTuple):
    hand_in: HandIn
    marker: Marker
    team: Team

    def mark(self, deliver: Callable[[Mark], None]) -> None:
        submissions, marker = self.hand_in.submissions, self.marker
        needy = {row.name for row in submissions if suffix_of(row.name) in _NEEDS_ASCII}
        ascii_cases = [*map(in_ascii, marker.names, marker.cases)] if needy else []
        progress = Progress(len(submissions) * len(marker.cases))

        def step() -> None:
            progress.done += 1

        def one(row: Submission) -> Mark:
            return marker.mark(row, ascii_cases if row.name in needy else marker.cases, step)

        self.team.run(one, submissions, deliver, progress)


@contextlib.contextmanager
def opened(
    names: list[str],
    cases: Cases,
    workers: int,
    timeout: float,
    say: Speaker,
    outputs: Iterable[str] = (),
) -> Iterator[Classroom]:
    timeout, team, tests = seconds(timeout), Team(workers), named_cases(cases)
    ours = [*outputs, cases] if isinstance(cases, str | os.PathLike) else outputs
    with errors_in_words(say), ChildProcesses(team.go_on) as children:
        hand_in = handed_in(names, children.new_folder, {Path(os.path.realpath(p)) for p in ours})
        marker = Marker(
            [say(name) for name, _ in tests], [c for _, c in tests], children, timeout, say
        )
        yield Classroom(hand_in, marker, team)
