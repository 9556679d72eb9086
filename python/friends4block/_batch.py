"""The part of `solve_many` that talks to Python: any iterable in, the bar, and arrays out."""

import sys

from ._adapt import buffer, is_table, values_of, wrong_type
from ._core import Batch, Board, BoardError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

# With a bar, an array is solved this many bytes at a time.
_BYTES_A_STEP = 1 << 26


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
        from operator import length_hint

        from ._progress import bar

        with bar(total=length_hint(boards) or None, miniters=1) as shown:
            if type(boards) in (list, tuple):
                while count := batch.add_some(boards):
                    shown.update(count)
            else:
                _fill_in_steps(batch, view, each, shown.update)
    elif view is not None:
        batch.add_array(view)
    else:
        for _ in map(batch.add, each):
            pass
    answers = _column(batch, boards, rounds=False)
    return (answers, _column(batch, boards, rounds=True)) if return_rounds else answers


def _column(batch: Batch, boards: object, rounds: bool) -> object:
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(boards, numpy.ndarray):
        return numpy.frombuffer(batch.column(rounds, True), numpy.int64)
    return batch.column(rounds, False)


def _fill_in_steps(
    batch: Batch, view: memoryview | None, each: "Iterator[object]", done: "Callable[[int], object]"
) -> None:
    for board in each:
        batch.add(board)
        done(1)
    if view:
        step = max(1, _BYTES_A_STEP * len(view) // max(1, view.nbytes))
        for start in range(0, len(view), step):
            batch.add_array(part := view[start : start + step])
            done(len(part))


def _no_boards(boards: object) -> TypeError:
    advice = "pass a list, a generator or an array of boards; for one board, that is [board]"
    return wrong_type("boards", boards, advice)


def _refuse_broadcast(array: "Any") -> None:
    """A few bytes can stand for more work than could ever be meant."""
    shape, strides = getattr(array, "shape", None), getattr(array, "strides", None)
    if not (isinstance(shape, tuple) and isinstance(strides, tuple) and shape):
        return
    boards, cells = shape[0], 1
    for length in shape[1:]:
        cells *= length
    spans = ((length - 1) * abs(stride) for length, stride in zip(shape, strides, strict=True))
    stored = 1 + sum(spans) if cells else 0
    if stored < boards * max(cells, 1) and boards * max(cells, 64) > 2**32:
        raise BoardError(
            f"boards has the shape {list(shape)}, which is past the limit for an array that only "
            "repeats its data, as a broadcast does; pass each board once"
        )
