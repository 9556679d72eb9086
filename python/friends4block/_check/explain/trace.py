"""One traced call of a Python solution: the lines that ran, and how its variables changed."""

import ast
import bisect
import contextlib
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..._case import Case
from ..._game import play
from ..languages.python.tree import parse
from ..rows import Rows


class Site(NamedTuple):
    """Where a step ran."""

    # The text of its file, as the files of a notebook function have no useful names.
    source: str
    line: int

    @property
    def text(self) -> str:
        return "".join(self.source.split("\n")[self.line - 1 : self.line]).strip()[:200]

    @property
    def loop_column(self) -> int | None:
        """How far a `for` or `while` statement is indented, if one starts on this line."""
        return _loops(self.source).get(self.line)


@lru_cache(8)
def _loops(source: str) -> dict[int, int]:
    with contextlib.suppress(SyntaxError, ValueError):
        nodes = (node for top in parse(source) for node in ast.walk(top))
        return {n.lineno: n.col_offset for n in nodes if isinstance(n, ast.For | ast.While)}
    return {}


class Trace:
    def __init__(self, case: Case, sent: dict[str, Any]) -> None:
        self.case = case
        self.answer = sent["answer"]
        self.is_cut = sent["is_cut"]
        self.bad_index = sent["bad_index"]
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


def value_before(history: list[tuple[int, Any]], step: int) -> Any:
    index = bisect.bisect_left(history, step, key=lambda change: change[0])
    return history[index - 1][1] if index else None
