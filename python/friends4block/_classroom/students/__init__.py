"""Whose each file is, and what its author called it. It goes by names, and opens no file.

layouts.py   the names that Moodle, Canvas and Blackboard give, which settle it
pieces.py    for all else: the files and folders that are each one person's
people.py    which of those pieces are the same person's
"""

import os
import re
from collections import defaultdict
from collections.abc import Set
from typing import NamedTuple

from ..._check.model import CannotRun
from ..._check.sentences import Marking
from ..unpack import Entry
from . import layouts, words
from .people import People
from .pieces import Parts, Piece, Splitter, is_work
from .words import shared_start

_UP_TO_A_SEPARATOR = re.compile(r".*[ _-]", re.DOTALL)


class Owned(NamedTuple):
    entry: Entry
    # Its path among its author's files. That of a folder ends with "".
    own_path: Parts
    # What the user is shown.
    short_name: str
    # It tells one upload from another. Later ones sort later.
    version: str
    # Whether it shares its folder with other people's files, under its own name.
    is_loose: bool


class Students(NamedTuple):
    files: dict[str, list[Owned]]
    # Each holds paths that may be one person's, or those of several.
    in_doubt: list[list[str]]


def by_their_names(entries: list[Entry], solutions: Set[Entry], typed: Set[Entry]) -> Students:
    files = _by_a_layout(entries)
    owned = {one.entry for own in files.values() for one in own}
    splitter = Splitter(entries, solutions, typed)
    # What a learning system has not named is the teacher's, or came by hand.
    pieces = [piece for piece in splitter.pieces() if owned.isdisjoint(piece.entries)]
    crowded = [piece for piece in splitter.in_doubt if owned.isdisjoint(piece.entries)]
    people = People(pieces, solutions, splitter.root)
    for label, person in zip(people.labels(), people.all, strict=True):
        files.setdefault(label, []).extend(_owned(person.pieces, splitter.root))
    doubts = [piece.children() for piece in crowded] + people.in_doubt
    doubts = [pieces for pieces in doubts if not all(piece.entries[0] in typed for piece in pieces)]
    return Students(files, [[_shown(piece, solutions) for piece in pieces] for pieces in doubts])


def by_a_pattern(entries: list[Entry], pattern: re.Pattern[str], download: str) -> Students:
    """The pattern's first group, found in a file's path, is its student.

    The name of the `download` may hold a date, so it counts only if nothing is found below it.
    """
    below_it = _by_a_pattern(entries, pattern, download)
    return Students(below_it or _by_a_pattern(entries, pattern, ""), [])


def _by_a_pattern(
    entries: list[Entry], pattern: re.Pattern[str], left_out: str
) -> dict[str, list[Owned]]:
    originals = {one.entry: one for own in _by_a_layout(entries).values() for one in own}
    files: dict[str, list[Owned]] = defaultdict(list)
    for entry in entries:
        path = entry.name.removeprefix(left_out).replace(os.sep, "/").lstrip("/")
        found = pattern.search(path) if entry.parts[-1] else None
        if not (found and found[1]):
            continue
        if (
            found[1][-1].isdigit()
            and path[found.end(1) :][:1].isdigit()
            and found.end(1) == found.end()
        ):
            raise CannotRun(Marking.CUTS_A_NUMBER(student=found[1], path=path))
        below = path[found.end(1) :].count("/")
        own_path = entry.parts[-max(1, below) :]
        short_name = "/".join(entry.parts[-below - 1 :])
        version = "/".join(entry.parts[: -len(own_path)])
        files[found[1]].append(
            originals.get(entry, Owned(entry, own_path, short_name, version, not below))
        )
    return files


def _by_a_layout(entries: list[Entry]) -> dict[str, list[Owned]]:
    top = len(shared_start([entry.parts[:-1] for entry in entries]))
    places = {entry: _place_of_a_name(entry, max(0, top - 1)) for entry in entries}
    names = {entry.parts[place] for entry, place in places.items() if place is not None}
    others = sum(place is None and is_work(entry) for entry, place in places.items())
    named = layouts.read_names(names, others)
    files: dict[str, list[Owned]] = defaultdict(list)
    for entry, place in places.items():
        if place is None or entry.parts[place] not in named:
            continue
        student, original, version = named[entry.parts[place]]
        below = entry.parts[place + 1 :]
        own_path = (original, *below) if original else below or entry.parts[-1:]
        short_name = "/".join([student, *own_path]).rstrip("/")
        files[student].append(Owned(entry, own_path, short_name, version, is_loose=False))
    return files


def _place_of_a_name(entry: Entry, start: int) -> int | None:
    """Of the first part of its path that a learning system may have made."""
    places = range(start, len(entry.parts))
    return next((place for place in places if layouts.fits_a_layout(entry.parts[place])), None)


def _owned(pieces: list[Piece], root: Parts) -> list[Owned]:
    prefix = _prefix_of([piece for piece in pieces if not piece.is_a_folder])
    owned = []
    for piece in pieces:
        for entry in piece.entries:
            own_path = entry.parts[piece.depth :] or (piece.name.removeprefix(prefix),)
            shared = len(shared_start([root, entry.parts]))
            short_name = "/".join(entry.parts[shared:]).rstrip("/")
            version = "/".join([*piece.folder[shared:], piece.title])
            owned.append(Owned(entry, own_path, short_name, version, not piece.is_a_folder))
    return owned


def _prefix_of(loose: list[Piece]) -> str:
    """`0012345_main.py` imports `helper`, which was handed in as `0012345_helper.py`."""
    names = [piece.name for piece in loose if is_work(piece.entries[0])]
    shared = _UP_TO_A_SEPARATOR.match("".join(shared_start(names))) if len(names) > 1 else None
    return shared[0] if shared and words.own_words(shared[0]) else ""


def _shown(piece: Piece, solutions: Set[Entry]) -> str:
    return next((entry for entry in piece.entries if entry in solutions), piece.entries[0]).name
