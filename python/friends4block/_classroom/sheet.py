"""The mark sheet, as an Excel workbook or as CSV. Each is replaced whole or not at all."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from .._support.files import write_all
from .._support.language import width
from .._support.words import printable
from .marks import Mark

_COLUMNS = ["student", "file", "verdict", "passed", "total", "first failure"]
_COLUMNS_OF_STUDENTS = ["student", "passed", "total", "solutions"]
_STARTS_OF_A_FORMULA = tuple("=+-@＝＋－＠")
# In letters.
_WIDEST_COLUMN = 50

Row = list[str | int]


class Sheets(NamedTuple):
    """Where each goes, if it is wanted."""

    csv: Path | None
    xlsx: Path | None

    @property
    def paths(self) -> list[Path]:
        return [path for path in self if path]

    def write(self, case_names: list[str], marks: list[Mark]) -> None:
        rows: list[Row] = [[*_COLUMNS, *case_names]]
        for mark in marks:
            grade = mark.grade
            result: Row = [grade.path, grade.verdict, grade.passed, grade.total, mark.failure]
            rows.append([mark.submission.student, *result, *mark.verdicts])
        contents: dict[Path, str | bytes] = {}
        if self.csv:
            contents[self.csv] = _as_csv(rows)
        if self.xlsx:
            contents[self.xlsx] = _as_workbook(
                {"solutions": rows, "students": _best_of_each(marks)}
            )
        write_all(contents)


def _best_of_each(marks: list[Mark]) -> list[Row]:
    """One row for each student, as a gradebook wants."""
    by_student: dict[str, list[Mark]] = {}
    for mark in marks:
        by_student.setdefault(mark.submission.student, []).append(mark)
    rows: list[Row] = [[*_COLUMNS_OF_STUDENTS]]
    for student, own in by_student.items():
        best = max(mark.grade.passed for mark in own)
        rows.append([student, best, own[0].grade.total, len(own)])
    return rows


def _as_csv(rows: list[Row]) -> str:
    sheet = io.StringIO()
    sheet.write("\ufeff")  # or Excel would read it in the system's code page
    csv.writer(sheet).writerows(map(_not_a_formula, row) for row in rows)
    return sheet.getvalue()


def _not_a_formula(value: str | int) -> str:
    text = printable(str(value))
    return f"'{text}" if text.lstrip().startswith(_STARTS_OF_A_FORMULA) else text


def _as_workbook(sheets: Mapping[str, list[Row]]) -> bytes:
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as workbook:
        for name, rows in sheets.items():
            _fill(workbook, workbook.add_worksheet(name), rows)
    return data.getvalue()


def _fill(workbook: Any, sheet: Any, rows: list[Row]) -> None:
    """Text stays text, even once somebody has edited its cell."""
    as_text = workbook.add_format({"num_format": "@"})
    as_a_header = workbook.add_format({"num_format": "@", "bold": True})
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if isinstance(value, int):
                sheet.write_number(y, x, value)
            else:
                _write_text(sheet, (y, x), printable(value), as_text if y else as_a_header)
    for x, column in enumerate(zip(*rows, strict=True)):
        widest = max(width(str(value)) for value in column)
        sheet.set_column(x, x, min(widest + 2, _WIDEST_COLUMN))
    sheet.freeze_panes(1, 1)
    sheet.ignore_errors({"number_stored_as_text": "A:B"})


def _write_text(sheet: Any, cell: tuple[int, int], text: str, style: Any) -> None:
    # XlsxWriter takes a string in these tags for its own markup.
    is_like_markup = text.startswith("<r>") and text.endswith("</r>")
    sheet.write_string(*cell, f"{text} " if is_like_markup else text, style)
