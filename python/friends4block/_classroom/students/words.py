"""What the name of a file or a folder says: a person, a piece of work, or a group of people."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from ..._check.model import suffix_of

_LATE = re.compile(
    r"(?i)(?<![a-z])late(?:[ _-]?(?:work|submissions?))?(?![a-z])|overdue|resubmi\w+"
    r"|지각자?|늦은|재제출|추가.?제출|기한.?(?:초과|후)|연장"
)
_SECTION = re.compile(
    r"(?i)(?<![a-z])(section|sec|class|group|period|lab)[ _-]?(\d+|[a-z])$"
    r"|분반|[\dA-Z가나다]반$|교시$|요일반?$"
)
_ALL_THE_WORK = re.compile(
    r"(?i)submissions?|submitted|handed.?in|on.?time|students|정상.?제출|제출[물자분]?"
)
_MODEL_ANSWER = re.compile(
    r"(?i)(?<![a-z])(model|teacher|instructor|reference|sample|skeleton|starter|template)(?![a-z])"
    r"|answer.?key|^(answers?|solutions)$|모범|정답|예시|답안|해설|교사용?|교수님?|조교"
)
_TEACHERS_DOCUMENT = re.compile(
    r"(?i)readme.*|licen[cs]e.*|.*(rubric|roster|instruction|syllabus|명단|안내|공지|출석|채점|배점|평가).*"
    r"|.*\.(csv|tsv|xlsx?|json|in|out|ans|log|toml|xml|ya?ml)"
)
# These name the work or a version of it, and so nobody.
_ABOUT_THE_WORK = re.compile(
    r"(?i)(?<![a-z])("
    r"friends[ _-]?4?[ _-]?blocks?|solutions?|answer|main|code|coding|src|project|program"
    r"|(hw|homework|assignment|task|problem|lab|week|ver|version|v|try|attempt)"
    r"[ _-]?\d{0,2}(?!\d)"
    r"|final|fixed|old|new|draft|backup|late|reports?|notes?|writeup|tests?|helpers?|utils?"
    r"|python|java|cpp|javascript|js|py|untitled|input|output|data|docs?"
    r")(?![a-z])"
    r"|프렌즈 ?4 ?블록|(과제|숙제|실습|문제) ?\d{0,2}(?!\d)|\d{1,2}주차"
    r"|풀이|코드|최종|(?<![가-힣])수정본?|수정본|보고서|레포트|리포트"
    r"|설명|재?제출본?|지각"
)
# What a browser or a file manager adds where two files have one name.
_MARK_OF_A_COPY = re.compile(r"(?i) ?\(\d{1,2}\)| - (copy|복사본)| copy$|^copy of |의 사본")
# It may start with a year, as in 2024-10001.
_NUMBER = re.compile(r"(?<!\d)(?:(?:19|20)\d\d-)?\d{5,}(?!\d)")
_WORD = re.compile(rf"{_NUMBER.pattern}|[^\W_]+")
_DATE = re.compile(r"(20)?[23]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d{4}|\d{6})?")


def shared_start(sequences: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """The folders that some paths start with, or the letters that some names do."""
    places = zip(*sequences, strict=False)
    return tuple(items[0] for items in takewhile(lambda items: len(set(items)) == 1, places))


def stem_of(name: str) -> str:
    suffix = suffix_of(name)
    return name[: name.lower().rindex(suffix)] if suffix else PurePosixPath(name).stem


def is_for_late_work(name: str) -> bool:
    """`kim_late` is still a person's."""
    rest = _ALL_THE_WORK.sub(" ", _LATE.sub(" ", name))
    return bool(_LATE.search(name)) and not own_words(rest)


def is_a_section(name: str) -> bool:
    """Of a folder that holds people: whether a namesake outside it is somebody else."""
    return bool(_SECTION.search(name)) or (not is_a_group(name) and bool(own_words(name)))


def is_a_group(name: str) -> bool:
    """Whether a folder is for a section, for late work, or for all the work."""
    return is_for_late_work(name) or bool(_SECTION.search(name) or _ALL_THE_WORK.fullmatch(name))


def is_a_model_answer(name: str) -> bool:
    """`kim_정답` is still a person's."""
    return bool(_MODEL_ANSWER.search(name)) and not may_name_a_person(_MODEL_ANSWER.sub(" ", name))


def is_the_teachers_document(name: str) -> bool:
    is_nobodys = not own_words(stem_of(name))
    return is_nobodys or (bool(_TEACHERS_DOCUMENT.fullmatch(name)) and not numbers_in(name))


def own_words(name: str) -> frozenset[str]:
    return frozenset(own_words_in_order(name))


def own_words_in_order(name: str) -> tuple[str, ...]:
    """Those that may name a person."""
    rest = _ABOUT_THE_WORK.sub(" ", _MARK_OF_A_COPY.sub(" ", name))
    return tuple(_WORD.findall(_NUMBER.sub(r" \g<0> ", rest).casefold()))


def may_name_a_person(name: str) -> bool:
    return any(len(word) > 1 for word in own_words(name))


def is_a_copy(name: str) -> bool:
    return bool(_MARK_OF_A_COPY.search(name))


def numbers_in(name: str) -> list[str]:
    """Each may be a student number."""
    return _NUMBER.findall(name)


def student_numbers_in(name: str) -> list[str]:
    return [number for number in numbers_in(name) if not may_be_a_date(number)]


def may_be_a_date(number: str) -> bool:
    return bool(_DATE.fullmatch(number))
