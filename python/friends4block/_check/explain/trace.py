"""One traced call of a Python solution: the lines that ran, and how its variables changed."""

import ast
import bisect
import contextlib
import warnings
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..._case import Case
from ..._game import play
from ..facts import Role
from ..outcome import Line
from ..rows import Rows


class Site(NamedTuple):
    """Where a step ran."""

    # The text of its file, as the files of a notebook function have no useful names.
    source: str
    line: int

    @property
    def text(self) -> str:
        return "".join(self.source.split("\n")[self.line - 1 : self.line]).strip()[:200]

    def called(self, role: Role) -> Line:
        return Line(self.line, role(), self.text)

    def loops(self) -> list["Site"]:
        """The heads of the loops that it is in, in its own function, innermost first."""
        found: list[Site] = []
        for node in _scopes(self.source):
            if node.lineno < self.line <= (node.end_lineno or 0):
                is_loop = not isinstance(node, ast.FunctionDef)
                found = [Site(self.source, node.lineno), *found] if is_loop else []
        return found


@lru_cache(8)
def _scopes(source: str) -> list[ast.stmt]:
    """Its functions and loops, outermost first."""
    with contextlib.suppress(SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        nodes = ast.walk(ast.parse(source))
        return [node for node in nodes if isinstance(node, ast.FunctionDef | ast.For | ast.While)]
    return []


class Trace:
    def __init__(self, case: Case, sent: dict[str, Any]) -> None:
        self.case, self.answer = case, sent["answer"]
        self.is_cut, self.bad_index = sent["is_cut"], sent["bad_index"]
        self.sites = [Site(sent["sources"][file], line) for file, line, _ in sent["steps"]]
        # Below 0 for the rest of a line that has started already.
        self.depths: list[int] = [depth for _, _, depth in sent["steps"]]
        # For each variable, the steps that changed it, each with an integer or lines of cells.
        self.changes: dict[str, list[tuple[int, Any]]] = sent["changes"]
        game = play(case.board)
        self.rounds = list(game.rounds)
        # The right board at the start, and after each round.
        self.right: list[Rows] = [case.board.rows, *(round.after.rows for round in self.rounds)]

    @cached_property
    def visits(self) -> dict[Site, list[int]]:
        """The steps at which each line starts."""
        visits: dict[Site, list[int]] = {}
        for step, (site, depth) in enumerate(zip(self.sites, self.depths, strict=True)):
            if depth > 0:
                visits.setdefault(site, []).append(step)
        return visits

    def count(self, site: Site, start: int, end: int) -> int:
        steps = self.visits.get(site, [])
        return bisect.bisect_left(steps, end) - bisect.bisect_left(steps, start)

    def before(self, step: int) -> Site:
        """The line that ran before this step, in the same call."""
        earlier = (k for k in reversed(range(step)) if self.depths[k] == abs(self.depths[step]))
        return self.sites[next(earlier, step)]


def value_before(history: list[tuple[int, Any]], step: int) -> Any:
    index = bisect.bisect_left(history, step, key=lambda change: change[0])
    return history[index - 1][1] if index else None
