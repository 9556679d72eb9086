"""Marks what a class has handed in."""

import contextlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from .._check.examiner import examining
from .._check.languages import SUFFIXES
from .._check.languages.python import PYTHON
from .._check.model import seconds, suffix_of
from .._check.report.words import Speaker, errors_in_words
from .._check.sentences import Doing
from .._support.progress import Progress
from .handin import HandIn, Submission, handed_in
from .marks import Mark, Marker
from .team import Team
from .testdata import in_ascii, named_cases
from .unpack import Unpacker
from .values import Cases

_NEEDS_ASCII = SUFFIXES - set(PYTHON.suffixes)


class Settings(NamedTuple):
    cases: Cases
    workers: int
    timeout: float
    say: Speaker
    # Its first group, found in a file's path, is the student.
    student: re.Pattern[str] | None = None


class Classroom(NamedTuple):
    hand_in: HandIn
    marker: Marker
    team: Team

    def mark(self, deliver: Callable[[Mark], None]) -> None:
        submissions = self.hand_in.submissions
        marker = self.marker
        ascii_cases = []
        if any(map(_needs_ascii, submissions)):
            ascii_cases = list(map(in_ascii, marker.names, marker.cases))
        progress = Progress()
        progress.start(len(submissions) * len(marker.cases), marker.say(Doing.TESTING()))

        def step() -> None:
            progress.done += 1

        def mark_one(row: Submission) -> Mark:
            return marker.mark(row, ascii_cases if _needs_ascii(row) else marker.cases, step)

        self.team.run(mark_one, submissions, deliver, progress)


def _needs_ascii(submission: Submission) -> bool:
    return suffix_of(submission.name) in _NEEDS_ASCII


@contextlib.contextmanager
def opened(
    names: list[str], settings: Settings, outputs: Iterable[str] = ()
) -> Iterator[Classroom]:
    """The tests and the `outputs` may lie among what was handed in."""
    timeout = seconds(settings.timeout)
    team = Team(settings.workers)
    tests = named_cases(settings.cases)
    ours = {Path(os.path.realpath(path)) for path in outputs}
    if isinstance(settings.cases, str | os.PathLike):
        ours.add(Path(os.path.realpath(settings.cases)))
    say = settings.say
    with errors_in_words(say), examining(timeout, team.stop_if_given_up) as examiner:
        entries = Unpacker(examiner.new_folder, ours).entries(names)
        hand_in = handed_in(entries, names, settings.student)
        case_names = [say(name) for name, _ in tests]
        marker = Marker(case_names, [case for _, case in tests], examiner, say)
        yield Classroom(hand_in, marker, team)
