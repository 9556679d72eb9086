from collections.abc import Iterable, Iterator, Sequence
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

from numpy import int64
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
    "NativeGame",
    "__version__",
    "backend",
    "backends",
    "check_size",
    "count_workers",
    "is_readable",
    "sized_board",
    "solution",
    "solve_listed",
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
_Boards: TypeAlias = Iterable[_BoardLike | Case] | _Array | Buffer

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
    def add(self, board: object, /) -> int: ...
    def add_some(self, boards: object) -> int: ...
    def add_array(self, array: Buffer) -> None: ...
    def column(self, rounds: bool, as_bytes: bool) -> Any: ...

def solution(m: SupportsIndex, n: SupportsIndex, board: _BoardLike) -> int: ...
@overload
def solve_many(  # type: ignore[overload-overlap]
    boards: _NumPyArray,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[False] = False,
) -> NDArray[int64]: ...
@overload
def solve_many(  # type: ignore[overload-overlap]
    boards: _NumPyArray, *, workers: int = 1, progress: bool = False, return_rounds: Literal[True]
) -> tuple[NDArray[int64], NDArray[int64]]: ...
@overload
def solve_many(  # type: ignore[overload-overlap]
    boards: _NumPyArray, *, workers: int = 1, progress: bool = False, return_rounds: bool
) -> NDArray[int64] | tuple[NDArray[int64], NDArray[int64]]: ...
@overload
def solve_many(
    boards: _Boards,
    *,
    workers: int = 1,
    progress: bool = False,
    return_rounds: Literal[False] = False,
) -> list[int]: ...
@overload
def solve_many(
    boards: _Boards, *, workers: int = 1, progress: bool = False, return_rounds: Literal[True]
) -> tuple[list[int], list[int]]: ...
@overload
def solve_many(
    boards: _Boards, *, workers: int = 1, progress: bool = False, return_rounds: bool
) -> list[int] | tuple[list[int], list[int]]: ...
def backend() -> str: ...
def backends() -> tuple[str, ...]: ...
def count_workers(workers: int) -> int: ...
def is_readable(array: object, many: bool) -> bool: ...
def sized_board(rows: _BoardLike, m: int | None, n: int | None) -> Board: ...
def solve_listed(line: str) -> tuple[str, int, int, int] | None: ...
def solve_run(text: bytes) -> tuple[list[int], list[int], int]: ...
def check_size(m: SupportsIndex, n: SupportsIndex) -> None: ...
