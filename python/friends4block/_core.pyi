from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias

__all__ = ["BoardError", "__version__", "backend", "backends", "check_size", "solution"]

_Row: TypeAlias = str | bytes | Sequence[str] | Sequence[SupportsIndex]
_BoardLike: TypeAlias = Sequence[_Row]

__version__: str

class BoardError(ValueError):
    index: int | None
    row: int | None
    column: int | None

def solution(m: SupportsIndex, n: SupportsIndex, board: _BoardLike) -> int: ...
def backend() -> str: ...
def backends() -> tuple[str, ...]: ...
def check_size(m: SupportsIndex, n: SupportsIndex) -> None: ...
