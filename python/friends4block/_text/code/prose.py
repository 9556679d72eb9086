"""Cases that stand among other text: calls of `solution` in any code, and Programmers' results."""

import re
from collections.abc import Callable, Iterator

from ..._core import BoardError
from ..draft import Draft
from ..io.lines import Found, Lines
from ..names import Field
from . import tree
from .script import Script

_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_GIVEN, _EXPECTED = (rf"^[ \t]*{word}[ \t]*[〉>:][ \t]*" for word in ("입력값", "기댓값"))
_CALL = re.compile(
    r"\b[sS]olution\w*[ \t]*\((?=[^()\"';:]{0,200}(?:[\"'“‘(]|[\[{]\s*[\[{]|board:))"
)
_BRACKET = re.compile(rf"{_STRING}|[()]")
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
        (_HOLDS, rf"\s*===?{_NUMBER}(?:[,;)#]|//(?!\s*[\d(])|$)"),
        (rf"{_HOLDS}{_NUMBER}===?", r"\s*(?:[,;)#]|//(?!\s*[\d(])|$)"),
        (_EQUALS, rf"\s*,{_NUMBER}[,)]"),
        (rf"{_EQUALS}{_NUMBER},", r"\s*[,)]"),
        (r"(?:.*\b(?:expect|assertThat)\s*\()?", rf"\s*\)?\s*{_MATCHER}{_NUMBER}\)"),
    ]
]
_ROW = r"[ \t]*[A-Z.](?:[ ,;\t]?[A-Z.]){1,200}[ \t]*"
# Two rows in capitals, two in small letters, or a size with something under it.
_BARE_BOARD = re.compile(
    rf"^(?:{_ROW}\n{_ROW}$|[a-z]{{2,}}\n[a-z]{{2,}}$|[0-9]+ [0-9]+[ \t]*\n\S+$)", re.MULTILINE
)
# The start of a list of rows in capitals that is not in a comment.
_LISTED_BOARD = re.compile(
    r"""^(?:(?!//)[^#\n])*?[\[{(]\s*["'“‘][A-Z]{2,}["'”’],\s*["'“‘]?[A-Z]{2}""", re.MULTILINE
)
_BLOCK_COMMENT = re.compile(r"(?<!\S)/\*.*?\*/", re.DOTALL)
_CALL_ON_NAMES = re.compile(
    r"^[^#/\n]{0,200}(?<!def )(?<!function )\bsolution\(\w+, *\w+, *\w+\)(?! *[{:])", re.MULTILINE
)
_HTML = re.compile(r"</(?:table|tr|td|th|html|body|div|p|pre|code)>", re.IGNORECASE)
_SOURCE = re.compile(
    r"\b(?:def|function|int|fun|func|fn|const|let) +solution\b|^#include\b", re.MULTILINE
)


def may_hold_cases(text: str) -> bool:
    return "olution" in text or "입력값" in text


def cases(text: str, first_line: int, warn: Callable[[str], None]) -> list[Found]:
    """None are taken from a text that has a board outside them too, as that would be lost."""
    # Past the last end of a comment, each start of one would be searched in vain.
    closed = text[: text.rfind("*/") + 2]
    text = _BLOCK_COMMENT.sub(lambda c: "\n" * c[0].count("\n"), closed) + text[len(closed) :]
    spans: list[tuple[int, int]] = []
    drafts = [*_results(text, first_line), *_calls(text, first_line, spans)]
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    rest = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    if spans and (_BARE_BOARD.search(rest) or _LISTED_BOARD.search(rest) or '"board":' in rest):
        return []
    for call in _CALL_ON_NAMES.finditer(text) if drafts else ():
        line = first_line + text.count("\n", 0, call.end())
        warn(f"line {line} calls solution on a variable, and is passed over; write its board out")
    return [draft.finish() for draft in sorted(drafts, key=lambda draft: draft.line)]


def refusal(text: str) -> BoardError | None:
    """For a text of a kind that holds no board that we read."""
    if _HTML.search(text):
        return BoardError("this is HTML; paste the table or the board as a browser shows it")
    if _SOURCE.search(text) and not _BARE_BOARD.search(text):
        return BoardError(
            "this is source code, whose boards are read only if each is written out in a call; "
            "to test the code itself, use `friends4block check`"
        )
    return None


def _drafts(text: str, line: int) -> list[Draft]:
    script, statements = Script(), tree.statements(Lines([text], line), in_table=False)
    return [draft for items in statements for draft in script.read(items)]


def _results(text: str, line: int) -> Iterator[Draft]:
    before, *tests = re.split(_GIVEN, text, flags=re.MULTILINE)
    line += before.count("\n")
    for test in tests:
        for draft in _drafts(test, line):
            if expected := re.search(rf"{_EXPECTED}([0-9]{{1,18}})[ \t]*$", test, re.MULTILINE):
                draft.state(Field.ANSWER, int(expected[1]), line)
            yield draft
        line += test.count("\n")


def _calls(text: str, line: int, spans: list[tuple[int, int]]) -> Iterator[Draft]:
    """Each is added to `spans` too."""
    done = end = 0
    for call in _CALL.finditer(text):
        if (start := call.start()) < end:
            continue
        near = text[max(0, start - 200) : start]
        before = re.sub(_STRING, "", near.rpartition("\n")[2])
        if re.search(r"#|//|\b(?:def|function|int) +$", before):
            continue
        depth, end = 0, len(text)
        for bracket in _BRACKET.finditer(text, start):
            depth += {"(": 1, ")": -1}.get(bracket[0], 0)
            if depth == 0:
                end = bracket.end()
                break
        if not re.search(r"[\"'“‘]|[\[{]\s*[\[{]", text[start:end]):
            continue
        line, done = line + text.count("\n", done, start), start
        for draft in _drafts(text[start:end], line):
            # Its statement may start on an earlier line, which then ends in a bracket or a comma.
            statement = re.sub(r"(?<=[(,])\s*\n", "", near).rpartition("\n")[2].rpartition(";")[2]
            for starts, ends in _EQUALITIES:
                if (head := starts.fullmatch(statement.rpartition("{")[2])) and (
                    tail := ends.match(text, end)
                ):
                    draft.state(Field.ANSWER, int([*head.groups(), *tail.groups()][0]), line)
            yield draft
        spans.append((start, end))
        line, done = line + text.count("\n", start, end), end
