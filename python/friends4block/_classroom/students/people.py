"""Says which pieces are one person's, by their student numbers or else by their names."""

from collections import Counter, defaultdict
from collections.abc import Set
from dataclasses import dataclass, field

from ..unpack import Entry
from . import words
from .pieces import Parts, Piece, is_work


@dataclass(eq=False)
class Person:
    number: str
    # The folders that keep people of one name apart.
    section: Parts
    pieces: list[Piece] = field(default_factory=list)

    @property
    def has_only_documents(self) -> bool:
        return not any(is_work(entry) for piece in self.pieces for entry in piece.entries)

    @property
    def name(self) -> str:
        """That of the plainest piece with work in it, or the start that all those share."""

        def plainness(piece: Piece) -> tuple[bool, int]:
            return not any(map(is_work, piece.entries)), len(piece.title)

        plainest = min(self.pieces, key=plainness).title
        work = [piece.title for piece in self.pieces if any(map(is_work, piece.entries))]
        shared = "".join(words.shared_start(work))
        says_all = words.own_words(shared) == words.own_words(plainest) and shared[-1:] in (
            "_",
            "-",
            " ",
        )
        return shared[:-1] if says_all else plainest

    @property
    def words(self) -> frozenset[str]:
        return words.own_words(self.name) - {self.number}


class People:
    def __init__(self, pieces: list[Piece], solutions: Set[Entry], root: Parts) -> None:
        self._solutions = solutions
        self._root = root
        # Each holds pieces that may be one person's, or those of several.
        self.in_doubt: list[list[Piece]] = []
        self._uses = Counter(
            number for piece in pieces for number in {*words.numbers_in(piece.title)}
        )
        self._of_the_class = self._numbers_of_the_class(pieces)
        by_key: dict[object, Person] = {}
        for piece in pieces:
            number = self._number_of(piece)
            section = () if number else self._section_of(piece)
            key = number or (section, words.own_words_in_order(piece.title) or piece.title)
            by_key.setdefault(key, Person(number, section)).pieces.append(piece)
        self.all = self._with_documents_placed(list(by_key.values()))
        self._doubt_shared_numbers()
        self._doubt_shared_names()

    def labels(self) -> list[str]:
        """Where two have one name, each gets its section too."""
        uses = Counter(person.name for person in self.all)
        return [
            "/".join([*person.section, person.name]) if uses[person.name] > 1 else person.name
            for person in self.all
        ]

    def _has_a_solution(self, piece: Piece) -> bool:
        return any(entry in self._solutions for entry in piece.entries)

    def _numbers_of_the_class(self, pieces: list[Piece]) -> set[str]:
        """A date or a course's code, which all the different names have."""
        names = {words.own_words(piece.title) for piece in pieces if self._has_a_solution(piece)}
        if len(names) < 2:
            return set()
        return {number for number in self._uses if all(number in name for name in names)}

    def _number_of(self, piece: Piece) -> str:
        numbers = [one for one in words.numbers_in(piece.title) if one not in self._of_the_class]
        numbers.sort(key=words.may_be_a_date)
        return numbers[0] if numbers else ""

    def _section_of(self, piece: Piece) -> Parts:
        shared = len(words.shared_start([self._root, piece.folder]))
        return tuple(filter(words.is_a_section, piece.folder[shared:]))

    def _with_documents_placed(self, people: list[Person]) -> list[Person]:
        """A report may have only part of the name that its author's solution has."""
        by_word: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            for word in () if person.has_only_documents else person.words:
                by_word[word].append(person)
        placed = []
        for person in people:
            if not person.has_only_documents or person.number or not self._place(person, by_word):
                placed.append(person)
        return placed

    def _place(self, documents: Person, by_word: dict[str, list[Person]]) -> bool:
        """Gives loose documents to their author, if there is just one whom they can belong to."""
        if any(piece.is_a_folder for piece in documents.pieces):
            return False
        own = documents.words
        alike = dict.fromkeys(person for word in sorted(own) for person in by_word[word])
        near = [person for person in alike if person.number or person.section == documents.section]
        authors = [person for person in near if own <= person.words]
        if len(authors) == 1 and (authors[0].number or own == authors[0].words):
            authors[0].pieces += documents.pieces
            return True
        if possible := authors or [person for person in near if person.words < own]:
            self.in_doubt.append([*documents.pieces, *(person.pieces[0] for person in possible)])
        return False

    def _doubt_shared_numbers(self) -> None:
        """It may be a date or a section's code, if the names beside it have nothing in common."""
        for person in self.all:
            if not person.number:
                continue
            is_a_date = words.may_be_a_date(person.number)
            pieces = [piece for piece in person.pieces if is_a_date or self._has_a_solution(piece)]
            names = [words.own_words(piece.title) - self._uses.keys() for piece in pieces]
            in_order = sorted(filter(None, names), key=len)
            if not all(in_order[0] <= name for name in in_order):
                self.in_doubt.append(pieces)

    def _doubt_shared_names(self) -> None:
        """`kim.py` and `kim (1).py` may be two people's. So may `kim` and `late/kim`."""
        numbered = {person.words: person for person in self.all if person.number and person.words}
        for person in self.all:
            if person.number:
                continue
            with_code = [piece for piece in person.pieces if self._has_a_solution(piece)]
            are_late = {any(map(words.is_for_late_work, piece.folder)) for piece in person.pieces}
            is_in_two_folders = len(are_late) > 1 or len({piece.folder for piece in with_code}) > 1
            has_a_copy = len(with_code) > 1 and any(
                words.is_a_copy(piece.title) for piece in with_code
            )
            if is_in_two_folders or has_a_copy:
                self.in_doubt.append(person.pieces)
            elif with_code and person.words in numbered:
                self.in_doubt.append([*person.pieces, *numbered[person.words].pieces])
