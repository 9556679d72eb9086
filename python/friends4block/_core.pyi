from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import (
    Any,
    Literal,
    Protocol,
    SupportsIndex,
    TypeAlias,
    final,
    overload,
    type_check_only,
)

from matplotlib.axes import Axes
from numpy import int64, str_
from numpy.typing import NDArray
from typing_extensions import Buffer, Self

from ._case import Case

__all__ = [
    "MAX_AREA",
    "MAX_ITEMS",
    "MAX_SIDE",
    "READS_STRINGS_IN_PLACE",
    "Batch",
    "Board",
    "BoardError",
    "Decoder",
    "NativeGame",
    "RandomCells",
    "__version__",
    "backend",
    "backends",
    "check_size",
    "connect",
    "count_workers",
    "is_readable",
    "sized_board",
    "solution",
    "solve_many",
    "solve_run",
]

@type_check_only
class _Array(Protocol):
    """An array, a table or a tensor, described so that no library need be installed."""

    def __array__(self) -> Any: ...

@type_check_only
class _NumPyArray(_Array, Protocol):
    def __array_finalize__(self, obj: Any, /) -> None: ...

_Row: TypeAlias = str | bytes | Sequence[str] | Sequence[bytes] | Sequence[SupportsIndex] | _Array
_BoardLike: TypeAlias = Board | Sequence[_Row] | _Array | Buffer
_Boards: TypeAlias = Iterable[_BoardLike | Case | None] | _Array | Buffer
# It is given a `BoardError` or a `TypeError`, either of which has an `index`.
_OnError: TypeAlias = Callable[[Any], object]

__version__: str
MAX_SIDE: int
MAX_AREA: int
MAX_ITEMS: int
READS_STRINGS_IN_PLACE: bool

class BoardError(ValueError):
    index: int | None
    row: int | None
    column: int | None
    # The words after the place, and for a wrong size the rows or cells found and wanted.
    _cause: str | None
    _found: int | None
    _wanted: int | None

@final
class Board:
    def __new__(cls, rows: _BoardLike) -> Self: ...
    @property
    def rows(self) -> tuple[str, ...]: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> str: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[str, ...]: ...
    def __iter__(self) -> Iterator[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def to_numpy(self) -> NDArray[str_]: ...
    def plot(self, ax: Axes | None = None) -> Axes: ...
    def _repr_html_(self) -> str: ...

@final
class NativeGame:
    def __new__(cls, board: _BoardLike) -> Self: ...
    @property
    def rounds(self) -> int: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def removed_after(self, rounds: int) -> int: ...
    def cells(self, round: int) -> bytes: ...
    def after(self, rounds: int) -> Board: ...

@final
class Batch:
    def add(self, board: object, /) -> None: ...
    def add_some(self, list: object) -> int: ...
    def add_array(self, array: Buffer) -> None: ...
    @property
    def skips_bad_boards(self) -> bool: ...
    def as_list(self, rounds: bool) -> list[int | None]: ...
    def as_bytes(self, rounds: bool) -> bytearray: ...

@final
class Decoder:
    def __new__(cls) -> Self: ...
    def decode(self, piece: bytes, is_last: bool) -> str: ...
    @property
    def is_cp949(self) -> bool: ...

@final
class RandomCells:
    def __new__(cls, seed: bytes, symbols: bytes) -> Self: ...
    def take(self, count: int) -> bytes: ...
    def rows(self, m: int, n: int) -> list[str]: ...

def solution(m: SupportsIndex, n: SupportsIndex, board: _BoardLike) -> int: ...
@overload
def solve_many(  # type: ignore[overload-overlap]
    boards: _NumPyArray,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[False] = False,
    on_error: _OnError | None = None,
) -> NDArray[int64]: ...
@overload
def solve_many(  # type: ignore[overload-overlap]
    boards: _NumPyArray,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[True],
    on_error: _OnError | None = None,
) -> tuple[NDArray[int64], NDArray[int64]]: ...
@overload
def solve_many(  # type: ignore[overload-overlap]
    boards: _NumPyArray,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: bool,
    on_error: _OnError | None = None,
) -> NDArray[int64] | tuple[NDArray[int64], NDArray[int64]]: ...
@overload
def solve_many(
    boards: _Boards,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[False] = False,
    on_error: None = None,
) -> list[int]: ...
@overload
def solve_many(
    boards: _Boards,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[True],
    on_error: None = None,
) -> tuple[list[int], list[int]]: ...
@overload
def solve_many(
    boards: _Boards,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: bool,
    on_error: None = None,
) -> list[int] | tuple[list[int], list[int]]: ...
@overload
def solve_many(
    boards: _Boards,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[False] = False,
    on_error: _OnError,
) -> list[int | None]: ...
@overload
def solve_many(
    boards: _Boards,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[True],
    on_error: _OnError,
) -> tuple[list[int | None], list[int | None]]: ...
@overload
def solve_many(
    boards: _Boards,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: bool,
    on_error: _OnError,
) -> list[int | None] | tuple[list[int | None], list[int | None]]: ...
def backend() -> str: ...
def backends() -> tuple[str, ...]: ...
def connect(adapt: object, batch: object) -> None: ...
def count_workers(workers: int) -> int: ...
def is_readable(array: object, many: bool) -> bool: ...
def sized_board(rows: _BoardLike, m: int | None, n: int | None) -> Board: ...
def solve_run(text: bytes, is_whole: bool) -> tuple[list[int], list[int], int]: ...
def check_size(m: SupportsIndex, n: SupportsIndex) -> None: ...
