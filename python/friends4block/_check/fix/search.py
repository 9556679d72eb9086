"""The search for a fix, and all its state.

Edits are tried in order of likelihood, many to a bundle, on a few small boards. One that survives
must not work by accident. It is then built as any file is, and must pass all the boards. The budget
counts trials and turns of loops, so the same search finds the same fix on any machine.
"""

from itertools import pairwise

from ..._case import Case
from ..._support.progress import Progress
from ...cases._compact import DEFAULT_COUNT, compact
from ..languages.program import Program
from ..model import CannotRun, Finding, Fix, Outcome, Verdict
from ..run.request import Mode
from ..run.session import Session
from ..search.trials import area, rounds_of
from ..sentences import Doing
from . import accidents
from .code import Code
from .edit import Edit
from .ranking import ranked
from .variants import Variants

# The ranks at which bundles end. Then come this many second edits, for each of a few first.
_BUNDLES = (0, 60, 420)
_SECOND_EDITS = 70
_FIRST_EDITS = 2
# A trial costs its board's cells times its rounds, and this much more.
_BUDGET = 4_000_000
_CALL = 200
_STALL = 200_000
_CONFIRMATION = 900_000
# A trial's time limit, and the cost for which it has another second.
_SECONDS = 2.0
_COST_A_SECOND = 20_000
# Edits are tried on about so many boards, each of which costs less than this.
_BOARDS = 70
_CHEAP = 1000


class Search:
    def __init__(
        self,
        session: Session,
        variants: Variants,
        finding: Finding,
        cases: list[Case],
        progress: Progress,
    ) -> None:
        self._session = session
        self._variants = variants
        self._finding = finding
        self._cases = cases
        self._progress = progress
        self._code = Code(variants.syntax, variants.editable, variants.source.text)
        self._budget = _BUDGET
        # Boards that the solution as it stands gets right, and others that it gets wrong.
        self._failing = finding.calls[0]
        self._right: list[Case] = []
        self._wrong: list[Case] = []
        self._has_sorted_the_boards = False
        # None is tried if the edited files cannot be built, or do not fail as the solution does.
        self.has_tried_an_edit = False
        # Edits that mend the failing board and break no other, by how many more they mend.
        self._partial: dict[Edit, int] = {}

    def run(self) -> Fix | None:
        edits = ranked(self._code, self._finding)
        for start, end in pairwise(_BUNDLES):
            if fix := self._first_that_passes(edits[start:end]):
                return fix
        promising = [edit for edit, mended in self._partial.items() if mended]
        best_first = sorted(promising, key=lambda edit: -self._partial[edit])
        firsts = best_first[:_FIRST_EDITS]
        pairs = [first.beside(second) for second in edits[:_SECOND_EDITS] for first in firsts]
        return self._first_that_passes([pair for pair in pairs if pair])

    def _first_that_passes(self, edits: list[Edit]) -> Fix | None:
        if not edits or self._budget <= 0:
            return None
        self._progress.start(len(edits), Doing.EDITING())
        program, compiled = self._variants.bundle([Edit(), *edits])
        if program is None:
            return None
        with self._session_with(program) as bundle:
            if not self._has_sorted_the_boards:
                self._sort_the_boards(bundle)
            for variant in compiled[1:]:
                if self._budget <= 0:
                    break
                self._progress.done = variant
                bundle.variant = variant
                self.has_tried_an_edit = True
                edit = edits[variant - 1]
                if not self._survives(bundle, edit):
                    continue
                if fix := self._confirmed(edit):
                    return fix
                self._progress.start(len(edits), Doing.EDITING())
        return None

    def _session_with(self, program: Program) -> Session:
        session = Session(program, self._session.children, self._session.timeout)
        session.variant = 0
        return session

    def _passes(self, bundle: Session, case: Case) -> bool:
        bundle.ask([case], Mode.FRESH)
        verdict = bundle.answer(_SECONDS + _cost(case) / _COST_A_SECOND).verdict
        self._budget -= _STALL if verdict.runs_away else _cost(case)
        return verdict is Verdict.PASSED

    def _sort_the_boards(self, bundle: Session) -> None:
        """The bundle is set to its variant with no edit."""
        self._has_sorted_the_boards = True
        if self._passes(bundle, self._failing):
            self._budget = 0  # the bundle does not fail as the solution does
        cheap = [case for case in self._cases if case.answer and _cost(case) < _CHEAP]
        for case in cheap[:: len(cheap) // _BOARDS + 1]:
            if self._budget > _BUDGET / 2 and case != self._failing:
                pile = self._right if self._passes(bundle, case) else self._wrong
                pile.append(case)
        self._right.reverse()

    def _survives(self, bundle: Session, edit: Edit) -> bool:
        """A board that has killed an edit is likely to kill the next, so it moves to the front."""
        much_cheaper = [case for case in self._right[:3] if 9 * _cost(case) < _cost(self._failing)]
        for case in [*much_cheaper, self._failing, *self._right]:
            if not self._passes(bundle, case):
                _move_to_front(self._right, case)
                return False
        for mended, case in enumerate(self._wrong):
            if not self._passes(bundle, case):
                self._partial[edit] = mended
                return False
        return True

    def _confirmed(self, edit: Edit) -> Fix | None:
        if self._leaves_code_dead(edit):
            self._budget -= _STALL
            return None
        self._budget -= _CONFIRMATION
        hardest = compact(0, DEFAULT_COUNT)
        cases = list(dict.fromkeys([self._failing, *hardest, *self._cases]))
        try:
            killer, keeps_state = self._first_failure(self._variants.program(edit), cases)
        except CannotRun:
            return None
        if killer is None:
            after = self._variants.text_with(edit)
            return Fix(self._variants.source, after, edit.kind, len(cases), keeps_state)
        self._partial[edit] = len(self._wrong) + 1
        self._wrong.insert(0, killer)
        return None

    def _leaves_code_dead(self, edit: Edit) -> bool:
        """Whether a statement that used to run never runs with this edit.

        A trap goes before the statement. If no board falls into it, the statement is dead.
        """
        traps = accidents.traps(self._code, edit, self._variants.trap)
        if not traps:
            return False
        trapped = [edit.with_patches(trap) for trap in traps]
        unedited = [Edit().with_patches(trap) for trap in traps]
        program, compiled = self._variants.bundle([Edit(), *trapped, *unedited], is_owed=True)
        if program is None:
            return False
        boards = [self._failing, *self._wrong, *self._right]
        with self._session_with(program) as bundle:
            for variant in range(1, len(traps) + 1):
                original = variant + len(traps)
                if not {variant, original} <= {*compiled}:
                    continue
                if not _differ(bundle, variant, None, boards) and _differ(
                    bundle, original, 0, boards
                ):
                    return True
        return False

    def _first_failure(self, program: Program, cases: list[Case]) -> tuple[Case | None, bool]:
        """Also whether it fails by the state that it keeps, which is not the edit's fault."""
        fastest = Mode.FRESH if program.reads_input else Mode.SHARED
        failing = self._first_failure_in(fastest, program, cases)
        if failing is None or self._first_failure_in(Mode.PLAIN, program, [failing]):
            return failing, False
        return self._first_failure_in(Mode.FRESH, program, cases), fastest is Mode.SHARED

    def _first_failure_in(self, mode: Mode, program: Program, cases: list[Case]) -> Case | None:
        """Two processes share the boards."""
        self._progress.start(len(cases), Doing.CONFIRMING())
        with self._session_with(program) as even, self._session_with(program) as odd:
            even.ask(cases[::2], mode)
            odd.ask(cases[1::2], mode)
            for index, case in enumerate(cases):
                self._progress.done = index
                session = odd if index % 2 else even
                if session.answer(session.timeout).failure:
                    return case
        return None


def _cost(case: Case) -> int:
    return _CALL + area(case.board) * rounds_of(case.board)


def _move_to_front(cases: list[Case], case: Case) -> None:
    if case in cases:
        cases.remove(case)
        cases.insert(0, case)


def _differ(bundle: Session, variant: int, other: int | None, cases: list[Case]) -> bool:
    """Whether a variant ends otherwise than another on any board. None stands for a right one."""

    def outcome(variant: int, case: Case) -> Outcome:
        bundle.variant = variant
        bundle.ask([case], Mode.FRESH)
        return bundle.answer(_SECONDS + _cost(case) / _COST_A_SECOND)

    for case in cases:
        expected = Outcome(Verdict.PASSED, case.answer) if other is None else outcome(other, case)
        if not outcome(variant, case).is_like(expected):
            return True
    return False
