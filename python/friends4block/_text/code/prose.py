"""Cases that stand among other text: calls of `solution` in any code, and Programmers' results."""

import re
from collections.abc import Iterator

from ..._core import BoardError
from ..draft import Draft
from ..found import Found, Warn, error_at
from ..lines import Lines
from ..names import Field
from . import tree
from .calls import Call, calls_in
from .script import Script
from .strays import BARE_BOARD, Strays, lines_of

_AFTER_A_LABEL = r"[ \t]*(?:[〉>:][ \t]*|(?=[\d[]))"
_GIVEN = re.compile(rf"(?m)^[ \t]*입력값{_AFTER_A_LABEL}")
_GIVEN_LINE = re.compile(rf"{_GIVEN.pattern}\S.*")
_EXPECTED = re.compile(rf"(?m)^[ \t]*기댓값{_AFTER_A_LABEL}([0-9]{{1,18}})[ \t]*$")
_BLOCK_COMMENT = re.compile(r"(?<!\S)/\*.*?\*/", re.DOTALL)
_LONG_STRING = re.compile(r"(?ms)^[ \t]*('{3}|\"{3}).*?\1")
_CALL_ON_NAMES = re.compile(
    r"^[^#/\n]{0,200}(?<!def )(?<!function )\bsolution\(\w+, *\w+, *\w+\)(?! *[{:])", re.MULTILINE
)
_UNREAD_INPUT = re.compile("입력값")
_TEST = re.compile(r"@Test|\b(?:def test|void \w+ *\(|(?:it|test|TEST\w*)\()")
_HTML = re.compile(r"</(?:table|tr|td|th|html|body|div|p|pre|code)>", re.IGNORECASE)
_SOURCE = re.compile(
    r"\b(?:def|function|int|fun|func|fn|const|let) +solution\b|^#include\b", re.MULTILINE
)


def may_hold_cases(text: str) -> bool:
    return "olution" in text or "입력값" in text


def cases(text: str, first: int, error: BoardError, warn: Warn) -> list[Found]:
    """`error` is why the text is not all cases. It stands if a board would be lost."""
    text = _without_dead_code(text)
    calls = list(calls_in(text))
    drafts = [*_results(text, first), *_called(text, calls, first)]
    strays = Strays(text, calls, first)
    strays.text = _GIVEN_LINE.sub("", strays.text)
    certain = strays.certain()
    if calls and certain:
        raise BoardError(
            f"{error}; line {certain[0]} holds a board too, outside any call"
        ) from None
    if not drafts:
        return []
    # Among results, even a certain one may be what a solution printed.
    doubts = certain + strays.lines_of(_UNREAD_INPUT)
    doubts += strays.possible(is_a_solution=bool(_SOURCE.search(text)))
    if doubts:
        warn(f"line {doubts[0]} may hold a board, but is skipped")
    for line in lines_of(_CALL_ON_NAMES, text, first):
        warn(f"line {line} calls solution on a variable, and is skipped; write its board out")
    return [draft.finish() for draft in sorted(drafts, key=lambda draft: draft.line)]


def refusal(text: str, first: int) -> BoardError | None:
    """For a text of a kind that holds no board that we read."""
    if _HTML.search(text):
        return BoardError("this is HTML; paste the table or the board as a browser shows it")
    if _SOURCE.search(text) and not any(lines_of(BARE_BOARD, text, first)):
        return BoardError(
            "this is source code, whose boards are read only if each is written out in a call; "
            "to test the code itself, use `friends4block check`"
        )
    line = next(lines_of(_CALL_ON_NAMES, text, first), None) if _TEST.search(text) else None
    if line is not None:
        return error_at(line, "this is test code whose board is in a variable; put it in the call")
    return None


def _without_dead_code(text: str) -> str:
    """Python comments code out with a long string. A doctest in one does run."""

    def blanked(found: re.Match[str]) -> str:
        return found[0] if ">>>" in found[0] else "\n" * found[0].count("\n")

    # Past the last end of a comment, each start of one would be searched in vain.
    end = text.rfind("*/") + len("*/")
    text = _BLOCK_COMMENT.sub(blanked, text[:end]) + text[end:]
    return _LONG_STRING.sub(blanked, text)


def _drafts(text: str, line: int) -> list[Draft]:
    script = Script()
    statements = tree.statements(Lines([text], line), in_table=False)
    return [draft for items in statements for draft in script.read(items)]


def _results(text: str, line: int) -> Iterator[Draft]:
    before, *tests = _GIVEN.split(text)
    line += before.count("\n")
    for test in tests:
        for draft in _drafts(test, line):
            if expected := _EXPECTED.search(test):
                draft.state(Field.ANSWER, int(expected[1]), line)
            yield draft
        line += test.count("\n")


def _called(text: str, calls: list[Call], line: int) -> Iterator[Draft]:
    done = 0
    for call in calls:
        line += text.count("\n", done, call.start)
        done = call.start
        for draft in _drafts(text[call.start : call.end], line):
            for answer in call.answers:
                draft.state(Field.ANSWER, answer, line)
            yield draft
