"""`friends4block validate`: the judge format and the official limits, byte for byte.

It shares nothing with the reader, whose job is to forgive what this must refuse.
"""

import re

from .._support.windows import expanded
from .._support.words import count, excerpt
from .console import FINE, UNUSABLE, WRONG, complain, name_of, opened, os_message

_KATTIS = {FINE: 42, WRONG: 43}
# No valid file is this long, so any longer one has a fault within these bytes.
_ENOUGH = 4096


def run(files: list[str], kattis: bool) -> int:
    status = FINE
    for path in expanded(files) or ["-"]:
        try:
            with opened(path) as stream:
                fault = _fault(stream.read(_ENOUGH).decode("latin-1"))
        except OSError as error:
            complain(os_message(error))
            status = UNUSABLE
            continue
        if fault:
            complain(f"{name_of(path)}: {fault}")
            status = max(status, WRONG)
    return _KATTIS.get(status, status) if kattis else status


def _fault(text: str) -> str | None:
    if text.startswith(("\xef\xbb\xbf", "\xff\xfe", "\xfe\xff")):
        return "line 1 starts with a byte order mark; save the file as plain ASCII"
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if "\r" in line:
            return f"line {number} holds a carriage return; lines must end in LF alone"
    size = re.fullmatch(r"([1-9][0-9]?) ([1-9][0-9]?)", lines[0])
    if size is None or not all(2 <= int(side) <= 30 for side in size.groups()):
        return f"line 1 is {excerpt(lines[0])}, but must be 'm n', each from 2 to 30"
    m, n = map(int, size.groups())
    return _fault_in_the_rows(lines, m, n) or _fault_at_the_end(lines, m)


def _fault_in_the_rows(lines: list[str], m: int, n: int) -> str | None:
    for number, row in enumerate(lines[1 : m + 1], 2):
        if not row and number == len(lines):
            break
        if odd := re.search("[^A-Z]", row):
            return f"line {number}, cell {odd.end()} is {odd[0]!a}, which is not a letter A-Z"
        if len(row) != n:
            cells = "more than 30 cells" if len(row) > 30 else count(len(row), "cell")
            return f"line {number} has {cells}, but n is {n}"
    return None


def _fault_at_the_end(lines: list[str], m: int) -> str | None:
    """The text has been split at each LF, so a last line that is empty is no line."""
    found = len(lines) - 1 if lines[-1] else len(lines) - 2
    if found < m:
        return f"line 1: {m} rows announced, {found} found"
    if len(lines) == m + 1:
        return f"line {m + 1} does not end in LF"
    if lines[m + 1 :] != [""]:
        return f"line {m + 2} comes after the last row; nothing may"
    return None
