"""Puts a finding into the parts of a report."""

import json
import textwrap
from collections.abc import Iterator
from itertools import product

from ..._text.rows.judge import judge_format
from ..languages.program import Program
from ..languages.python.function import typed_line
from ..model import Finding, Line, Observation, Pattern, Verdict
from ..sentences import Fact, Hint, Marking, Note, Part, Sentence
from . import diff, parts
from .titles import CHANGES, HEADLINES
from .words import Speaker

_MOST_LINES = 3
# More calls than this are too many to paste.
_MOST_CALLS = 2

_Parts = Iterator[parts.Part]


class Writer:
    def __init__(self, program: Program, finding: Finding, say: Speaker) -> None:
        self._program = program
        self._finding = finding
        self._say = say
        self._board, self._expected = finding.calls[-1]
        value = finding.outcome.value
        self.actual = say(value) if isinstance(value, Fact) else value

    def headline(self) -> str:
        verdict = self._finding.verdict
        earlier = len(self._finding.calls) - 1
        sentence = HEADLINES[verdict]
        if verdict is Verdict.MEMORY and earlier:
            sentence = Part.FAILED_BY_GROWTH
        elif verdict is Verdict.STATE and not earlier:
            sentence = Part.FAILED_BY_LEFTOVERS
        m, n = self._board.shape
        return self._say(
            sentence(name=self._program.name, actual=self.actual, m=m, n=n, calls=earlier)
        )

    def results(self) -> _Parts:
        """The board comes first."""
        yield textwrap.indent(str(self._board), "    ")
        outcome = self._finding.outcome
        lines = [self._say(Part.RESULTS(expected=self._expected, actual=self.actual))]
        lines += [self._quoted(Part.FRAME, line) for line in outcome.lines]
        if isinstance(outcome.messages, str):
            lines += map(self._say, outcome.messages.splitlines())
        yield "\n  ".join(lines)
        if isinstance(outcome.messages, Fact):
            yield self._paragraph(outcome.messages)

    def explanation(self) -> _Parts:
        finding = self._finding
        if finding.outcome.verdict is Verdict.NONE:
            yield self._paragraph(Note.NO_RETURN(actual=finding.outcome.value))
        if finding.remark:
            words, *to_copy = self._say(finding.remark).split("\n")
            yield (words,)
            yield from to_copy
        for variable in finding.kept:
            yield self._paragraph(Part.KEPT_AT(name=variable.name, place=variable.place))
        if finding.hint:
            yield self._paragraph(Part.HINT(hint=finding.hint))
        if finding.pattern:
            yield from self._pattern(finding.pattern)
        if finding.observation:
            yield from self._observation(finding.observation)
        if finding.printed:
            yield self._paragraph(Part.PRINTED())
            yield textwrap.indent(finding.printed, "    ")

    def recipe(self) -> _Parts:
        """How to see the failure: in the solution's own file, and on the puzzle's site."""
        calls = self._finding.calls
        if len(calls) > _MOST_CALLS:
            return
        if self._program.reads_input:
            yield self._paragraph(Part.GIVE_INPUT())
            yield judge_format(self._board).rstrip()
            if not self._program.is_command:
                return
        where, code = self._test()
        yield self._paragraph(where())
        yield code
        if self._finding.verdict is not Verdict.STATE and len(calls) == 1:
            m, n = self._board.shape
            rows = json.dumps(self._board.rows)
            yield self._paragraph(Part.FORM())
            yield {"m": str(m), "n": str(n), "board": rows, "Return": str(self._expected)}

    def search(self) -> _Parts:
        fix = self._finding.fix
        if fix:
            yield self._paragraph(Part.FIX(boards=fix.boards))
            yield diff.shown(fix, self._say)
        if fix and fix.keeps_state:
            yield self._paragraph(Part.FIX_KEEPS_STATE())
        if self._finding.searched:
            yield self._paragraph(self._finding.searched)

    def lines(self) -> tuple[int, ...]:
        """The lines to look at, as the user numbers them."""
        finding = self._finding
        if fix := finding.fix:
            return tuple(fix.source.own_line(number)[1] for number in diff.lines_of(fix))
        if finding.kept:
            return tuple(variable.line for variable in finding.kept[:_MOST_LINES])
        observed = finding.observation.lines if finding.observation else ()
        return tuple(self._as_typed(line)[0].number for line in (*finding.outcome.lines, *observed))

    def cause(self) -> str:
        """A class's index groups its students by this."""
        finding = self._finding
        cause: object = Marking.NO_CAUSE(verdict=finding.verdict.value)
        if finding.fix:
            cause = CHANGES[finding.fix.kind]()
        elif finding.mistake:
            cause = finding.mistake
        elif finding.pattern:
            cause = Marking.FAILS_WHEN(trait=finding.pattern.trait)
        elif finding.verdict is Verdict.STATE:
            cause = Marking.KEEPS_STATE()
        elif finding.hint and finding.hint.sentence is not Hint.SEVERAL:
            cause = finding.hint
        elif finding.verdict is not Verdict.WRONG:
            cause = Marking.ENDS_WITH(ending=str(self.actual).partition(":")[0])
        elif finding.hint or finding.observation:
            cause = Marking.SEE_THE_PAGE()
        return self._say(cause)

    def _paragraph(self, fact: Fact) -> parts.Part:
        return (self._say(fact),)

    def _picture(
        self, rows: tuple[str, ...], title: Fact, marked: frozenset[tuple[int, int]]
    ) -> tuple[object, ...]:
        """The fields of a frame."""
        return rows, self._say(title), "", marked, "", self._say.lang

    def _pattern(self, pattern: Pattern) -> _Parts:
        seen = pattern.sighting
        if seen and seen.rows:
            title = Part.ROUND(round=seen.round) if seen.round else Part.BOARD()
            yield self._paragraph(Part.TRAIT_HERE(trait=pattern.trait))
            yield [self._picture(seen.rows, title, seen.cells)]
        if twin := pattern.twin:
            cells = product(*map(range, twin.shape))
            changed = frozenset((y, x) for y, x in cells if twin[y][x] != self._board[y][x])
            yield self._paragraph(Part.TWIN())
            yield [self._picture(twin.rows, Part.PASSES(), changed)]

    def _observation(self, seen: Observation) -> _Parts:
        yield (" ".join(self._say(fact) for fact in (seen.title, seen.values) if fact),)
        if seen.yours and seen.right:
            yours = self._picture(seen.yours, Part.YOURS(), seen.cells)
            yield [yours, self._picture(seen.right, Part.RIGHT(), frozenset())]
        for line in seen.lines:
            yield self._quoted(Part.LINE, line)

    def _as_typed(self, line: Line) -> tuple[Line, Fact]:
        source = self._program.source
        if source is None:
            return typed_line(self._program.function, line)
        _, number = source.own_line(line.number)
        return line._replace(number=number), source.place(line.number)

    def _quoted(self, sentence: Sentence, line: Line) -> str:
        line, place = self._as_typed(line)
        code = line.text.strip().expandtabs(4)
        words = self._say(sentence(place=place, function=line.function, code=code))
        return words if code else words.rstrip(": ")

    def _test(self) -> tuple[Sentence, str]:
        program = self._program
        callee = self._say(program.callee or "solution")
        tests = [program.language.test_line(callee, case) for case in self._finding.calls]
        has_main = bool(program.source and program.language.has_main(program.source))
        where, code = program.language.recipe(has_main, tests)
        if program.is_command:
            return Part.AS_A_TEST, code
        return where if program.callee else Part.PASTE_UNNAMED, code
