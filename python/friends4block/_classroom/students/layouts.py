"""How learning systems name what they hand over."""

import re
from typing import NamedTuple

from .words import own_words, shared_start, stem_of


class Named(NamedTuple):
    """What one such name says."""

    # It tells this person from all others.
    student: str
    # The file's name as it was handed in, or "" for a folder.
    original: str
    # Later uploads sort later.
    version: str


class Layout(NamedTuple):
    system: str
    # Its groups are `name`, `id`, `version` and `file`, as far as the system has them.
    pattern: re.Pattern[str]


MOODLE = Layout(
    "Moodle",
    re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL),
)
BLACKBOARD = Layout(
    "Blackboard",
    re.compile(
        r"(?P<name>.+_.+)_(?:attempt|시도|확인)_(?P<version>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
        re.DOTALL,
    ),
)
CANVAS = Layout(
    "Canvas",
    re.compile(
        r"(?:(?P<name>[^_]*)_)??(?:(?i:late)_)?(?P<id>[1-9]\d*)_"
        r"(?:(?P<version>[1-9]\d{2,})_(?P<file>.+)|(?:text|link)\.html)",
        re.DOTALL,
    ),
)
CANVAS_QUIZ = Layout(
    "Canvas",
    re.compile(r"(?P<name>.*?)_?(?P<id>\d+)_question_\d+_(?P<version>\d+)_(?P<file>.+)", re.DOTALL),
)
LAYOUTS = [MOODLE, BLACKBOARD, CANVAS_QUIZ, CANVAS]

# Canvas numbers a file whose name the student has used before.
_UPLOADED_AGAIN = re.compile(r"-\d{1,2}(?=\.\w+$|$)")
_SHARE_THAT_MUST_FIT = 0.6


def read_names(names: set[str], count_of_others: int) -> dict[str, Named]:
    """Those that fit a layout. `count_of_others` is the pieces of work that bear no such name."""
    found: dict[str, Named] = {}
    for layout in LAYOUTS:
        matches = [layout.pattern.fullmatch(name) for name in sorted(names - found.keys())]
        fitting = [match for match in matches if match]
        if layout is not CANVAS or _is_canvas(fitting, count_of_others):
            found |= _named(layout, fitting)
    return found


def fits_a_layout(name: str) -> bool:
    return any(layout.pattern.fullmatch(name) for layout in LAYOUTS)


def _named(layout: Layout, matches: list[re.Match[str]]) -> dict[str, Named]:
    task = _task_in([match["name"] for match in matches]) if layout is BLACKBOARD else ""
    students: dict[str, str] = {}
    found = {}
    for match in matches:
        parts = {name: value or "" for name, value in match.groupdict().items()}
        words = [parts["name"].removeprefix(task), parts.get("id", "")]
        student = "_".join(filter(None, words))
        student = students.setdefault(parts.get("id", student), student)
        original = (
            _UPLOADED_AGAIN.sub("", parts["file"]) if layout.system == "Canvas" else parts["file"]
        )
        found[match.string] = Named(student, original, parts.get("version", "").zfill(20))
    return found


def _task_in(names: list[str]) -> str:
    """Blackboard puts the task before the user, and either may hold a `_`."""
    shared = "".join(shared_start(names))
    return shared[: shared.rfind("_") + 1]


def _is_canvas(matches: list[re.Match[str]], count_of_others: int) -> bool:
    """People write such names too, as in `hw_3_20240001_kim.py`. Canvas starts with the person."""
    if len(matches) < _SHARE_THAT_MUST_FIT * (len(matches) + count_of_others):
        return False
    people = {(match["name"], match["id"]) for match in matches}
    has_one_name_an_id = len(people) == len({its_id for _, its_id in people})
    starts_with_the_work = any(name and not own_words(name) for name, _ in people)
    files = {own_words(stem_of(match["file"] or "")) for match in matches}
    names_its_people_last = (
        len({name for name, _ in people}) == 1 and len(files - {frozenset()}) > 2
    )
    return has_one_name_an_id and not starts_with_the_work and not names_its_people_last
