"""Splits a download into *pieces*: the files and folders that are each one person's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Set
from typing import NamedTuple

from ..._check.languages import OTHER_LANGUAGES, SUFFIXES
from ..._check.model import suffix_of
from ..unpack import OTHER_ARCHIVES, Entry
from . import words

Parts = tuple[str, ...]
_SUFFIXES_OF_WORK = {*SUFFIXES, *OTHER_LANGUAGES, *OTHER_ARCHIVES}
# So many solutions with names of their own, in one folder, may each be another person's.
_FOLDERS_IN_DOUBT = 2
_FILES_IN_DOUBT = 3


class Piece(NamedTuple):
    # The folder that it lies in, and its own name there.
    folder: Parts
    name: str
    entries: list[Entry]

    @property
    def depth(self) -> int:
        return len(self.folder) + 1

    @property
    def is_a_folder(self) -> bool:
        return len(self.entries[0].parts) > self.depth

    @property
    def title(self) -> str:
        return self.name if self.is_a_folder else words.stem_of(self.name)

    def children(self) -> list[Piece]:
        return pieces_in((*self.folder, self.name), self.entries)


def pieces_in(folder: Parts, entries: list[Entry]) -> list[Piece]:
    depth = len(folder)
    grouped: dict[tuple[str, bool], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.parts[:depth] == folder and len(entry.parts) > depth and entry.parts[depth]:
            grouped[entry.parts[depth], len(entry.parts) > depth + 1].append(entry)
    return [Piece(folder, name, inside) for (name, _), inside in grouped.items()]


def is_work(entry: Entry) -> bool:
    """Whether it is code, or an archive that may hold some."""
    return suffix_of(entry.parts[-1]) in _SUFFIXES_OF_WORK


class Splitter:
    def __init__(self, entries: list[Entry], solutions: Set[Entry], typed: Set[Entry]) -> None:
        """`typed` are the files that the user has named one by one."""
        self._entries = entries
        self._solutions = solutions
        self._typed = typed
        # Folders that may be one person's, or those of several.
        self.in_doubt: list[Piece] = []
        self.root = self._above_a_lone_project(self._above_late_work(self._folder_of_the_class()))

    def pieces(self) -> list[Piece]:
        found = list(self._people_among(pieces_in(self.root, self._entries)))
        # Late work or reports may lie beside the class, with nothing in them to run.
        names = {words.own_words(piece.title) for piece in found} - {frozenset()}
        for depth in range(self._top_depth(), len(self.root)):
            for other in pieces_in(self.root[:depth], self._entries):
                if other.name != self.root[depth] and _holds_people(other, names):
                    found += self._people_among(other.children())
        return found

    def _top_depth(self) -> int:
        return len(words.shared_start([entry.parts[:-1] for entry in self._entries]))

    def _folder_of_the_class(self) -> Parts:
        """If only one student has code, what the others handed in shows which folder that is."""
        work = [
            entry for entry in self._entries if entry in self._solutions or entry in self._typed
        ]
        work = work or [entry for entry in self._entries if is_work(entry)]
        root = words.shared_start([entry.parts[:-1] for entry in work])
        titles = {piece.title for piece in pieces_in(root, work)}
        folders = {entry.parts[:-1] for entry in self._entries}
        leaves = folders - {folder[:depth] for folder in folders for depth in range(len(folder))}
        if len(titles) > 1:
            # They may yet be the versions of one student, whose classmates have no code.
            has_names = any(map(words.may_name_a_person, titles))
            leaves = set() if has_names else {leaf for leaf in leaves if _is_a_persons(leaf, root)}
        return self._with_loose_work(words.shared_start([*leaves, root] if work else leaves))

    def _above_late_work(self, root: Parts) -> Parts:
        """All the code may have come late."""
        depths = range(self._top_depth(), len(root))
        return next((root[:depth] for depth in depths if words.is_for_late_work(root[depth])), root)

    def _above_a_lone_project(self, root: Parts) -> Parts:
        """`src` and `tests` are nobody. The nearest folder with a name is then the one student."""
        pieces = pieces_in(root, self._entries)
        named = [piece for piece in pieces if words.own_words(piece.title)]
        is_anybodys = any(
            piece.is_a_folder or not words.is_the_teachers_document(piece.name) for piece in named
        )
        if self._typed or is_anybodys or len(self._solutions) != 1:
            return root
        while len(root) > self._top_depth() and not words.own_words(root[-1]):
            root = root[:-1]
        return root[:-1]

    def _with_loose_work(self, root: Parts) -> Parts:
        """The one folder with code is a student's, if others have left a file beside it."""
        inside = [piece for piece in pieces_in(root, self._entries) if self._has_a_solution(piece)]
        if len(inside) != 1:
            return root
        for depth in reversed(range(self._top_depth(), len(root))):
            loose = [
                piece for piece in pieces_in(root[:depth], self._entries) if not piece.is_a_folder
            ]
            is_named = words.may_name_a_person(root[depth]) and not words.is_a_group(root[depth])
            if is_named and any(not words.is_the_teachers_document(piece.name) for piece in loose):
                return root[:depth]
        return root

    def _has_a_solution(self, piece: Piece) -> bool:
        return any(entry in self._solutions for entry in piece.entries)

    def _people_among(self, siblings: list[Piece]) -> Iterator[Piece]:
        with_code = [piece for piece in siblings if self._has_a_solution(piece)]
        folders = [piece for piece in with_code if piece.is_a_folder]
        people = [
            piece for piece in siblings if not self._is_the_teachers(piece, with_code, folders)
        ]
        has_one_folder_left = [piece for piece in people if self._has_a_solution(piece)] == folders[
            :1
        ]
        are_all_crowded = len(folders) > 1 and all(
            len(self._named_solutions(one)) > 1 for one in folders
        )
        for piece in people:
            if not piece.is_a_folder:
                yield piece
            elif self._is_a_group(piece, is_alone=has_one_folder_left and len(with_code) > 1):
                yield from self._people_among(piece.children())
            else:
                if self._is_crowded(piece, are_all_crowded):
                    self.in_doubt.append(piece)
                yield piece

    def _is_the_teachers(self, piece: Piece, with_code: list[Piece], folders: list[Piece]) -> bool:
        if any(entry in self._typed for entry in piece.entries):
            return False
        if words.is_a_model_answer(piece.title) and with_code != [piece]:
            return True
        if piece.is_a_folder:
            is_nobodys = not words.own_words(piece.name) and not words.is_a_group(piece.name)
            return is_nobodys and not any(map(is_work, piece.entries))
        if self._has_a_solution(piece):
            is_the_only_loose_one = len(with_code) == len(folders) + 1 > 1
            return is_the_only_loose_one and not words.own_words(piece.title)
        return not is_work(piece.entries[0]) and words.is_the_teachers_document(piece.name)

    def _is_a_group(self, folder: Piece, is_alone: bool) -> bool:
        """One that `is_alone` has all the code but the teacher's."""
        children = folder.children()
        numbers = {
            number for child in children for number in words.student_numbers_in(child.name)[:1]
        }
        numbers -= set(words.numbers_in(folder.name))
        has_several_people = len(self._named_solutions(folder)) > 1
        if words.is_a_group(folder.name):
            # A student may add the section to their own name.
            return bool(numbers) or any(words.may_name_a_person(child.title) for child in children)
        return len(numbers) > 1 or (has_several_people and is_alone)

    def _named_solutions(self, folder: Piece) -> list[Piece]:
        """One for each name that may be a person's."""
        by_words = {
            words.own_words(child.title): child
            for child in folder.children()
            if self._has_a_solution(child) and words.may_name_a_person(child.title)
        }
        return list(by_words.values())

    def _is_crowded(self, folder: Piece, are_all_crowded: bool) -> bool:
        if words.numbers_in(folder.name) or any(entry in self._typed for entry in folder.entries):
            return False
        named = self._named_solutions(folder)
        subfolders = sum(piece.is_a_folder for piece in named)
        return are_all_crowded or subfolders >= _FOLDERS_IN_DOUBT or len(named) >= _FILES_IN_DOUBT


def _is_a_persons(folder: Parts, root: Parts) -> bool:
    """Going by the part of its path that lies outside `root`."""
    shared = len(words.shared_start([folder, root]))
    return any(map(words.may_name_a_person, folder[shared:]))


def _holds_people(folder: Piece, names: Set[frozenset[str]]) -> bool:
    """`names` are those of the people who are known so far."""
    titles = [child.title for child in folder.children()]
    has_a_student = any(
        words.student_numbers_in(one) or words.own_words(one) in names for one in titles
    )
    return words.is_a_group(folder.name) or has_a_student
