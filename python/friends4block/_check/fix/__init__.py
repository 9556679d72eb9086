"""Looks for a small edit with which a solution passes every board.

Edits are tried in order of likelihood, many to a bundle, on a few small boards. One that survives
is then built as any file is, and must pass the whole suite and a second seed. The budget counts
trials and turns of loops, so only a trial that stalls for seconds depends on the clock.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from math import prod

from ..._case import Case
from ..._core import solve_many
from ..._support.progress import Progress
from ...cases._compact import DEFAULT_COUNT, compact
from ..languages.harm import objection_to_editing
from ..languages.program import Program
from ..model import CannotRun, Finding, Fix, Verdict
from ..run.request import Mode
from ..run.session import Session
from .code import Code
from .edits import Edit, ranked
from .variants import Variants

# The ranks at which bundles end. Then come this many second edits, for each of a few first.
_BUNDLES = (0, 50, 200, 450)
_SECOND_EDITS = 110
_FIRST_EDITS = 2
# A trial costs its board's cells times its rounds, and this much more.
_BUDGET = 4_000_000
_CALL = 200
_STALL = 200_000
_CONFIRMATION = 900_000
_SECONDS = 2.0
# On a larger board than this, a solution that takes too long may be only slow.
_LARGEST_HANG = 36


def with_fix(session: Session, finding: Finding, cases: list[Case], progress: Progress) -> Finding:
    runs_away = finding.verdict in (Verdict.TIMEOUT, Verdict.MEMORY)
    may_be_slow = runs_away and prod(finding.calls[0].board.shape) > _LARGEST_HANG
    if may_be_slow or not finding.fails_alone:
        return finding
    variants = Variants.of(session)
    if variants is None:
        return finding
    if objection := objection_to_editing(session.program):
        return finding.with_note(objection)
    return finding._replace(fix=_Search(session, variants, finding, cases, progress).run())


def _cost(case: Case) -> int:
    return _CALL + prod(case.board.shape) * solve_many([case.board], return_rounds=True)[1][0]


@dataclass
class _Search:
    session: Session
    variants: Variants
    finding: Finding
    cases: list[Case]
    progress: Progress
    budget: int = _BUDGET
    # Boards that the solution as it stands gets right, and those that it gets wrong.
    kept: list[Case] = field(default_factory=list)
    broken: list[Case] = field(default_factory=list)
    # Edits that mend the failing board and break no other, by how many more they mend.
    partial: dict[Edit, int] = field(default_factory=dict)

    def run(self) -> Fix | None:
        variants = self.variants
        edits = ranked(Code(variants.syntax, variants.essence, variants.source.text), self.finding)
        for start, end in pairwise(_BUNDLES):
            if fix := self._first_that_passes(edits[start:end]):
                return fix
        firsts = sorted(self.partial, key=self.partial.__getitem__, reverse=True)[:_FIRST_EDITS]
        pairs = (first.beside(second) for second in edits[:_SECOND_EDITS] for first in firsts)
        return self._first_that_passes([*filter(None, pairs)])

    def _first_that_passes(self, edits: list[Edit]) -> Fix | None:
        if not edits or self.budget <= 0:
            return None
        self.progress.start(len(edits))
        program, built = self.variants.bundle([Edit(), *edits])
        if program is None:
            return None
        with Session(program, self.session.children, self.session.timeout) as bundle:
            bundle.variant = 0
            if not (self.broken or self._sort_boards(bundle)):
                self.budget = 0  # the bundle does not fail as the solution does
            for index in built[1:]:
                self.progress.done = index
                bundle.variant = index
                edit = edits[index - 1]
                survives = self.budget > 0 and self._survives(bundle, edit)
                if survives and (fix := self._confirmed(edit)):
                    return fix
        return None

    def _passes(self, bundle: Session, case: Case) -> bool:
        bundle.ask([case], Mode.FRESH)
        verdict = bundle.answer(_SECONDS + _cost(case) / 20_000).verdict
        self.budget -= _STALL if verdict in (Verdict.TIMEOUT, Verdict.MEMORY) else _cost(case)
        return verdict is Verdict.PASSED

    def _sort_boards(self, bundle: Session) -> bool:
        failing = self.finding.calls[0]
        small = [case for case in self.cases if case.answer and _cost(case) < 1000]
        for case in dict.fromkeys([failing, *small[:: len(small) // 70 + 1]]):
            if self.budget > _BUDGET / 2:
                (self.kept if self._passes(bundle, case) else self.broken).append(case)
        self.kept.reverse()
        return self.broken[:1] == [failing]

    def _survives(self, bundle: Session, edit: Edit) -> bool:
        """A board that has killed an edit is likely to kill the next, so it moves to the front."""
        failing, *others = self.broken
        cheaper = [case for case in self.kept[:3] if _cost(case) * 9 < _cost(failing)]
        for case in [*cheaper, failing, *self.kept]:
            if not self._passes(bundle, case):
                self.kept.sort(key=case.__ne__)
                return False
        mended = next((k for k, case in enumerate(others) if not self._passes(bundle, case)), None)
        if mended is not None:
            self.partial[edit] = mended
        return mended is None

    def _confirmed(self, edit: Edit) -> Fix | None:
        self.budget -= _CONFIRMATION
        cases = [*dict.fromkeys([*self.finding.calls, *compact(0, DEFAULT_COUNT), *self.cases])]
        try:
            killer = self._first_failure(edit, cases)
        except CannotRun:
            return None
        if killer is None:
            return Fix(self.variants.source, self.variants.text_with(edit), edit.kind, len(cases))
        self.partial[edit] = len(self.broken)
        self.broken.insert(1, killer)
        return None

    def _first_failure(self, edit: Edit, cases: list[Case]) -> Case | None:
        """State that the solution keeps is not the edit's fault."""
        program = self.variants.program(edit)
        failing = self._first_failure_in(
            Mode.FRESH if program.reads_input else Mode.SHARED, program, cases
        )
        if failing is None or self._first_failure_in(Mode.PLAIN, program, [failing]):
            return failing
        return self._first_failure_in(Mode.FRESH, program, cases)

    def _first_failure_in(self, mode: Mode, program: Program, cases: list[Case]) -> Case | None:
        """Two processes share the boards."""
        self.progress.start(len(cases))
        children, timeout = self.session.children, self.session.timeout
        with (
            Session(program, children, timeout) as even,
            Session(program, children, timeout) as odd,
        ):
            even.variant = odd.variant = 0
            even.ask(cases[::2], mode)
            odd.ask(cases[1::2], mode)
            for index, case in enumerate(cases):
                self.progress.done = index
                if (odd if index % 2 else even).answer(timeout).failure:
                    return case
        return None
