"""What a solution printed on its smallest failing board, cut to a screenful."""

import re

from ..._case import Case
from ..._words import printable
from ..session import Session

_FIRST, _LAST, _WIDTH = 12, 6, 76
# A failed bounds check of C++ writes this itself.
_LIBRARY_CHECK = re.compile(
    r"(?:[A-Za-z]:)?/.{0,200}include/c\+\+/\S+:\d+: .*[Aa]ssertion '?(.*?)'? failed.*\n?"
)


def printed(session: Session, case: Case, limit: float) -> tuple[str, str]:
    """What it printed itself, and which check of its library failed, if one did."""
    text = session.watch(case, limit)
    check = _LIBRARY_CHECK.search(text)
    lines = _LIBRARY_CHECK.sub("", text).rstrip().splitlines()
    if len(lines) > _FIRST + _LAST + 1:
        lines[_FIRST:-_LAST] = ["..."]
    shown = (printable(line[: _WIDTH + 1].expandtabs(4)) for line in lines)
    own = "\n".join(f"{line[: _WIDTH - 3]}..." if len(line) > _WIDTH else line for line in shown)
    return own, f"the library's check {check[1]} fails" if check else ""
