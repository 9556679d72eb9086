"""Looks for a small edit with which a solution passes every board.

Edits are tried in order of likelihood, many to a bundle, on a few small boards. One that survives
is then built as any file is, and must pass the whole suite and a second seed. The budget counts
trials, so a busy machine finds the same fix.
"""

from contextlib import ExitStack
from math import prod

from ...._case import Case
from ...._core import solve_many
from ...._progress import Progress
from ....cases._compact import DEFAULT_COUNT, compact
from ...outcome import CannotRun, Finding, Fix, Verdict
from ...run.harnessed import HarnessSession
from ...run.session import Mode, Session
from .edits import Edit, ranked
from .variants import Variants

# Edits come in bundles of these sizes, and then this many second edits for each of a few first.
_BUNDLES, _SECOND_EDITS, _FIRST_EDITS = (50, 150, 250), 110, 2
# A trial costs its board's cells times its rounds, and this much more.
_BUDGET, _CALL, _STALL, _CONFIRMATION = 4_000_000, 200, 200_000, 900_000
_SECONDS = 2.0
# On a larger board than this, a solution that takes too long may be only slow.
_LARGEST_HANG = 36


def with_fix(session: Session, finding: Finding, cases: list[Case], progress: Progress) -> Finding:
    runs_away = finding.verdict in (Verdict.TIMEOUT, Verdict.MEMORY)
    if not finding.fails_alone or (
        runs_away and prod(finding.calls[0].board.shape) > _LARGEST_HANG
    ):
        return finding
    variants = Variants.of(session)
    fix = variants and _Search(session, variants, finding, cases, progress).run()
    return finding._replace(fix=fix or None)


def _cost(case: Case) -> int:
    return _CALL + prod(case.board.shape) * solve_many([case.board], return_rounds=True)[1][0]


class _Search:
    def __init__(
        self,
        session: Session,
        variants: Variants,
        finding: Finding,
        cases: list[Case],
        progress: Progress,
    ) -> None:
        self._session, self._variants, self._finding = session, variants, finding
        self._cases, self._progress, self._budget = cases, progress, _BUDGET
        # Boards that the solution as it stands gets right, and those that it gets wrong.
        self._kept: list[Case] = []
        self._broken: list[Case] = []
        # Edits that mend the failing board and break no other, by how many more they mend.
        self._partial: dict[Edit, int] = {}

    def run(self) -> Fix | None:
        edits = ranked(self._variants, self._finding)
        for size in _BUNDLES:
            some, edits = edits[:size], edits[size:]
            if fix := self._first_that_passes(some):
                return fix
        firsts = sorted(self._partial, key=self._partial.__getitem__, reverse=True)[:_FIRST_EDITS]
        seconds = ranked(self._variants, self._finding)[:_SECOND_EDITS]
        pairs = (first.beside(second) for second in seconds for first in firsts)
        return self._first_that_passes([*filter(None, pairs)])

    def _first_that_passes(self, edits: list[Edit]) -> Fix | None:
        if not edits or self._budget <= 0:
            return None
        self._progress.start(len(edits), " edits")
        program, built = self._variants.bundle([Edit(), *edits])
        if program is None:
            return None
        with HarnessSession(program, self._session.children, self._session.timeout) as bundle:
            if not (self._broken or self._sort_boards(bundle)):
                self._budget = 0  # the bundle does not fail as the solution does
            for index in built[1:]:
                self._progress.done, bundle.variant, edit = index, index, edits[index - 1]
                if (
                    self._budget > 0
                    and self._survives(bundle, edit)
                    and (fix := self._confirmed(edit))
                ):
                    return fix
        return None

    def _passes(self, bundle: Session, case: Case) -> bool:
        bundle.ask([case], Mode.FRESH)
        verdict = bundle.answer(_SECONDS + _cost(case) / 20_000).verdict
        self._budget -= _STALL if verdict in (Verdict.TIMEOUT, Verdict.MEMORY) else _cost(case)
        return verdict is Verdict.PASSED

    def _sort_boards(self, bundle: Session) -> bool:
        failing = self._finding.calls[0]
        small = [case for case in self._cases if case.answer and _cost(case) < 1000]
        for case in dict.fromkeys([failing, *small[:: len(small) // 70 + 1]]):
            if self._budget > _BUDGET / 2:
                (self._kept if self._passes(bundle, case) else self._broken).append(case)
        self._kept.reverse()
        return self._broken[:1] == [failing]

    def _survives(self, bundle: Session, edit: Edit) -> bool:
        """A board that has killed an edit is likely to kill the next, so it moves to the front."""
        failing, *others = self._broken
        cheaper = [case for case in self._kept[:3] if _cost(case) * 9 < _cost(failing)]
        for case in [*cheaper, failing, *self._kept]:
            if not self._passes(bundle, case):
                self._kept.sort(key=case.__ne__)
                return False
        mended = next((k for k, case in enumerate(others) if not self._passes(bundle, case)), None)
        if mended is not None:
            self._partial[edit] = mended
        return mended is None

    def _confirmed(self, edit: Edit) -> Fix | None:
        self._budget -= _CONFIRMATION
        cases = [*dict.fromkeys([*self._finding.calls, *compact(0, DEFAULT_COUNT), *self._cases])]
        try:
            killer = self._first_failure(edit, cases)
        except CannotRun:
            return None
        if killer is None:
            name, _, text, saved = self._variants.source
            return Fix(name, saved, text, self._variants.text_with(edit), len(cases))
        self._partial[edit] = len(self._broken)
        self._broken.insert(1, killer)
        return None

    def _first_failure(self, edit: Edit, cases: list[Case]) -> Case | None:
        """Two processes share the boards."""
        self._progress.start(len(cases), " boards")
        program, children, timeout = (
            self._variants.program(edit),
            self._session.children,
            self._session.timeout,
        )
        with ExitStack() as stack:
            pair = [stack.enter_context(HarnessSession(program, children, timeout)) for _ in "AB"]
            for start, session in enumerate(pair):
                session.ask(cases[start::2], Mode.FRESH)
            for self._progress.done, case in enumerate(cases):
                if pair[self._progress.done % 2].answer(timeout).failure:
                    return case
        return None
