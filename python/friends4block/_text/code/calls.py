"""Calls of `solution` in any code, each with its board written out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .tokens import divides

STRING = r""""[^"\n]*"|'[^'\n]*'"""
_CALL = re.compile(
    r"\b[sS]olution\w*[ \t]*\((?=[^()\"';:]{0,200}(?:[\"'“‘(]|[\[{]\s*[\[{]|board:))"
)
_BRACKET = re.compile(rf"{STRING}|[()]")
_WRITTEN_OUT = re.compile(r"[\"'“‘]|[\[{]\s*[\[{]")
_IN_A_COMMENT_OR_A_DEFINITION = re.compile(
    r"#|\b(?:def|function|int) +$|//(?! *\d+ *(?:==|,)[\w. ]*$)"
)
# A statement goes on from a line that ends in a bracket or a comma.
_BREAK_WITHIN_A_STATEMENT = re.compile(r"(?<=[(,])\s*\n")
# So many characters before a call and after it are looked at.
_NEAR = 200

# What may stand just before the name, as in `new Solution().` or `fb.`.
_OWNER = r"\s*(?:new )?(?:\w+(?:\(\))?\.)*"
_HOLDS = (
    r"\s*(?:assert\b|(?:\w+\.)*(?:assert(?:_?true)?|istrue|require|check|print(?:ln)?|log)\s*\()?"
)
_EQUALS = r".*\b(?:(?:assert|expect|are)?_?(?:strict|deep)?(?:eq|equals?))!?\s*\("
_MATCHER = r"\.(?:toBe|to(?:Strict)?Equal|isEqualTo|to(?:\.be)?\.equal|Should\(\)\.Be|ShouldBe)\("
_NUMBER = r"\s*([0-9]{1,18})\s*"
# What stands before a call and after it, where that is plainly an equality.
_EQUALITIES = [
    (re.compile(f"{before}{_OWNER}", re.IGNORECASE), re.compile(after, re.MULTILINE))
    for before, after in [
        (_HOLDS, rf"\s*===?(?!\s*\d+\s*[-+*/%]+ *\d+\s*\) *$){_NUMBER}(?:[,;)#]|//|$)"),
        (rf"{_HOLDS}{_NUMBER}===?", r"\s*(?:[,;)#]|//(?!\s*[\d(])|$)"),
        (_EQUALS, rf"\s*,{_NUMBER}[,)]"),
        (rf"{_EQUALS}{_NUMBER},", r"\s*[,)]"),
        (r"(?:.*\b(?:expect|assertThat)\s*\()?", rf"\s*(?:\)\s*)?{_MATCHER}{_NUMBER}\)"),
    ]
]


class Call(NamedTuple):
    start: int
    end: int
    # Those that the code around it says that it equals.
    answers: list[int]


def calls_in(text: str) -> Iterator[Call]:
    end = 0
    for name in _CALL.finditer(text):
        start = name.start()
        if start < end:
            continue
        before = text[max(0, start - _NEAR) : start]
        on_its_line = re.sub(STRING, "", before.rpartition("\n")[2])
        if _IN_A_COMMENT_OR_A_DEFINITION.search(on_its_line):
            continue
        end = _end_of_the_call(text, start)
        if _WRITTEN_OUT.search(text, start, end):
            yield Call(start, end, list(_answers(before, text, end)))


def _end_of_the_call(text: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(bracket[0], 0)
        if depth == 0:
            return bracket.end()
    return len(text)


def _answers(before: str, text: str, end: int) -> Iterator[int]:
    last_line = _BREAK_WITHIN_A_STATEMENT.sub("", before).rpartition("\n")[2]
    statement = last_line.rpartition(";")[2]
    # A bracket stands for the call.
    whole_line = f"{statement}]{text[end : end + _NEAR]}".partition("\n")[0]
    for starts, ends in _EQUALITIES:
        head = starts.fullmatch(statement.rpartition("{")[2])
        tail = ends.match(text, end)
        if head and tail and not divides(whole_line, len(statement) + len(tail[0]) - 1):
            (number,) = head.groups() + tail.groups()
            yield int(number)
