"""The part of `solve_many` that talks to Python: any iterable in, the bar, and arrays out."""

import sys

from ._adapt import buffer, is_table, values_of, wrong_type
from ._core import Batch, Board, BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# With a bar, an array is solved this many bytes at a time.
_BYTES_A_STEP = 1 << 26
# Of an array that only repeats its data: the most cells, and what the smallest board counts as.
_MOST_REPEATED_CELLS = 2**32
_CELLS_TO_START = 64


def solve_many(batch: Batch, boards: "Any", progress: bool, return_rounds: bool) -> object:
    if isinstance(boards, str | bytes | bytearray | Board) or is_table(boards):
        raise _no_boards(boards)
    _refuse_broadcast(boards)
    values = values_of(boards, many=True)
    view = buffer(values, many=True)
    try:
        each = iter(values if view is None else ())
    except TypeError:
        raise _no_boards(boards) from None
    if progress:
        _fill_under_a_bar(batch, boards, view, each)
    elif view is not None:
        batch.add_array(view)
    else:
        for _ in map(batch.add, each):
            pass
    answers = _column(batch, boards, rounds=False)
    return (answers, _column(batch, boards, rounds=True)) if return_rounds else answers


def board_of(item: "str | tuple[object, ...]") -> object:
    """In a batch, a text or a `Case` stands for its board."""
    if isinstance(item, str):
        return _board_in(item)
    is_a_case = getattr(item, "_fields", ()) == ("board", "answer")
    return item[0] if is_a_case else item


def name_the_board(error: BoardError | TypeError, index: int) -> None:
    """Makes an error about a board say which one of a batch that is."""
    error.args = (f"boards[{index}]: {error}",)
    vars(error)["index"] = index


def _board_in(text: str) -> Board:
    from ._case import parse

    # `parse` would take a row for a whole board.
    is_one_line = len(text.strip().splitlines()) == 1
    if is_one_line and not any(bracket in text for bracket in "[{("):
        advice = "it is one line with no list in it; for one board of such rows, pass [board]"
        raise wrong_type("board", text, advice)
    cases = parse(text)
    if len(cases) > 1:
        raise BoardError(f"the text holds {len(cases):,} boards, but an item is one board")
    return cases[0].board


def _column(batch: Batch, boards: object, rounds: bool) -> object:
    numpy = sys.modules.get("numpy")
    if not (numpy and isinstance(boards, numpy.ndarray)):
        return batch.as_list(rounds)
    column = numpy.frombuffer(batch.as_bytes(rounds), numpy.int64)
    return numpy.ma.masked_array(column, column < 0) if batch.skips_bad_boards else column


def _fill_under_a_bar(
    batch: Batch, boards: object, view: memoryview | None, each: "Iterator[object]"
) -> None:
    from operator import length_hint

    from ._support.progress import bar

    with bar(total=length_hint(boards) or None, miniters=1) as shown:
        if type(boards) in (list, tuple):
            while count := batch.add_some(boards):
                shown.update(count)
        elif view is None:
            for board in each:
                batch.add(board)
                shown.update(1)
        else:
            for part in _parts_of(view):
                batch.add_array(part)
                shown.update(len(part))


def _parts_of(view: memoryview) -> "Iterator[memoryview]":
    step = max(1, _BYTES_A_STEP * len(view) // max(1, view.nbytes))
    for start in range(0, len(view), step):
        yield view[start : start + step]


def _no_boards(boards: object) -> TypeError:
    advice = "pass a list, a generator or an array of boards; for one board, that is [board]"
    return wrong_type("boards", boards, advice)


def _refuse_broadcast(array: "Any") -> None:
    """A few bytes can stand for more work than could ever be meant."""
    shape = getattr(array, "shape", None)
    strides = getattr(array, "strides", None)
    if not (isinstance(shape, tuple) and isinstance(strides, tuple) and shape):
        return
    boards = shape[0]
    cells = 1
    for length in shape[1:]:
        cells *= length
    spans = ((length - 1) * abs(stride) for length, stride in zip(shape, strides, strict=True))
    stored = 1 + sum(spans) if cells else 0
    repeats_its_data = stored < boards * max(cells, 1)
    if repeats_its_data and boards * max(cells, _CELLS_TO_START) > _MOST_REPEATED_CELLS:
        raise BoardError(
            f"boards has the shape {list(shape)}, which is past the limit for an array that only "
            "repeats its data, as a broadcast does; pass each board once"
        )
