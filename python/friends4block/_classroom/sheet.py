"""The mark sheet: a CSV file that Excel opens as it is meant."""

import csv
import io
from pathlib import Path

from .._support.files import write_all
from .._support.words import printable
from .marks import Mark

_COLUMNS = ["student", "file", "verdict", "passed", "total", "first failure"]


def write_sheet(path: Path, case_names: list[str], marks: list[Mark]) -> None:
    rows: list[list[str | int]] = [[*_COLUMNS, *case_names]]
    rows += [[m.submission.student, *m.grade[:4], m.failure, *m.verdicts] for m in marks]
    # Without the byte order mark, Excel would read it in the system's code page.
    (sheet := io.StringIO()).write("\ufeff")
    csv.writer(sheet).writerows(map(_as_text, row) for row in rows)
    write_all({path: sheet.getvalue()})


def _as_text(value: str | int) -> str:
    """A cell that starts with one of these would be run as a formula."""
    text = printable(str(value))
    return f"'{text}" if text.lstrip().startswith((*"=+-@＝＋－＠",)) else text
