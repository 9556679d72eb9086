"""One recorded call of a Python solution: the lines that ran, and how its variables changed."""

import ast
import bisect
import contextlib
import warnings
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..._case import Case
from ..._game import play
from ..verdict import Line

Rows = tuple[str, ...]


class Place(NamedTuple):
    # The text of its file, as the files of a notebook function have no useful names.
    source: str
    line: int

    @property
    def text(self) -> str:
        return "".join(self.source.split("\n")[self.line - 1 : self.line]).strip()[:200]

    def called(self, role: str) -> Line:
        return Line(self.line, role, self.text)

    def loops(self) -> list["Place"]:
        """The heads of the loops that it is in, in its own function, innermost first."""
        found: list[Place] = []
        for node in _scopes(self.source):
            if node.lineno < self.line <= (node.end_lineno or 0):
                is_loop = not isinstance(node, ast.FunctionDef)
                found = [Place(self.source, node.lineno), *found] if is_loop else []
        return found


@lru_cache(8)
def _scopes(source: str) -> list[ast.stmt]:
    """Its functions and loops, outermost first."""
    with contextlib.suppress(SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        nodes = ast.walk(ast.parse(source))
        return [node for node in nodes if isinstance(node, ast.FunctionDef | ast.For | ast.While)]
    return []


class Recording:
    def __init__(self, case: Case, record: dict[str, Any]) -> None:
        self.case, self.answer = case, record["answer"]
        self.is_cut, self.bad_index = record["is_cut"], record["bad_index"]
        self.places = [Place(record["sources"][file], line) for file, line, _ in record["steps"]]
        # Below 0 for the rest of a line that has started already.
        self.depths: list[int] = [depth for _, _, depth in record["steps"]]
        # For each variable, the steps that changed it, each with an integer or lines of cells.
        self.changes: dict[str, list[tuple[int, Any]]] = record["changes"]
        game = play(case.board)
        self.rounds = list(game.rounds)
        # The right board at the start, and after each round.
        self.right: list[Rows] = [case.board.rows, *(round.after.rows for round in self.rounds)]

    @cached_property
    def visits(self) -> dict[Place, list[int]]:
        """The steps at which each line starts."""
        visits: dict[Place, list[int]] = {}
        for step, (place, depth) in enumerate(zip(self.places, self.depths, strict=True)):
            if depth > 0:
                visits.setdefault(place, []).append(step)
        return visits

    def count(self, place: Place, start: int, end: int) -> int:
        steps = self.visits.get(place, [])
        return bisect.bisect_left(steps, end) - bisect.bisect_left(steps, start)

    def before(self, step: int) -> Place:
        """The line that ran before this step, in the same call."""
        earlier = (k for k in reversed(range(step)) if self.depths[k] == abs(self.depths[step]))
        return self.places[next(earlier, step)]


def value_before(history: list[tuple[int, Any]], step: int) -> Any:
    index = bisect.bisect_left(history, step, key=lambda change: change[0])
    return history[index - 1][1] if index else None


def squares(rows: Rows) -> list[tuple[int, int]]:
    """The top left cell of each. The rows need not make a board: blocks may float."""
    return [
        (y, x)
        for y in range(len(rows) - 1)
        for x in range(len(rows[0]) - 1)
        if rows[y][x] != "." and rows[y][x] * 4 == rows[y][x : x + 2] + rows[y + 1][x : x + 2]
    ]


def cells_of(corners: Iterable[tuple[int, int]]) -> frozenset[tuple[int, int]]:
    return frozenset((y + down, x + on) for y, x in corners for down in (0, 1) for on in (0, 1))
