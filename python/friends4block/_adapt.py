"""What the native module asks of Python: any object as a list, a string or a buffer.

It and `_batch` load with the package, so that solving never opens a file. To keep that quick, they
import nothing else until they have to read a text or draw.
"""

from ._core import MAX_ITEMS, MAX_SIDE, Board, BoardError, is_readable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def side(name: str, value: "Any") -> int:
    if not hasattr(value, "__index__"):
        raise wrong_type(name, value, "it must be an integer, as in solution(m, n, board)")
    number = _integer(value)
    if not 0 <= number <= MAX_SIDE:
        shown = number if abs(number) < 2**63 else "out of range"
        raise BoardError(f"{name} is {shown}; it must be from 0 to the limit of {MAX_SIDE:,}")
    return number


def board(given: "Any") -> "memoryview | list[object] | None":
    """A buffer that the core can read, or else a list of rows, or None if they are too many."""
    if isinstance(given, str | bytes | bytearray):
        advice = "pass a list of rows, or read text with friends4block.parse"
        raise wrong_type("board", given, advice)
    if isinstance(given, tuple) and isinstance(getattr(given, "board", None), Board):
        raise wrong_type("board", given, "pass case.board, which is the board of a case")
    if _is_null(given):
        raise TypeError(
            f"board is missing ({given!r}); pass a list of rows, such as ['AAB', 'AAC']"
        )
    values = values_of(given, many=False)
    view = buffer(values, many=False)
    if view is not None:
        return view
    if not _is_sequence(values):
        raise wrong_type("board", given, "pass a list of rows, such as ['AAB', 'AAC']")
    return _items(values, "board", MAX_SIDE)


def row(given: "Any", index: int) -> "bytes | list[object] | None":
    """Bytes, or a list of nothing but `str`, `bytes` and `int`, or None if they are too many."""
    if isinstance(given, bytearray):
        return bytes(given)
    if not _is_sequence(given):
        advice = "a row is a str, bytes, or a list of characters or of integers"
        raise wrong_type(f"board[{index}]", given, advice)
    items = _items(given, f"board[{index}]", MAX_ITEMS)
    if items is None:
        return None
    return [_cell(item, index, column) for column, item in enumerate(items)]


def buffer(array: "Any", many: bool) -> "memoryview | None":
    """The memory of an array, if the core can read it and no cell is masked."""
    mask = getattr(array, "mask", None)
    if mask is not None and hasattr(mask, "any") and mask.any():
        return None
    try:
        view = memoryview(array)
    except (TypeError, ValueError, BufferError):
        return None
    return view if is_readable(view, many) else None


def values_of(given: "Any", many: bool) -> "Any":
    """A table or a tensor stands for its array. As a sequence, a table would give its columns."""
    try:
        if isinstance(given, memoryview):
            return given if is_readable(given, many) else given.tolist()
        if hasattr(given, "__array__") and not hasattr(given, "strides"):
            return given.__array__()
        return given.to_numpy() if hasattr(given, "to_numpy") else given
    except MemoryError:
        raise
    except Exception as error:
        place = "boards" if many else "board"
        raise wrong_type(place, given, f"it gives no array of cells ({error!r})") from error


def is_table(given: object) -> bool:
    return hasattr(given, "columns") or hasattr(given, "column_names")


def _is_null(given: object) -> bool:
    """pandas has three ways to say so."""
    is_nan = isinstance(given, float) and given != given
    return given is None or is_nan or type(given).__name__ == "NAType"


def _is_sequence(given: "Any") -> bool:
    """Whether `given[0]`, `given[1]` and so on are its items in order."""
    if isinstance(given, list | tuple):
        return True
    indexed = hasattr(type(given), "__getitem__") and hasattr(type(given), "__len__")
    is_scalar = getattr(given, "ndim", 1) == 0
    return indexed and not (is_scalar or hasattr(given, "keys") or is_table(given))


def _items(sequence: "Any", place: str, limit: int) -> list[object] | None:
    try:
        length = len(sequence)
    except OverflowError:
        return None
    if length > limit:
        return None
    try:
        return [sequence[k] for k in range(length)]
    except IndexError:
        raise BoardError(f"{place} became shorter while it was being read; pass a copy") from None
    except NotImplementedError as error:
        raise wrong_type(place, sequence, f"its items cannot be read ({error})") from error


def _cell(item: "Any", row: int, column: int) -> object:
    if isinstance(item, str | bytes):
        return item
    kind = type(item).__name__
    if kind == "MaskedConstant":
        advice = "fill the array first, with '.' for an empty cell"
        error = BoardError(f"board[{row}][{column}] is masked; {advice}")
        error.row, error.column = row, column
        raise error
    try:
        # NumPy's own counts as the `bool` that `tolist` would give. As an index it would warn.
        return int(bool(item)) if kind in ("bool", "bool_") else _integer(item)
    except TypeError:
        advice = "a cell is one character or an integer"
        raise wrong_type(f"board[{row}][{column}]", item, advice) from None


def _integer(value: "Any") -> int:
    """`operator.index`, with no import."""
    return range(value).stop


def wrong_type(place: str, found: object, advice: str) -> TypeError:
    return TypeError(f"{place} has type {repr(type(found).__name__)[1:-1]}; {advice}")


def cut(rows: tuple[str, ...], width: int) -> tuple[str, ...]:
    return tuple([row[:width] for row in rows])


def to_numpy(board: Board) -> "Any":
    import numpy

    code_points = bytearray("".join(board.rows), "utf-32-le")
    return numpy.frombuffer(code_points, "<U1").reshape(board.shape)


def plot(board: Board, ax: "Any") -> "Any":
    from ._display import plot

    return plot.board(board, ax)


def picture(board: Board) -> str:
    from ._display import html

    return html.board(board)


def pretty(board: Board, printer: "Any") -> None:
    from ._display import text

    printer.text(text.short_repr(board))
