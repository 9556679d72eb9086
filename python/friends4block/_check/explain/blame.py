"""Compares a solution's grid with ours, names the step that goes wrong, and the lines behind it."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, pairwise, product
from typing import Any

from ..facts import Role, Seen
from ..languages.python.tracer import RETURNED
from ..outcome import Line, Observation
from ..rows import Rows, cells_of, squares, turned
from .grid import Followed, GridVariable
from .trace import Site, Trace, value_before

_MOST_LINES = 3


def blame(grid: GridVariable, followed: Followed) -> Observation | None:
    """None if nothing differs, or if the evidence does not say what."""
    return _Blame(grid, followed).observation()


def called(name: str) -> str:
    return name.partition(": ")[2]


def _lines(*groups: tuple[Role, Iterable[Site]]) -> tuple[Line, ...]:
    roles: dict[Site, Role] = {}
    for role, sites in groups:
        new = dict.fromkeys(site for site in sites if site not in roles)
        roles |= {site: Role.ALSO if index else role for index, site in enumerate(new)}
    return tuple(site.called(role) for site, role in roles.items())[:_MOST_LINES]


def _with_holes(rows: Rows) -> Rows:
    gone = cells_of(squares(rows))
    cells = [
        ["." if (y, x) in gone else c for x, c in enumerate(row)] for y, row in enumerate(rows)
    ]
    return tuple(map("".join, cells))


def _only_blanks(before: str, after: str) -> bool:
    return all(new in (old, ".") for old, new in zip(before, after, strict=True))


def _only_loses(before: str, after: str) -> bool:
    blocks = iter(before)
    return all(block in blocks for block in after)


class _Blame:
    def __init__(self, grid: GridVariable, followed: Followed) -> None:
        self._grid, self._followed, self._trace = grid, followed, followed.trace
        self._seen = followed.at(grid.checkpoint)
        self._is_explained = followed.explains_the_answer(grid.checkpoint)
        self._name = called(grid.name)

    def observation(self) -> Observation | None:
        grid, right, theirs = self._grid, self._trace.right, [rows for _, rows in self._seen]
        is_the_cause = self._followed.accounts_for_the_answer(grid.checkpoint)
        if not (grid.is_usually_right or (grid.accounts_for_answers and is_the_cause)):
            return None
        # If a letter of this board is also its mark for an empty cell, removing cannot be seen.
        is_blind = any(sample.marks & self._followed.codes.keys() for sample in grid.samples)
        if theirs == right:
            return self._miscounted()
        if theirs == right[: len(theirs)]:
            return self._stopped(len(theirs)) if self._is_explained else None
        round = next(k for k, rows in enumerate(theirs) if [rows] != right[k : k + 1])
        return None if is_blind else self._wrong_round(round)

    def _wrong_round(self, round: int) -> Observation:
        (start, before), (end, yours) = self._seen[round - 1 : round + 1]
        right = self._trace.right[min(round, len(self._trace.rounds))]
        cells = product(range(len(yours)), range(len(yours[0])))
        differing = frozenset((y, x) for y, x in cells if yours[y][x] != right[y][x])
        history = [change for change in self._followed.history if start <= change[0] < end]
        column = min(x for _, x in differing)
        step = self._step(column, [before, *(rows for _, rows in history)], right)
        if step is Seen.WRONG_REMOVAL:
            lines = self._removers(history[0][0], start, end)
        else:
            lines = self._writers(before, history, differing)
        return Observation(
            step(grid=self._name, round=round), lines, round, yours, right, differing
        )

    def _step(self, x: int, boards: list[Rows], right: Rows) -> Seen:
        """Goes by one column that ends wrong."""
        states = [turned(rows)[x] for rows in boards]
        holes = turned(_with_holes(boards[0]))[x]
        had, has, wanted = (c.replace(".", "") for c in (states[0], states[-1], turned(right)[x]))
        if sorted(has) == sorted(wanted) or (holes in states and holes != states[0]):
            return Seen.WRONG_FALL
        if self._leaves_holes():
            untouched = holes == states[0] and not _only_blanks(*list(dict.fromkeys(states))[:2])
            return Seen.WRONG_FALL if untouched else Seen.WRONG_REMOVAL
        if not (_only_loses(had, has) and states[-1].endswith(has)):
            return Seen.WRONG_FALL
        if not self._is_explained:
            return Seen.WRONG_REMOVAL
        # It counted the right cells, so a block that was lost among copies was lost in falling.
        copies = not all(_only_loses(had, state.replace(".", "")) for state in states)
        return Seen.WRONG_FALL if copies else Seen.WRONG_ROUND

    def _leaves_holes(self) -> bool:
        """Whether it blanks all of a column's cells before any of them falls."""
        seen = [
            holes in {turned(rows)[x] for _, rows in sample.history}
            for sample in self._grid.right_samples
            for x, holes in enumerate(turned(_with_holes(sample.trace.right[0])))
            if "." in holes.lstrip(".")
        ]
        return bool(seen) and all(seen)

    def _writer(self, step: int) -> Site:
        """A line that only takes a finished grid from a function passes the blame to that."""
        trace = self._trace
        lines = value_before(trace.changes[self._grid.name], step + 1)
        if trace.depths[step] < 0:
            call = max(k for k in range(step) if trace.depths[k] == -trace.depths[step])
            made = [
                when
                for changes in trace.changes.values()
                for when, value in changes
                if call < when < step and value == lines
            ]
            step = min(made, default=step)
        return trace.sites[step]

    def _writers(
        self, before: Rows, history: list[tuple[int, Rows]], differing: frozenset[tuple[int, int]]
    ) -> tuple[Line, ...]:
        holes, movers = _with_holes(before), []
        last: dict[tuple[int, int], int] = {}
        for (_, old), (step, new) in pairwise([(0, before), *history]):
            changed = [(y, x) for y, x in differing if old[y][x] != new[y][x]]
            last |= {(y, x): step for y, x in changed if not new[y][x] == holes[y][x] == "."}
            if not _only_blanks("".join(old), "".join(new)):
                movers.append(self._writer(step))
        writers = [self._writer(step) for step in sorted(last.values(), reverse=True)]
        movers = movers or self._usual_movers()
        if len(last) == len(differing) or not movers:
            writers = [*dict.fromkeys(writers)][:2]
            loops = self._loops(writers[0]) if writers else []
            return _lines((Role.WRITES, writers), (Role.LOOP, loops))
        return _lines(
            (Role.LEAVES_A_BLOCK, self._loops(movers[0])[:2]),
            (Role.DROPS, movers[:1]),
        )

    def _usual_movers(self) -> list[Site]:
        return [
            sample.trace.sites[step]
            for sample in self._grid.samples
            for (_, old), (step, new) in pairwise(sample.history)
            if not _only_blanks("".join(old), "".join(new))
        ]

    def _loops(self, site: Site) -> list[Site]:
        """Those around it, short of the loop of rounds."""
        return [loop for loop in site.loops() if loop != self._loop_of_rounds]

    @cached_property
    def _loop_of_rounds(self) -> Site | None:
        """Its head runs once for each round that the grid shows, or once or twice more."""
        samples = [sample for sample in self._grid.samples if len(sample.history) > 1]
        rounds = [len(sample.at(self._grid.checkpoint)) - 1 for sample in samples]
        heads = [
            site
            for site in self._trace.visits
            if re.match(r"(while|for)\b", site.text)
            and all(
                0 <= len(sample.trace.visits.get(site, [])) - played <= 2
                for sample, played in zip(samples, rounds, strict=True)
            )
        ]
        return next(iter(heads), None)

    def _removers(self, step: int, start: int, end: int) -> tuple[Line, ...]:
        remover = self._writer(step)
        removes = (Role.REMOVES, [remover]), (Role.LOOP, self._loops(remover))
        if self._is_explained:
            return _lines(*removes)  # it counted the right cells, so it found them
        return _lines(*self._scan(start, end)[:2], *removes)

    def _scan(self, start: int, end: int) -> list[tuple[Role, list[Site]]]:
        """The lines that looked for squares in these steps: the loops, if they stop short."""
        samples = [s for s in self._grid.right_samples if s.trace.rounds]
        totals = [sum(len(squares(rows)) for rows in s.trace.right) for s in samples]
        for marker, steps in samples[0].trace.visits.items() if len({*totals}) > 1 else []:
            # It runs once for each square, or as often for each.
            times = {
                len(s.trace.visits.get(marker, [])) / k
                for s, k in zip(samples, totals, strict=True)
            }
            if len(times) == 1:
                test, loops = samples[0].trace.before(steps[0]), self._loops(marker)
                break
        else:
            return []
        counts = [self._trace.count(loop, start, end) for loop in loops[:2]]
        if not any(counts):
            return []
        if len(counts) == 2:
            # A loop's head runs once more than its body.
            outer, (m, n) = counts[1] - 1, self._trace.case.board.shape
            inner = counts[0] / max(1, outer) - 1
            if not any(outer >= a - 1 and inner >= b - 1 for a, b in [(m, n), (n, m)]):
                return [(Role.SHORT_SCAN, loops[1::-1])]
        return [(Role.FINDS, [test]), (Role.MARKS, [marker])]

    def _stopped(self, round: int) -> Observation:
        trace, yours = self._trace, self._seen[-1][1]
        start, end = self._followed.history[-1][0], len(trace.sites)
        last = self._leaving()
        leaving, flags = trace.sites[last], []
        if flag := re.fullmatch(r"(?:while|if) (?:not )?([\w.]+):.*", leaving.text):
            sets = re.compile(rf"{re.escape(flag[1])} *[|&+]?= ")
            flags = [site for site in trace.sites[last::-1] if sets.match(site.text)][:1]
        scan = self._scan(start, end)
        if scan[1:] and trace.count(scan[1][1][0], start, end):
            scan = []  # it did find the square
        title = Seen.SQUARE_LEFT(grid=self._name, rounds=round - 1)
        lines = _lines((Role.STOPS, [leaving]), *scan[:1], (Role.FLAG, flags))
        return Observation(title, lines, round, yours, None, cells_of(squares(yours)))

    def _leaving(self) -> int:
        """The step that decided to leave the loop of rounds."""
        trace, loop = self._trace, self._loop_of_rounds
        body = [site for site in trace.visits if loop in [site, *site.loops()]]
        last = max(trace.visits[site][-1] for site in body or trace.visits)
        if re.match(r"(break|return)\b", trace.sites[last].text):
            test = trace.before(last)
            if re.match(r"(el)?if\b", test.text):
                return max(step for step in trace.visits[test] if step < last)
        return last

    def _miscounted(self) -> Observation | None:
        trace = self._trace
        if trace.answer == trace.case.answer:
            return None
        title = Seen.WRONG_COUNT(grid=self._name)
        traces = [trace, *(sample.trace for sample in self._grid.samples)]
        counters = [
            name
            for name, changes in trace.changes.items()
            if not name.endswith(RETURNED) and all(_last(r, name) == r.answer for r in traces)
            if any(len(r.changes[name]) > 1 for r in traces)
        ]
        if not counters:
            return Observation(title, _lines((Role.RETURNS, [trace.sites[self._returning()]])))
        name = max(counters, key=lambda name: sum(len(r.changes[name]) for r in traces))
        changes = _numbers(trace, name)
        ends = [step for step, _ in self._seen[1:]]
        totals = accumulate(round.removed for round in trace.rounds)
        counted = [value_before(changes, step) for step in ends]
        starts = [changes[0][0], *ends]
        for round, (total, value) in enumerate(zip(totals, counted, strict=True), 1):
            keeps_up = any(value_before(r.changes[name], len(r.sites) - 3) for r in traces)
            if value != total and value is not None and keeps_up and len(changes) > 1:
                values = {"counter": called(name), "value": value, "total": total}
                title = Seen.WRONG_COUNTER(grid=self._name, round=round, **values)
                lines = self._adders(name, starts[round - 1], ends[round - 1])
                return Observation(title, lines, round, self._seen[round][1])
        return Observation(title, self._adders(name, ends[-1] if ends else 0, len(trace.sites)))

    def _returning(self) -> int:
        """The step of the last `return` that starts."""
        steps = range(self._followed.history[-1][0], len(self._trace.sites))
        ends = (
            k
            for k in reversed(steps)
            if self._trace.depths[k] > 0 and "return" in self._trace.sites[k].text
        )
        return next(ends, -1)

    def _adders(self, name: str, start: int, end: int) -> tuple[Line, ...]:
        """The lines that changed a count in these steps, and those that made what they added."""
        trace = self._trace
        changes = _numbers(trace, name)
        steps = [
            (step, new - old) for (_, old), (step, new) in pairwise(changes) if start <= step < end
        ]
        added = Counter(trace.sites[step] for step, _ in steps)
        parts: list[Site] = []
        if len(steps) == 1 and steps[0][1]:
            for other, values in trace.changes.items():
                own = [(k, v) for k, v in values if start <= k <= steps[0][0] and type(v) is int]
                is_named = re.search(rf"\b{re.escape(called(other))}\b", next(iter(added)).text)
                is_part = is_named or other.endswith(RETURNED)
                if other != name and own and own[-1][1] == steps[0][1] and is_part:
                    parts += [trace.sites[k] for k, value in own if value]
        if not added:
            samples = [trace, *(sample.trace for sample in self._grid.samples)]
            added = Counter(r.sites[step] for r in samples for step, _ in _numbers(r, name)[1:])
        return _lines((Role.COUNTS, added), (Role.ADDED, parts))


def _numbers(trace: Trace, name: str) -> list[tuple[int, int]]:
    """A variable may have held something else before it was a count."""
    return [(step, value) for step, value in trace.changes[name] if isinstance(value, int)]


def _last(trace: Trace, name: str) -> Any:
    return trace.changes[name][-1][1] if trace.changes.get(name) else None
