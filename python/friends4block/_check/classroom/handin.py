"""Finds the solutions among what was handed in, and whose they are."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ..facts import Fact, Refusal
from ..languages import SUFFIXES, read_source
from ..languages.program import SourceFile, suffix_of
from ..outcome import CannotRun
from .unpack import Entry, Unpacker

# Among solutions that are named for their students, these are not a student's.
_TEACHERS_OWN = re.compile(r"(?i)readme.*|.*\.(csv|xlsx?|json|in|out|ans)")
_DEFINITION = re.compile(r"\b(def\s+solution\b|(function|int|long)\s+solution\s*\([^;{]{0,300}\{)")


class Submission(NamedTuple):
    student: str
    name: str
    # Its name below the folder that all share.
    short_name: str
    # Where it is, or why there is nothing to run.
    place: Path | Fact
    # Whether the user named this file, rather than a folder or a zip that holds it.
    is_given: bool

    def source(self, name: str, new_folder: Callable[[], Path]) -> SourceFile:
        """What a class's code writes must not land among the teacher's files."""
        if not isinstance(self.place, Path):
            raise CannotRun(self.place)
        source = read_source(self.place, name)
        return source if self.is_given else source._replace(working_folder=new_folder())


class HandIn(NamedTuple):
    submissions: list[Submission]
    skipped: list[str]


def handed_in(names: list[str], new_folder: Callable[[], Path], ours: Collection[Path]) -> HandIn:
    """`ours` are the real paths of the tests and of our output, which may lie among the rest."""
    entries = [entry for found in Unpacker(new_folder, ours).entries(names) for entry in found]
    typed = {*names}
    given = {entry for entry in entries if entry.parts[-1] and entry.name in typed}
    code = {e for e in entries if e in given or suffix_of(e.parts[-1]) in SUFFIXES}
    helpers = {entry for entry in code - given if _is_a_helper(entry)}
    root = _shared([entry.parts for entry in entries], [e.parts for e in code - helpers or code])
    submissions: dict[Entry, Submission] = {}
    for student, own in _by_student(entries, code, root).items():
        files = [entry for entry in own if entry in code]
        files = [entry for entry in files if entry not in helpers] or files
        files += [e for e in own if not isinstance(e.place, Path) and not e.parts[-1]]
        for entry in files or [next((e for e in own if e.parts[-1]), own[0])]:
            short_name = "/".join(entry.parts[len(root) :]).rstrip("/")
            place = entry.place if files else Refusal.NO_SOLUTION(name=student)
            submissions[entry] = Submission(student, entry.name, short_name, place, entry in given)
    if names and not submissions:
        faults = (entry.place for entry in entries if not isinstance(entry.place, Path))
        raise CannotRun(next(faults, Refusal.NO_SOLUTION(name=names[0])))
    skipped = [e.name for e in entries if e.parts[-1] and not (e in submissions and e in code)]
    return HandIn([submissions[e] for e in entries if e in submissions], skipped)


def _by_student(
    entries: list[Entry], code: set[Entry], root: tuple[str, ...]
) -> dict[str, list[Entry]]:
    """A loose document is a student's only where solutions or zips are named for students too."""
    zips = (entry.parts[:-2] for entry in entries if entry.name.lower().endswith(".zip"))
    is_flat = root in [*zips, *(entry.parts[:-1] for entry in code)]
    found: dict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry not in code):
        first, *deeper = entry.parts[len(root) :] or [""]
        student = first if deeper else _stem(first)
        is_another = student not in found and re.split(r"[\W_]", student)[0] not in found
        is_loose_work = is_flat and is_another and not _TEACHERS_OWN.fullmatch(first)
        if (
            entry.parts[: len(root)] == root
            and first
            and (deeper or entry in code or is_loose_work)
        ):
            found[student].append(entry)
    return found


def _stem(name: str) -> str:
    return name[: name.lower().rindex(suffix)] if (suffix := suffix_of(name)) else Path(name).stem


def _shared(everything: list[tuple[str, ...]], code: list[tuple[str, ...]]) -> tuple[str, ...]:
    """The folder of the students. If only one has code, the others show which folder that is."""
    root = _common([parts[:-1] for parts in code])
    if len({parts[len(root)] for parts in code}) > 1:
        return root
    folders = {parts[:-1] for parts in everything}
    leaves = folders - {folder[:k] for folder in folders for k in range(len(folder))}
    return _common([*leaves, *[root] * bool(code)])


def _common(folders: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
    levels = zip(*folders, strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len({*names}) == 1, levels))


def _is_a_helper(entry: Entry) -> bool:
    try:
        source = read_source(entry.place) if isinstance(entry.place, Path) else None
    except (CannotRun, OSError):
        return False
    if not source or source.reads_input or _DEFINITION.search(source.text):
        return False
    # A file may also import its `solution`, or assign it. In Java it could only be calling one.
    is_a_caller = re.fullmatch(r"test_.*|.*(_test|\.test|Test)\.\w+|.*\.java", entry.parts[-1])
    return bool(is_a_caller) or not re.search(r"(?m)^[^#/*\n]*\bsolution\b", source.text)
