"""Cases that stand among other text: calls of `solution` in any code, and Programmers' results."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ..._core import BoardError
from ..draft import Draft
from ..io.lines import Found, Lines, error_at
from ..names import Field
from . import tree
from .script import Script
from .tokens import divides

_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_GIVEN, _EXPECTED = (
    rf"^[ \t]*{word}[ \t]*(?:[〉>:][ \t]*|(?=[\d[]))" for word in ("입력값", "기댓값")
)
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
        (_HOLDS, rf"\s*===?(?!\s*\d+\s*[-+*/%]+ *\d+\s*\) *$){_NUMBER}(?:[,;)#]|//|$)"),
        (rf"{_HOLDS}{_NUMBER}===?", r"\s*(?:[,;)#]|//(?!\s*[\d(])|$)"),
        (_EQUALS, rf"\s*,{_NUMBER}[,)]"),
        (rf"{_EQUALS}{_NUMBER},", r"\s*[,)]"),
        (r"(?:.*\b(?:expect|assertThat)\s*\()?", rf"\s*(?:\)\s*)?{_MATCHER}{_NUMBER}\)"),
    ]
]
# These are for a text in which every quote is `'`, and every escape is one letter.
_CELL = r"[\w.\x80-\U0010ffff]"
_ROW = rf"'{_CELL}{{2,}}'|{_CELL}{{2,}}|'?{_CELL}'?(?:[ ,;\t]+'?{_CELL}'?)+"
# A size with a row under it, or two rows of one width.
_BARE_BOARD = re.compile(
    rf"^[0-9]+ [0-9]+\s*\n\S+ *$|^(?=([ \t]*)({_ROW})(?:(?<=')|(?!,)),? *\n\1({_ROW}),? *$)",
    re.MULTILINE,
)
# The start of a list: after a size, of lists of cells, or of two rows of one width.
_LISTED_BOARD = re.compile(
    r"\d *, *\d+ *,[\w \[\]]{0,20}[\[{]\s*(?:[\[{']|[^\W\d]+,)|'board':"
    r"|[\[{]\s*[\[{]\s*'.'(?:,\s*'.')*\s*[\]}],\s*[\[{]\s*'"
    r"|(?<! in )(?<!__ = )(?<!\.replace)[\[{(](?=\s*'([^'\s]{2,})',\s*'([^'\s]+)')"
    r"|[\[{(]\s*'[A-Z]{2,}',\s*'?[A-Z]{2}"
)
_ANY_LIST = re.compile(
    r"(?<![\w\])])(?<! in )(?<!__ = )\[(?:\s*(?:'|list\(')|\s*\[\s*(?:\d+|.)[, ]"
    rf"|(?=\D)(?=({_CELL}{{2,}}), *({_CELL}+)[],]))"
)
_NUMBERED_BOARD = re.compile(r"(?i)(?:board|grid)\w{0,20} *= *[\[{]\s*[\[{]\s*\d+,")
_ESCAPE = re.compile(r"(?:\\ud[89ab]..)?\\u....")
_COMMENT = re.compile(rf"({_STRING})|(?:#|//).*")
_BLOCK_COMMENT = re.compile(r"(?<!\S)/\*.*?\*/", re.DOTALL)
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


def cases(text: str, first: int, warn: Callable[[str], None]) -> tuple[list[Found], int]:
    """The cases, or else the line of a board that stands outside the calls, and would be lost."""
    # Past the last end of a comment, each start of one would be searched in vain.
    closed = text[: text.rfind("*/") + 2]
    text = _BLOCK_COMMENT.sub(lambda c: "\n" * c[0].count("\n"), closed) + text[len(closed) :]
    spans: list[tuple[int, int]] = []
    drafts = [*_results(text, first), *_calls(text, first, spans)]
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    parts = (text[start:end] for start, end in pairwise(edges))
    rest = "".join("\n" * part.count("\n") if k % 2 else part for k, part in enumerate(parts))
    rest = re.sub(rf"(?m){_GIVEN}\S.*", "", _COMMENT.sub(r"\1", re.sub('["“”‘’]', "'", rest)))
    rest = _ESCAPE.sub("?", rest)
    others = sorted([*_lines(_BARE_BOARD, rest, first), *_lines(_LISTED_BOARD, rest, first)])
    if spans and others:
        return [], others[0]
    # Among results, that may be what a solution printed. A solution's own code has other lists.
    others += _lines(_UNREAD_INPUT, rest, first)
    others += _lines(_NUMBERED_BOARD if _SOURCE.search(text) else _ANY_LIST, rest, first)
    for line in others[:1] if drafts else ():
        warn(f"line {line} may hold a board, but is skipped")
    for line in _lines(_CALL_ON_NAMES, text, first) if drafts else ():
        warn(f"line {line} calls solution on a variable, and is skipped; write its board out")
    return [draft.finish() for draft in sorted(drafts, key=lambda draft: draft.line)], 0


def _lines(pattern: re.Pattern[str], text: str, line: int) -> Iterator[int]:
    """The line of each match whose last two groups, if it has any, are equally long."""
    done = 0
    for found in pattern.finditer(text):
        if len({len(group or "") for group in found.groups()[-2:]}) < 2:
            yield (line := line + text.count("\n", done, done := found.start()))


def refusal(text: str, first: int) -> BoardError | None:
    """For a text of a kind that holds no board that we read."""
    if _HTML.search(text):
        return BoardError("this is HTML; paste the table or the board as a browser shows it")
    if _SOURCE.search(text) and not any(_lines(_BARE_BOARD, text, first)):
        return BoardError(
            "this is source code, whose boards are read only if each is written out in a call; "
            "to test the code itself, use `friends4block check`"
        )
    for line in _lines(_CALL_ON_NAMES, text, first) if _TEST.search(text) else ():
        return error_at(line, "this is test code whose board is in a variable; put it in the call")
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
        if re.search(r"#|\b(?:def|function|int) +$|//(?! *\d+ *(?:==|,)[\w. ]*$)", before):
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
                head, tail = starts.fullmatch(statement.rpartition("{")[2]), ends.match(text, end)
                whole = f"{statement}]{text[end : end + 200]}".partition("\n")[0]
                if head and tail and not divides(whole, len(statement) + len(tail[0]) - 1):
                    draft.state(Field.ANSWER, int([*head.groups(), *tail.groups()][0]), line)
            yield draft
        spans.append((start, end))
        line, done = line + text.count("\n", start, end), end
