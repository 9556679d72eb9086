"""Finds the solutions among what was handed in, and whose they are."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .._check.languages import SUFFIXES, language_of
from .._check.languages.folder import Folder, code_or_none
from .._check.languages.loose import read_loose
from .._check.languages.reading import read_code, unreadable
from .._check.model import CannotRun, SourceFile, is_a_shortage, suffix_of
from .._check.sentences import Fact, Refusal
from .unpack import Entry, Unpacker, safe_name

# Among solutions that are named for their students, these are not a student's.
_TEACHERS_OWN = re.compile(r"(?i)readme.*|.*\.(csv|xlsx?|json|in|out|ans)")

# Reads a solution with its author's other files. It takes the name that messages give it.
Read = Callable[[str], SourceFile]


class Submission(NamedTuple):
    student: str
    name: str
    # Its name below the folder that all share.
    short_name: str
    # Or why there is nothing to run.
    read: Read | Fact
    is_on_disk: bool

    def source(self, name: str) -> SourceFile:
        if isinstance(self.read, Fact):
            raise CannotRun(self.read)
        try:
            return self.read(name)
        except OSError as error:
            if is_a_shortage(error):
                raise
            raise CannotRun(unreadable(name, error)) from None


class HandIn(NamedTuple):
    submissions: list[Submission]
    skipped: list[str]


def handed_in(names: list[str], new_folder: Callable[[], Path], ours: Collection[Path]) -> HandIn:
    """`ours` are the real paths of the tests and of our output, which may lie among the rest."""
    entries = [entry for found in Unpacker(new_folder, ours).entries(names) for entry in found]
    typed = {*names}
    given = {entry for entry in entries if entry.parts[-1] and entry.name in typed}
    code = {e for e in entries if e in given or suffix_of(e.parts[-1]) in SUFFIXES}
    solutions = {entry for entry in code if _is_a_solution(entry)}
    root = _shared([e.parts for e in entries], [e.parts for e in solutions | given or code])
    loose = {entry for entry in code if entry in given or entry.parts[:-1] == root}
    foreign = {_real(entry) for entry in solutions}
    readers = {entry: _loose_reader(entry, foreign, entry in given) for entry in loose}
    claimed = {path for read in readers.values() for path in _files_of(read)}
    unclaimed = [entry for entry in entries if entry in given or not _is_in(entry, claimed)]
    submissions: dict[Entry, Submission] = {}
    for student, own in _by_student(unclaimed, code, root).items():
        found = {entry: readers[entry] for entry in own if entry in loose}
        found |= _in_own_folder([entry for entry in own if entry not in loose], len(root) + 1)
        if not found:
            found[next((e for e in own if e.parts[-1]), own[0])] = Refusal.NO_SOLUTION(name=student)
        for entry, read in found.items():
            short_name = "/".join(entry.parts[len(root) :]).rstrip("/")
            is_on_disk = Path(entry.name) == entry.place
            submissions[entry] = Submission(student, entry.name, short_name, read, is_on_disk)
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


def _real(entry: Entry) -> Path:
    return Path(os.path.abspath(entry.place)) if isinstance(entry.place, Path) else Path()


def _is_in(entry: Entry, claimed: set[Path]) -> bool:
    """Whether it is one of these files, or a folder that holds one."""
    if entry.parts[-1]:
        return _real(entry) in claimed
    return any(entry.parts[-2] in path.parts[-3:-1] for path in claimed)


def _is_a_solution(entry: Entry) -> bool:
    """Whether a file stands for a student by itself, whoever else may import it."""
    if not isinstance(entry.place, Path) or suffix_of(entry.parts[-1]) not in SUFFIXES:
        return True
    source = code_or_none(entry.place, PurePosixPath(entry.parts[-1]))
    if source is None or source.stem in sys.stdlib_module_names:
        return True
    language = language_of(source)
    if language.defines_solution(source):
        return True
    return language.has_main(source) and language.reads_input(source)


def _loose_reader(entry: Entry, foreign: set[Path], is_given: bool) -> Read | Fact:
    if not isinstance(entry.place, Path):
        return entry.place
    top = None if is_given else _real(entry).parent
    return partial(read_loose, entry.place, foreign=foreign, top=top)


def _files_of(read: Read | Fact) -> list[Path]:
    """Where the other files of a loose solution really are."""
    try:
        return [] if isinstance(read, Fact) else list(read("").other_files.values())
    except (CannotRun, OSError):
        return []


def _in_own_folder(entries: list[Entry], depth: int) -> dict[Entry, Read | Fact]:
    """The solutions in a student's folder, and whatever of it could not be unpacked."""
    found: dict[Entry, Read | Fact] = {}
    files: dict[PurePosixPath, Entry] = {}
    for entry in entries:
        own_name = entry.parts[-1]
        if not isinstance(entry.place, Path):
            if not own_name or suffix_of(own_name) in SUFFIXES:
                found[entry] = entry.place
        elif own_name and len(entry.parts) > depth:
            files[PurePosixPath(*map(safe_name, entry.parts[depth:]))] = entry
    folder = Folder({path: _real(entry) for path, entry in files.items()})
    for path in folder.main_files(path for path in files if suffix_of(path.name) in SUFFIXES):
        found[files[path]] = partial(_read_in, folder, _real(files[path]), path)
    return found


def _read_in(folder: Folder, file: Path, path: PurePosixPath, name: str) -> SourceFile:
    return folder.solution(read_code(file, path, name))
