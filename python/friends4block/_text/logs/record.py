"""The one set of rules for a record: a JSON object, or a row of a table."""

import json
import math
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from ..._core import BoardError
from ..._support.words import excerpt
from .. import reader
from ..code import tree
from ..code.script import Script
from ..code.tokens import SPACE, STRING, WORD, Token
from ..found import Bad, Found, error_at
from ..json_value import DECODER, WrittenNumber, plain_board, with_double_quotes
from ..lines import Lines, composed
from ..names import Field, field_named, numbering, plain_name

# A spreadsheet writes 12.0 in a column that has a gap, and a person may add a comment.
_WHOLE_NUMBER = re.compile(r"\s*(-?[0-9]{1,40})(?:\.0+)?\s*")
_DECORATED = re.compile(r"""[\s`'"]*(.*?)[\s`'"]*(?: (?:#|// ).*)?""", re.DOTALL)
_MOST_DIGITS = 40
_NOTHING = ("", "null", "None")
_AROUND_A_CELL = SPACE + "`\r\n"
_LINE_ENDING = re.compile(r"\r*\n|\r")


class _Twice(Exception):
    """Two names of a record mean the same."""


class Layout(NamedTuple):
    """Where the parts of a record are, among its values and a `None` after them."""

    # Gives the board, m, n, the stated answer, the id, and what was submitted.
    parts: Callable[[Sequence[Any]], tuple[Any, ...]]
    board: int | None
    input: int | None
    # Whether the stated answer is under `result`, which may also be a word such as "AC".
    may_be_a_verdict: bool


@lru_cache(256)
def layout_of(names: tuple[str, ...]) -> Layout:
    plain = [plain_name(name) for name in names]
    places = _places_of_fields(names)

    def place_of(name: str) -> int | None:
        return plain.index(name) if name in plain else None

    # `output` is the answer only if nothing else is, and `result` only if that is not either.
    output = place_of("output")
    result = place_of("result")
    answers = [place for place in places[Field.ANSWER] if plain[place] not in ("output", "result")]
    stated = _only(answers, Field.ANSWER)
    given = None if stated is None else output
    if stated is None:
        stated = result if output is None else output
    board, m, n = (_only(places[field], field) for field in (Field.BOARD, Field.M, Field.N))
    wanted = board, m, n, stated, place_of("id"), given
    parts = itemgetter(*(-1 if place is None else place for place in wanted))
    return Layout(parts, board, place_of("input"), stated is not None and stated == result)


def _places_of_fields(names: tuple[str, ...]) -> dict[Field, list[int]]:
    """`answer2` goes with `board2`. Beside a plain `board`, it is something else."""
    boards = [name for name in names if field_named(name) is Field.BOARD]
    number = min(map(numbering, boards), default="")
    places: dict[Field, list[int]] = {field: [] for field in Field}
    for place, name in enumerate(names):
        field = field_named(name)
        if field and (numbering(name) in ("", number) or (field is Field.BOARD and number)):
            places[field].append(place)
    return places


def _only(places: list[int], field: Field) -> int | None:
    if len(places) > 1:
        raise _Twice(field)
    return places[0] if places else None


def has_a_board(names: tuple[str, ...]) -> bool:
    return Field.BOARD in map(field_named, names)


def cases_in(names: tuple[str, ...], values: Sequence[Any], line: int) -> Sequence[Found | Bad]:
    """Nearly always one."""
    try:
        layout = layout_of(names)
    except _Twice as twice:
        return [Bad(line, error_at(line, f"{twice} is given twice"), id_among(names, values))]
    rows, m, n, stated, its_id, given = layout.parts((*values, None))
    try:
        if type(stated) is not int or stated < 0:
            stated = _stated_answer(stated, layout.may_be_a_verdict, line)
        if given is not None and type(given) is not int:
            given = _whole_number_or_itself(given)
        if m is not None or n is not None:
            m = _stated(Field.M, m, line)
            n = _stated(Field.N, n, line)
        if rows is None and layout.input is not None:
            rows = _rows_of_an_input(values[layout.input], line)
        if type(rows) is str:
            rows = _rows_in_a_cell(rows, line)
        if board := plain_board(rows, m, n):
            return [Found(line, board, stated, its_id, given)]
        if rows is None:
            found = _cases_within(_other_holders(names, values), m, n, line)
        else:
            found = _cases_within([("board", rows)], m, n, line)
        return [_with_parts(case, stated, its_id, given) for case in found]
    except BoardError as error:
        return [Bad(line, error, its_id)]


def id_among(names: Sequence[str], values: Sequence[Any]) -> object:
    pairs = zip(names, values, strict=False)
    return next((value for name, value in pairs if plain_name(name) == "id"), None)


def _with_parts(case: Found, stated: int | None, its_id: object, given: object) -> Found:
    if None not in (stated, case.stated) and stated != case.stated:
        raise error_at(case.line, f"answer is stated both as {stated} and as {case.stated}")
    return Found(case.line, case.board, case.stated if stated is None else stated, its_id, given)


def _whole_number_or_itself(value: object) -> object:
    if type(value) is str and value.isascii() and value.isdigit() and len(value) < _MOST_DIGITS:
        return int(value)
    text = value.text if type(value) is WrittenNumber else value
    whole = _WHOLE_NUMBER.fullmatch(text) if type(text) is str else None
    return int(whole[1]) if whole else value


def _stated_answer(value: object, may_be_a_verdict: bool, line: int) -> int | None:
    if may_be_a_verdict and type(_whole_number_or_itself(value)) is not int:
        return None
    return _stated(Field.ANSWER, value, line)


def _stated(field: Field, value: object, line: int) -> int | None:
    if type(value) is str and value.isascii() and value.isdigit() and len(value) < _MOST_DIGITS:
        return int(value)
    if type(value) is str and (bare := _DECORATED.fullmatch(value[:200])):
        value = bare[1]
    if value is None or value in _NOTHING or (type(value) is float and math.isnan(value)):
        return None
    number = _whole_number_or_itself(value)
    if type(number) is not int:
        is_simple = not isinstance(value, list | tuple)
        found = f", not {excerpt(_as_text(value))}" if is_simple else ""
        raise error_at(line, f"{field} must be a whole number{found}")
    if number < 0:
        raise error_at(line, f"{field} is {number}, but it cannot be negative")
    return number


def _as_text(value: object) -> str:
    if isinstance(value, WrittenNumber):
        return value.text
    return value if isinstance(value, str) else json.dumps(value)


def _rows_in_a_cell(cell: str, line: int) -> object:
    """A list, in JSON or in code, or one row on each line."""
    text = cell.strip(_AROUND_A_CELL)
    try:
        value, end = DECODER.raw_decode(with_double_quotes(text))
        if end == len(text):
            return value
    except (ValueError, RecursionError):
        pass
    if not text:
        return None
    rows = _LINE_ENDING.split(text)
    is_a_list = text.endswith(("]", "}", ")")) or text.startswith(('["', "['"))
    if len(rows) > 1 and not is_a_list:
        return [row.strip() for row in rows]
    if not is_a_list:
        raise error_at(line, f"the board is {excerpt(text)}; it must be a list, such as [AAB, AAC]")
    return tree.value(composed(text), line)


def _rows_of_an_input(text: object, line: int) -> list[str] | None:
    """Anything but the judge format is something else, such as the name of a file."""
    if not (isinstance(text, str) and "\n" in text):
        return None
    try:
        found = list(reader.cases(Lines([text]), lambda _: None))
    except BoardError as error:
        raise error_at(line, f"in its input, {error}") from None
    if len(found) != 1 or not text.lstrip()[:1].isdigit():
        raise error_at(line, "its input must be one case, as 'm n' and then the rows")
    return list(found[0].board.rows)


def _other_holders(names: tuple[str, ...], values: Sequence[Any]) -> list[tuple[str, Any]]:
    """A record with no `board` may hold one in a list or an object under another name."""
    pairs = zip(names, values, strict=True)
    return [(name, value) for name, value in pairs if isinstance(value, list | tuple)]


def _cases_within(
    pairs: list[tuple[str, Any]], m: int | None, n: int | None, line: int
) -> list[Found]:
    """By the rules for code, which settle each doubt and word each error."""
    if pairs == [("board", [])] and m != 0:
        raise error_at(line, "this record has no board")
    sizes = [(name, side) for name, side in (("m", m), ("n", n)) if side is not None]
    named: list[tree.Node] = [
        tree.Named(name, _as_code(value, line), line) for name, value in pairs + sizes
    ]
    if not pairs:
        raise error_at(line, "this record has no board")
    return [draft.finish() for draft in Script().read(named, in_table=True)]


def _as_code(value: Any, line: int, depth: int = 0) -> tree.Node:
    if depth > tree.MAX_DEPTH:
        raise tree.too_deep(line)
    if type(value) is tuple:
        named = [tree.Named(key, _as_code(item, line, depth + 1), line) for key, item in value]
        return tree.Group("", list(named), line)
    if isinstance(value, list):
        return tree.Group("", [_as_code(item, line, depth + 1) for item in value], line)
    if isinstance(value, str):
        return Token(STRING, composed(value), line)
    return value if isinstance(value, tree.Node) else Token(WORD, _as_text(value), line)
