"""A case as named values: a JSON object, or a row of a table."""

import json
import re
from functools import lru_cache
from operator import itemgetter
from typing import Any

from ..._core import BoardError, sized_board
from .. import read
from ..code.script import Script
from ..code.tokens import STRING, WORD, Token
from ..code.tree import Group, Named, Node
from ..io.lines import Found, composed, error_at
from ..names import HOLDS_BOARDS, Field, field_named

# An object is a tuple of its pairs, so that a key which is given twice shows.
DECODER = json.JSONDecoder(object_pairs_hook=tuple)
_WHOLE = re.compile(r"\s*(-?[0-9]{1,40})(\.0+)?\s*")


def items_of(value: Any) -> list[Any]:
    """A board, a record, or a list of either, which may be all that matters in an object."""
    if type(value) is tuple:
        held = [(k, v) for k, v in value if type(v) in (list, tuple) or field_named(k) or k == "id"]
        if len(held) == 1 and HOLDS_BOARDS.fullmatch(held[0][0]):
            value = held[0][1]
    first = value[0] if value and isinstance(value, list) else None
    cell = first[0] if first and isinstance(first, list) else None
    is_row = isinstance(cell, int) or (isinstance(cell, str) and len(cell) == 1)
    return [value] if first is None or isinstance(first, str) or is_row else value


@lru_cache(256)
def _parts(*keys: str) -> tuple[Any, bool]:
    """Picks m, n, the board, the answer, the id and what was given; and may that be a verdict?"""
    named = {key.lower(): key for key in keys}
    m, n, board, answers = ([key for key in keys if field_named(key) is field] for field in Field)
    # `output` is the answer only if nothing else is, and `result` only if that is not either.
    weak = [named[name] for name in ("output", "result") if name in named]
    answers = [key for key in answers if key not in weak] or weak[:1]
    if any(len(part) > 1 for part in (m, n, board, answers)):
        raise LookupError
    given = None if named.get("output") in answers else named.get("output")
    found = (part[0] if part else None for part in (m, n, board, answers))
    return itemgetter(*found, named.get("id"), given), answers == [named.get("result")]


def picked(pairs: Any) -> tuple[Any, ...]:
    if len(named := dict(pairs)) < len(pairs) and _is_twice(pairs):
        raise LookupError
    (pick, may_be_a_verdict), named[None] = _parts(*named), None
    parts: tuple[Any, ...] = pick(named)
    if may_be_a_verdict or type(parts[3]) is str or type(parts[5]) is str:
        m, n, rows, answer, its_id, given = parts
        answer = None if may_be_a_verdict and not _WHOLE.fullmatch(str(answer)) else answer
        return m, n, rows, None if answer == "" else _number(answer), its_id, _number(given)
    return parts


def _is_twice(pairs: Any) -> bool:
    keys = [key for key, _ in pairs if field_named(key) or HOLDS_BOARDS.fullmatch(key)]
    return len({*keys}) < len(keys)


def _number(value: Any) -> Any:
    return int(whole[1]) if type(value) is str and (whole := _WHOLE.fullmatch(value)) else value


def _plain_case(pairs: Any, line: int) -> Found:
    """Raises an error for anything that may have a second reading, or that needs a message."""
    m, n, rows, answer, its_id, given = picked(pairs)
    # One row, or rows of one cell, may be something else.
    if type(rows) is not list or len(rows[1]) < 2:
        raise TypeError
    if answer is not None and (type(answer) is not int or answer < 0):
        raise TypeError
    board = sized_board(rows, m, n)
    if type(rows[0]) is str:
        text = "\n".join(rows)
    else:
        is_text = {*map(type, rows)} == {list} and isinstance(rows[0][0], str)
        if not is_text and not all({*map(type, r)} == {int} for r in rows):
            raise TypeError
        text = "\n".join(board.rows)
    if not text.isascii() and (composed(text) != text or "\ufffd" in text):
        raise TypeError
    return line, board, answer, its_id, given


def case_in(item: Any, line: int) -> list[Found]:
    try:
        return [_plain_case(item if type(item) is tuple else [("board", item)], line)]
    except (BoardError, TypeError, LookupError):
        if type(item) is not tuple:
            raise
    *_, rows, answer, its_id, given = picked(item)
    for key, text in item if rows is None else ():
        if key.lower() == "input" and isinstance(text, str) and "\n" in text:
            try:
                ((_, board, *_), *more) = read([text], lambda _: None)
            except BoardError as error:
                raise error_at(line, f"in its input, {error}") from None
            if more or not re.match(r"\s*[0-9]", text):
                raise error_at(line, "its input must be one case, as 'm n' and then the rows")
            return case_in((*(p for p in item if p[0] != "board"), ("board", [*board.rows])), line)
    pairs = [pair for pair in item if field_named(pair[0]) is not Field.ANSWER]
    named = [Named(key, _node(value, line), line) for key, value in [*pairs, ("answer", answer)]]
    drafts = Script().read([*named], in_table=True)
    return [(*draft.finish()[:3], its_id, given) for draft in drafts]


def _node(value: Any, line: int) -> Node:
    if type(value) is tuple:
        return Group("", [Named(key, _node(item, line), line) for key, item in value], line)
    if isinstance(value, list):
        return Group("", [_node(item, line) for item in value], line)
    if isinstance(value, str):
        return Token(STRING, composed(value), line)
    return value if isinstance(value, Node) else Token(WORD, json.dumps(value), line)
