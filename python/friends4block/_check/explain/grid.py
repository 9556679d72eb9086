"""Finds a solution's grid by evidence: a variable, a way to read it, and a line where it rests.

It is calibrated on boards of our own. Whatever shows our boards at one line, round by round, is
the grid, and that line is its *checkpoint*.
"""

from collections.abc import Iterator
from itertools import groupby, product
from typing import Any, NamedTuple

from ..rows import Rows, cells_of, squares, turned
from .trace import Site, Trace, value_before

Codes = dict[Any, str]


class View(NamedTuple):
    """How lines of cells lie: as columns or rows, from either end, inside a border or not."""

    by_columns: bool
    from_bottom: bool
    from_right: bool
    border: tuple[int, int]
    # Whether lines that have got shorter, or fewer, lost their start rather than their end.
    short_at_start: tuple[bool, bool] = (False, False)

    def cells(self, lines: list[list[Any]], shape: tuple[int, int]) -> list[list[Any]]:
        (m, n), (skip, inset) = shape, self.border
        count, length = (n, m) if self.by_columns else (m, n)
        if len(lines) == 1 and len(lines[0]) == m * n:
            lines = [lines[0][start : start + length] for start in range(0, m * n, length)]
        fewer, shorter = self.short_at_start
        lines = _padded(lines[skip:], count, [], fewer)
        cells = [_padded(line[inset:], length, None, shorter) for line in lines]
        rows = [list(row) for row in zip(*cells, strict=True)] if self.by_columns else cells
        rows = rows[::-1] if self.from_bottom else rows
        return [row[::-1] for row in rows] if self.from_right else rows


def _padded(items: list[Any], length: int, filler: Any, at_start: bool) -> list[Any]:
    padding = [filler] * (length - len(items))
    return (padding + items if at_start else items + padding)[:length]


def _codes(view: View, lines: Any, rows: Rows) -> Codes | None:
    """The letter of each code, if these lines are the starting board."""
    if not isinstance(lines, list):
        return None
    cells = view.cells(lines, (len(rows), len(rows[0])))
    pairs = set(zip((cell for row in cells for cell in row), "".join(rows), strict=True))
    codes = dict(pairs)
    is_whole = None not in codes and len(pairs) == len(codes) == len(set(codes.values()))
    return codes if is_whole else None


class Followed:
    """One variable of one trace, read as boards."""

    def __init__(self, trace: Trace, name: str, view: View, codes: Codes, since: int) -> None:
        self.trace = trace
        self.name = name
        self.codes = codes
        self.history: list[tuple[int, Rows]] = []
        # What it holds for anything that is not a block.
        self.marks: set[Any] = set()
        for step, lines in trace.changes[name]:
            if step >= since and isinstance(lines, list):
                cells = view.cells(lines, trace.case.board.shape)
                rows = tuple("".join([codes.get(cell, ".") for cell in row]) for row in cells)
                self.marks.update(cell for row in cells for cell in row if cell not in codes)
                if not self.history or self.history[-1][1] != rows:
                    self.history.append((step, rows))

    def at(self, checkpoint: Site) -> list[tuple[int, Rows]]:
        """The start, each new board that is seen at the checkpoint, and the last of all."""
        steps = [*self.trace.visits.get(checkpoint, []), len(self.trace.sites)]
        seen = [(step, rows) for step in steps if (rows := value_before(self.history, step))]
        start = [(self.history[0][0] + 1, self.history[0][1])]
        return [next(same) for _, same in groupby(start + seen, key=lambda pair: pair[1])]

    def is_right(self, checkpoint: Site) -> bool:
        return [rows for _, rows in self.at(checkpoint)] == self.trace.right

    def explains_the_answer(self, checkpoint: Site) -> bool:
        """Whether the answer is what the squares in its own boards add up to."""
        *played, _ = (len(cells_of(squares(rows))) for _, rows in self.at(checkpoint))
        return all(played) and sum(played) == self.trace.answer

    def has_lost_the_answer(self, checkpoint: Site) -> bool:
        """Whether its blocks are at rest there, and the answer is the number that have gone."""
        boards = [rows for _, rows in self.at(checkpoint)]
        columns = (column for rows in boards for column in turned(rows))
        at_rest = not any("." in column.lstrip(".") for column in columns)
        return at_rest and "".join(boards[-1]).count(".") == self.trace.answer

    def accounts_for_the_answer(self, checkpoint: Site) -> bool:
        return self.explains_the_answer(checkpoint) or self.has_lost_the_answer(checkpoint)

    def support_for(self, checkpoint: Site) -> int:
        """Showing our boards there counts for more than accounting for the answer."""
        support = 2 if self.is_right(checkpoint) else 0
        return support + 1 if self.accounts_for_the_answer(checkpoint) else support


def follow(trace: Trace, name: str, view: View) -> Followed | None:
    """It is followed from when it holds the starting board, as letters if it ever does."""
    start = trace.right[0]
    changes = trace.changes.get(name, [])
    matches = [(step, codes) for step, lines in changes if (codes := _codes(view, lines, start))]
    # A grid that is all zeros, or is half filled in, or has been emptied, can look like a board.
    letters = (match for match in matches if all(_spells(*pair) for pair in match[1].items()))
    if not (found := next(letters, None)) and len(matches) != 1:
        return None
    since, codes = found or matches[0]
    return Followed(trace, name, view, codes, since)


def _spells(code: Any, letter: str) -> bool:
    return code in (letter, ord(letter))


class GridVariable(NamedTuple):
    name: str
    view: View
    checkpoint: Site
    # The boards of calibration, as far as the variable could be followed.
    samples: list[Followed]

    def follow(self, trace: Trace) -> Followed | None:
        if followed := follow(trace, self.name, self.view):
            return followed
        # By the checkpoint, a grid of codes has been filled in.
        first = trace.visits.get(self.checkpoint, [0])[0]
        earlier = [change for change in trace.changes.get(self.name, []) if change[0] < first]
        codes = earlier and _codes(self.view, earlier[-1][1], trace.right[0])
        return Followed(trace, self.name, self.view, codes, earlier[-1][0]) if codes else None

    @property
    def right_samples(self) -> list[Followed]:
        return [sample for sample in self.samples if sample.is_right(self.checkpoint)]

    @property
    def is_usually_right(self) -> bool:
        solved = [s for s in self.samples if s.trace.answer == s.trace.case.answer]
        return len(self.right_samples) >= max(2, len(solved) / 2)

    @property
    def accounts_for_answers(self) -> bool:
        samples = [sample for sample in self.samples if len(sample.history) > 1]
        return sum(sample.accounts_for_the_answer(self.checkpoint) for sample in samples) >= 3


def candidates(traces: list[Trace]) -> Iterator[tuple[str, View, list[Followed]]]:
    """Each variable and view that gives the starting boards."""
    first = traces[0]
    both = (False, True)
    area = len("".join(first.right[0]))
    for name, changes in first.changes.items():
        large = [c for _, c in changes if isinstance(c, list) and sum(map(len, c)) >= area]
        # Filling a grid in takes about a change a cell, or twice that.
        early = [lines for lines in large[: 3 * area] if len({*sum(lines, [])}) >= 3]  # noqa: RUF017
        for *turn, border in product(both, both, both, [(0, 0), (1, 1), (0, 1), (1, 0), (2, 2)]):
            view = View(turn[0], turn[1], turn[2], border)
            if not any(_codes(view, lines, first.right[0]) for lines in early):
                continue
            is_ragged = len({sum(map(len, c)) for _, c in changes if isinstance(c, list)}) > 1
            for short in [(False, False), (False, True), (True, False)][: 3 if is_ragged else 1]:
                view = view._replace(short_at_start=short)
                found = [f for trace in traces if (f := follow(trace, name, view))]
                if found:
                    yield name, view, found


def find_grid(traces: list[Trace]) -> GridVariable | None:
    """The best supported. Among equals, the checkpoint is the first line of a round."""
    scored = []
    for name, view, samples in candidates(traces):
        longest = max(samples, key=lambda sample: len(sample.history))
        end = longest.history[-1][0]
        for site, steps in longest.trace.visits.items():
            if steps[0] > end or steps[-1] <= longest.history[0][0]:
                continue
            support = sum(
                len(s.trace.rounds) * s.support_for(site)
                for s in samples
                if len(s.history) > 1 and site in s.trace.visits
            )
            first = next(step for step in steps if step > longest.history[0][0])
            in_each_round = len({value_before(longest.history, step) for step in steps} - {None})
            order = support, in_each_round, -abs(longest.trace.depths[first]), -first
            scored.append((order, GridVariable(name, view, site, samples)))
    best = max(scored, key=lambda pair: pair[0], default=None)
    return best[1] if best and best[0][0] else None
