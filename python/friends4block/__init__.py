"""An exact, very fast solver for the Kakao "Friends 4 Block" puzzle.

>>> solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])
14
"""

from . import _adapt, _batch, _core
from ._core import Board, BoardError, backend, backends, solution, solve_many
from ._core import __version__ as __version__

__all__ = [
    "Board",
    "BoardError",
    "Case",
    "Game",
    "Grade",
    "Report",
    "Round",
    "backend",
    "backends",
    "cases",
    "check",
    "grade",
    "load",
    "parse",
    "play",
    "reference",
    "solution",
    "solve_many",
]

_core.connect(_adapt, _batch)

# Only the solver loads on import, as a judge may start Python for every case. For the same
# reason, modules on a quick path spell TYPE_CHECKING themselves rather than import `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import cases, reference
    from ._case import Case, load, parse
    from ._check.check import check
    from ._check.report import Report
    from ._classroom.grade import grade
    from ._classroom.values import Grade
    from ._game import Game, Round, play
else:
    _HOMES = {
        "Case": "_case",
        "Game": "_game",
        "Grade": "_classroom.values",
        "Report": "_check.report",
        "Round": "_game",
        "cases": "cases",
        "check": "_check.check",
        "grade": "_classroom.grade",
        "load": "_case",
        "parse": "_case",
        "play": "_game",
        "reference": "reference",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = __import__(f"{__name__}.{_HOMES[name]}", fromlist=[name])
        is_a_module = name == _HOMES[name]
        found = home if is_a_module else getattr(home, name)
        globals()[name] = found
        return found

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
