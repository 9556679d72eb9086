"""What a solution printed on its smallest failing board, cut to a screenful."""

import re

from ..._case import Case
from ..._words import printable
from ..session import Session

_FIRST, _LAST, _WIDTH = 12, 6, 76
# A failed bounds check writes this itself. The report gives it under the answer.
_LIBRARY_CHECK = re.compile(r"(?:[A-Za-z]:)?/.{0,200}include/c\+\+/\S+:\d+: .*[Aa]ssertion .*\n?")


def printed(session: Session, case: Case, limit: float) -> str:
    lines = _LIBRARY_CHECK.sub("", session.watch(case, limit)).rstrip().splitlines()
    if len(lines) > _FIRST + _LAST + 1:
        lines[_FIRST:-_LAST] = ["..."]
    shown = (printable(line[: _WIDTH + 1].expandtabs(4)) for line in lines)
    return "\n".join(f"{line[: _WIDTH - 3]}..." if len(line) > _WIDTH else line for line in shown)
