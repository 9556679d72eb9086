"""Boards that stand outside the calls in some code, and would be lost without notice."""

import re
from collections.abc import Iterator

from .calls import STRING, Call

_ANY_QUOTE = re.compile('["“”‘’]')

# These are for a text in which every quote is `'`, and every escape is one letter.
# A letter, a digit, `_`, `.` or anything beyond ASCII. A range of all those is slow to compile.
_CELL = r"[^\x00-\x2d/:-@\[-^`{-\x7f]"
_ROW = rf"'{_CELL}{{2,}}'|{_CELL}{{2,}}|'?{_CELL}'?(?:[ ,;\t]+'?{_CELL}'?)+"
# A size with a row under it, or two rows of one width.
BARE_BOARD = re.compile(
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
_COMMENT = re.compile(rf"({STRING})|(?:#|//).*")


class Strays:
    def __init__(self, text: str, calls: list[Call], first_line: int) -> None:
        plain = _ANY_QUOTE.sub("'", _without(calls, text))
        self.text = _ESCAPE.sub("?", _COMMENT.sub(r"\1", plain))
        self._first_line = first_line

    def certain(self) -> list[int]:
        """The lines of what is surely a board."""
        return sorted(self.lines_of(BARE_BOARD) + self.lines_of(_LISTED_BOARD))

    def possible(self, is_a_solution: bool) -> list[int]:
        """A solution's own code has many other lists."""
        return self.lines_of(_NUMBERED_BOARD if is_a_solution else _ANY_LIST)

    def lines_of(self, pattern: re.Pattern[str]) -> list[int]:
        return list(lines_of(pattern, self.text, self._first_line))


def lines_of(pattern: re.Pattern[str], text: str, line: int) -> Iterator[int]:
    """The line of each match whose last two groups, if it has any, are equally long."""
    done = 0
    for found in pattern.finditer(text):
        lengths = {len(group or "") for group in found.groups()[-2:]}
        if len(lengths) < 2:
            line += text.count("\n", done, found.start())
            done = found.start()
            yield line


def _without(calls: list[Call], text: str) -> str:
    """Every other line stays where it was."""
    parts = []
    done = 0
    for call in calls:
        parts += [text[done : call.start], "\n" * text.count("\n", call.start, call.end)]
        done = call.end
    return "".join(parts) + text[done:]
