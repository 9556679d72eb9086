"""Marks what a class has handed in."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from .._check.examiner import examining
from .._check.languages import SUFFIXES
from .._check.languages.python import PYTHON
from .._check.model import seconds, suffix_of
from .._check.report.words import Speaker, errors_in_words
from .._support.progress import Progress
from .handin import HandIn, Submission, handed_in
from .marks import Mark, Marker
from .team import Team
from .testdata import in_ascii, named_cases
from .values import Cases

_NEEDS_ASCII = SUFFIXES - {*PYTHON.suffixes}


class Settings(NamedTuple):
    cases: Cases
    workers: int
    timeout: float
    say: Speaker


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
    names: list[str], settings: Settings, outputs: Iterable[str] = ()
) -> Iterator[Classroom]:
    cases, workers, timeout, say = settings
    timeout = seconds(timeout)
    team = Team(workers)
    tests = named_cases(cases)
    ours = [*outputs, cases] if isinstance(cases, str | os.PathLike) else outputs
    not_handed_in = {Path(os.path.realpath(path)) for path in ours}
    with errors_in_words(say), examining(timeout, team.stop_if_given_up) as examiner:
        hand_in = handed_in(names, examiner.new_folder, not_handed_in)
        case_names = [say(name) for name, _ in tests]
        marker = Marker(case_names, [case for _, case in tests], examiner, say)
        yield Classroom(hand_in, marker, team)
