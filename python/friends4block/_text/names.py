"""What the names in a text stand for: keys, columns, variables and functions."""

import re
from enum import Enum
from functools import lru_cache


class Field(str, Enum):
    """A part of a case. In a message, it is its value."""

    M = "m"
    N = "n"
    BOARD = "board"
    ANSWER = "answer"

    __str__ = str.__str__


_ANSWERS = ["ans", "expected", "expectedanswer", "expectedoutput", "expectedresult", "return"]
_ANSWERS += ["output", "result", "정답", "기댓값"]
_FIELDS = {field.value: field for field in Field} | {"height": Field.M, "width": Field.N}
_FIELDS |= dict.fromkeys(_ANSWERS, Field.ANSWER)
_DECORATION = re.compile(r"[\s_*`\ufeff-]")


def _any_of(names: str) -> re.Pattern[str]:
    """With any prefix, as in `self.assertEqual` or `std::vector`, and in any case."""
    return re.compile(rf"(.{{0,200}}[.:])?({names})", re.IGNORECASE)


# Keys under which a plain list is a board. Under others, such as "tags", it is not.
HOLDS_BOARDS = _any_of("rows|grid|boards|inputs?|args|data|cases|tests")
MAKES_A_LIST = _any_of("|asList|of|listOf|arrayOf")
COMPARES = _any_of("(assert|expect)?_?(strict|deep)?(eq|equals?)")
LISTS_ITS_ARGUMENTS = _any_of("|print|of|param|arguments")
# Calls that leave a board as it is, unlike `reversed` or `len`.
KEEPS_A_BOARD = _any_of(
    r"|sol(ution|ve)\w*|play|board|print(ln)?|log|(assert|expect)_?(true)?|parametrize"
    r"|case|list|tuple|(as)?array|DataFrame|\w+<.*>"
)


def plain_name(name: str) -> str:
    """Names match whatever their spaces, hyphens, underscores or case."""
    return _DECORATION.sub("", name).lower()


@lru_cache(256)
def field_named(name: str) -> Field | None:
    """What a name such as `answer2` stands for."""
    return _FIELDS.get(plain_name(name).removesuffix(numbering(name)))


def numbering(name: str) -> str:
    """The digits that tell `board2` and `answer2` from `board1` and `answer1`."""
    return name[len(name.rstrip("0123456789")) :]
