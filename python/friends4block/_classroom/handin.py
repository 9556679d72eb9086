"""Finds each student's solutions among what was handed in."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Set
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .._check.languages import OTHER_LANGUAGES, SUFFIXES, language_of
from .._check.languages.folder import Folder, code_or_none
from .._check.languages.loose import read_loose
from .._check.languages.reading import read_code, unreadable
from .._check.model import CannotRun, SourceFile, is_a_shortage, suffix_of
from .._check.sentences import Fact, Marking, Refusal
from . import students
from .students import Owned
from .students.pieces import is_work
from .unpack import OTHER_ARCHIVES, Entry, safe_name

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
    # Each holds paths that may be one person's, or those of several.
    in_doubt: list[list[str]]


def handed_in(entries: list[Entry], names: list[str], student: re.Pattern[str] | None) -> HandIn:
    """`names` are the paths that the user gave, and `student` their pattern, if they gave one."""
    typed_names = set(names)
    typed = {entry for entry in entries if entry.parts[-1] and entry.name in typed_names}
    solutions = {entry for entry in entries if _is_code(entry) and _is_a_solution(entry)}
    if student:
        found = students.by_a_pattern(entries, student, names[0] if len(names) == 1 else "")
    else:
        found = students.by_their_names(entries, solutions, typed)
    finder = _Finder(found.files, solutions, typed)
    rows: dict[Entry, Submission] = {}
    for name, files in found.files.items():
        for one, read in finder.rows_of(name, files):
            is_on_disk = Path(one.entry.name) == one.entry.place
            rows[one.entry] = Submission(name, one.entry.name, one.short_name, read, is_on_disk)
    is_one_document = len(rows) == 1 and not typed and not any(map(is_work, entries))
    if names and (not rows or is_one_document):
        faults = (entry.place for entry in entries if not isinstance(entry.place, Path))
        nothing = Marking.NOBODY_MATCHES() if student else Refusal.NO_SOLUTION(name=names[0])
        raise CannotRun(next(faults, nothing))
    graded = {entry for entry in rows if entry in typed or _is_code(entry)}
    skipped = [entry.name for entry in entries if entry.parts[-1] and entry not in graded]
    return HandIn([rows[entry] for entry in entries if entry in rows], skipped, found.in_doubt)


class _Finder:
    def __init__(
        self, files: dict[str, list[Owned]], solutions: Set[Entry], typed: Set[Entry]
    ) -> None:
        self._typed = typed
        self._foreign = {_real(entry) for entry in solutions}
        loose = [one.entry for own in files.values() for one in own if one.is_loose]
        # A loose solution takes along the files beside it that it names.
        self._named = {entry: self._named_by(entry) for entry in loose if _is_code(entry)}
        self._taken = {real for named in self._named.values() for real in named.values()}

    def rows_of(self, student: str, files: list[Owned]) -> Iterator[tuple[Owned, Read | Fact]]:
        # A typed file runs among what lies beside it, unless those have been renamed.
        typed = [one for one in files if one.entry in self._typed and _has_its_own_name(one)]
        for one in typed:
            yield one, partial(read_loose, one.entry.name, foreign=self._foreign)
        rest = [one for one in files if one not in typed]
        if self._are_anothers_helpers(rest):
            return
        rows: list[tuple[Owned, Read | Fact]] = [*_unreadable(rest), *self._solutions(rest)]
        yield from rows
        if not (typed or rows):
            yield _nothing_to_run(student, files)

    def _named_by(self, entry: Entry) -> dict[PurePosixPath, Path]:
        if not isinstance(entry.place, Path):
            return {}
        try:
            return dict(read_loose(entry.place, "", self._foreign, _real(entry).parent).other_files)
        except (CannotRun, OSError) as error:
            if is_a_shortage(error):
                raise
            return {}

    def _are_anothers_helpers(self, files: list[Owned]) -> bool:
        real = [_real(one.entry) for one in files if one.entry.parts[-1]]
        return bool(real) and self._taken.issuperset(real)

    def _solutions(self, files: list[Owned]) -> Iterator[tuple[Owned, Read]]:
        paths = _own_folder(
            [one for one in files if one.own_path[-1] and isinstance(one.entry.place, Path)]
        )
        real = {path: _real(one.entry) for path, one in paths.items()}
        for one in files:
            real = self._named.get(one.entry, {}) | real
        folder = Folder(real)
        code = [path for path, one in paths.items() if _is_code(one.entry)]
        for path in sorted(folder.main_files(code)):
            yield paths[path], partial(_read_in, folder, real[path], path)


def _has_its_own_name(one: Owned) -> bool:
    return one.own_path[-1] == one.entry.parts[-1]


def _own_folder(files: list[Owned]) -> dict[PurePosixPath, Owned]:
    """The latest upload of a file gets its name. An earlier one goes into a folder below."""
    uploads: dict[str, dict[PurePosixPath, Owned]] = defaultdict(dict)
    for one in files:
        path = PurePosixPath(*map(safe_name, one.own_path))
        while path in uploads[one.version]:
            path = "again" / path
        uploads[one.version][path] = one
    folder: dict[PurePosixPath, Owned] = {}
    for number, version in enumerate(sorted(uploads, reverse=True)):
        upload = uploads[version]
        place = f"earlier{number}" if upload.keys() & folder.keys() else ""
        folder |= {place / path: one for path, one in upload.items()}
    return folder


def _unreadable(files: list[Owned]) -> Iterator[tuple[Owned, Fact]]:
    """A damaged zip or a damaged file of code may be the solution."""
    for one in files:
        if isinstance(one.entry.place, Fact) and (_is_code(one.entry) or not one.entry.parts[-1]):
            yield one, one.entry.place


def _nothing_to_run(student: str, files: list[Owned]) -> tuple[Owned, Fact]:
    for one in files:
        suffix = suffix_of(one.entry.parts[-1])
        if suffix in OTHER_LANGUAGES:
            return one, Marking.OTHER_LANGUAGE(
                name=one.short_name, language=OTHER_LANGUAGES[suffix]
            )
        if suffix in OTHER_ARCHIVES:
            return one, Marking.OTHER_ARCHIVE(name=one.short_name)
    first = next((one for one in files if one.entry.parts[-1]), files[0])
    return first, Refusal.NO_SOLUTION(name=student)


def _real(entry: Entry) -> Path:
    return Path(os.path.abspath(entry.place)) if isinstance(entry.place, Path) else Path()


def _is_code(entry: Entry) -> bool:
    return suffix_of(entry.parts[-1]) in SUFFIXES


def _is_a_solution(entry: Entry) -> bool:
    """Whether a file stands for a student by itself, whoever else may import it."""
    if not isinstance(entry.place, Path):
        return True
    source = code_or_none(entry.place, PurePosixPath(entry.parts[-1]))
    if source is None or source.stem in sys.stdlib_module_names:
        return True
    language = language_of(source)
    if language.defines_solution(source):
        return True
    return language.has_main(source) and language.reads_input(source)


def _read_in(folder: Folder, file: Path, path: PurePosixPath, name: str) -> SourceFile:
    return folder.solution(read_code(file, path, name))
