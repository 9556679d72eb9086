"""What `check` found, as values, as text and in a notebook."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from ..._case import Case
from ..._core import Board
from ..._display import html, text
from ..._game import play
from ..._text.rows.judge import judge_format
from ..languages.program import Program
from ..model import Change, Finding, Line, Observation, Result, Verdict
from ..sentences import Fact, Hint, Marking, Note, Part, Sentence
from . import diff, parts
from .parts import as_html, as_text
from .stored import migrated
from .titles import CHANGES, HEADLINES
from .words import Speaker

# A class's index counts these hints with the fix or the hint that means the same.
_ALIKE = {
    Hint.MARK: CHANGES[Change.MARK],
    Hint.SIDES: CHANGES[Change.SIDE],
    Hint.KEPT: Hint.STATE,
}
_MOST_NOTES_ON_LOADING = 5


class Report:
    """The result of `check`. It is true if the solution passed."""

    # These are also what a report of an earlier release gives.
    round: int | None = None
    grid: tuple[str, ...] | None = None
    lines: tuple[int, ...] = ()
    fix: str | None = None
    notes: tuple[str, ...] = ()
    _lang = "en"
    # The kind of its fix or hint, in words that all such mistakes share.
    _cause = ""
    # What goes between the numbers and the right rounds.
    _middle: Sequence[parts.Part] = ()

    def __init__(
        self, program: Program, result: Result, on_loading: list[Fact], seed: int, say: Speaker
    ) -> None:
        tried, finding = result
        self.ok = finding is None
        self.verdict = (finding.verdict if finding else Verdict.PASSED).value
        self.tried = tried
        self.board: Board | None = None
        self.expected: int | None = None
        self.actual: int | str | None = None
        self.hint = say(finding.hint) if finding and finding.hint else None
        notes = [*(finding.notes if finding else ()), *on_loading[:_MOST_NOTES_ON_LOADING]]
        self.notes = tuple(map(say, notes))
        # The words are settled here, so that a pickle holds only plain values.
        self._lang = say.lang
        self._headline = say(Part.PASSED(name=program.name, tried=tried))
        self._above: list[parts.Part] = [(say(Part.NO_PROOF()),)]
        self._below: list[parts.Part] = []
        # The board of the failure, even one that does not fail alone, and its numbers.
        self._case: tuple[Board, int | None, int | str | None] | None = None
        if finding:
            self._describe(program, finding, say)
            self._middle = [*_explanation(program, finding, say)]
            self._below += _recipe(program, finding.calls, say)
        self._below += [(say(Part.NOTE(note=note)),) for note in self.notes]
        if seed:
            self._below.append((say(Part.SEED(seed=seed)),))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(migrated(state))

    def _describe(self, program: Program, finding: Finding, say: Speaker) -> None:
        (board, expected), outcome = finding.calls[-1], finding.outcome
        actual = say(outcome.value) if isinstance(outcome.value, Fact) else outcome.value
        self._case = (board, expected, actual)
        m, n = board.shape
        earlier = len(finding.calls) - 1
        if finding.fails_alone:
            self.board, self.expected, self.actual = self._case
        grows = earlier and finding.verdict is Verdict.MEMORY
        values = {"name": program.name, "actual": actual, "m": m, "n": n, "calls": earlier}
        self._headline = say(
            Fact(Part.FAILED_BY_GROWTH if grows else HEADLINES[finding.verdict], values)
        )
        said = outcome.messages
        details = [_line(Part.FRAME, line, program, say) for line in outcome.lines]
        details += [] if isinstance(said, Fact) else map(say, said.splitlines())
        results = "\n  ".join([say(Part.RESULTS(expected=expected, actual=actual)), *details])
        self._above = [textwrap.indent(str(board), "    "), results]
        self._above += [(say(said),)] if isinstance(said, Fact) else []
        lines = [line.number for line in outcome.lines]
        if seen := finding.observation:
            self.round = seen.round
            self.grid = seen.yours if seen.round else None
            lines += [line.number for line in seen.lines]
        lines = [line for _, line in finding.kept][:3] or lines
        if fix := finding.fix:
            self.fix = diff.unified(fix)
            lines = diff.lines_of(fix)
        self.lines = tuple(program.source.own_line(k)[1] if program.source else k for k in lines)
        self._cause = say(_cause(finding))

    def _opening(self, columns: int) -> str:
        """The part of the text that no fix changes."""
        opening: list[parts.Part] = [(self._headline,), *self._above]
        return "\n\n".join(as_text(part, columns, False) for part in opening)

    def _text(self, columns: int = 80, colour: bool = False) -> str:
        rounds: list[parts.Part] = []
        if self.board is not None:
            title = Speaker(self._lang)(Part.RIGHT_ROUNDS())
            film = play(self.board).rounds._film(self._lang)
            rounds = [(title,), text.filmstrip(film, columns, colour)]
        rest = [as_text(part, columns, colour) for part in [*self._middle, *rounds, *self._below]]
        return "\n\n".join([self._opening(columns), *rest])

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        if self._case is None:
            return f"<Report: {self._headline}>"
        board, expected, actual = self._case
        # What pytest shows of a failed `assert`. It keeps both ends of a long one.
        numbers = Speaker(self._lang)(
            Part.CASE_FAILS(case=str([*board]), expected=expected, actual=actual)
        )
        return f"<Report: {self._headline[:-1]}: {numbers}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        say = Speaker(self._lang)
        drawn = [f"<b>{as_html((self._headline,))}</b>"]
        for part in *self._above, *self._middle:
            has_marks = isinstance(part, list) and part[0][3]
            drawn.append(as_html(part) + (as_html((say(Part.GRID_KEY()),)) if has_marks else ""))
        if self._case is not None:
            board = self._case[0]
            drawn[1] = f'<div style="margin:8px 0">{html.board(board, self._lang)}</div>'
            drawn += [
                as_html((say(Part.ROUNDS_KEY()),)),
                html.player(play(board).rounds._film(self._lang)),
            ]
        bar = f"border-left:4px solid {'#2e9e5b' if self.ok else '#d9483b'};padding-left:12px"
        body = "".join([*drawn, *map(as_html, self._below)])
        return f'<div lang="{self._lang}" style="{bar}">{body}</div>'


Report.__module__ = "friends4block"


def _cause(finding: Finding) -> object:
    if finding.fix:
        return CHANGES[finding.fix.kind]()
    if not (hint := finding.hint):
        return Marking.NO_CAUSE(verdict=finding.verdict.value)
    return _ALIKE[hint.sentence]() if hint.sentence in _ALIKE else hint.values.get("mistake", hint)


def _line(kind: Sentence, line: Line, program: Program, say: Speaker) -> str:
    code = line.text.strip().expandtabs(4)
    words = say(kind(place=program.place(line.number), function=line.function, code=code))
    return words if code else words.rstrip(": ")


def _explanation(program: Program, finding: Finding, say: Speaker) -> Iterator[parts.Part]:
    if fix := finding.fix:
        yield (say(Part.FIX(boards=fix.boards)),)
        yield diff.shown(fix, say)
    if finding.outcome.verdict is Verdict.NONE:
        yield (say(Note.NO_RETURN(actual=finding.outcome.value)),)
    if finding.remark:
        words, *to_copy = say(finding.remark).split("\n")
        yield (words,)
        yield from to_copy
    if finding.observation:
        yield from _observation(finding.observation, program, say)
    if finding.kept:
        yield "\n".join(
            say(Part.KEPT_AT(name=name, place=program.place(k))) for name, k in finding.kept
        )
    if finding.hint and not fix:
        yield (say(Part.HINT(hint=finding.hint)),)
    if finding.printed:
        yield (say(Part.PRINTED()),)
        yield textwrap.indent(finding.printed, "    ")


def _observation(seen: Observation, program: Program, say: Speaker) -> Iterator[parts.Part]:
    yield (" ".join(map(say, filter(None, [seen.title, seen.values]))),)
    grids = [(seen.yours, Part.YOURS, seen.cells), (seen.right, Part.RIGHT, frozenset())]
    if frames := [
        (rows, say(title()), "", cells, "", say.lang) for rows, title, cells in grids if rows
    ]:
        yield frames
    yield from (_line(Part.LINE, line, program, say) for line in seen.lines)


def _recipe(program: Program, calls: list[Case], say: Speaker) -> Iterator[parts.Part]:
    """How to see the failure: in the solution's own file, and on the puzzle's site."""
    if len(calls) > 2:
        return
    how = program.language.paste_where if program.callee else Part.PASTE_UNNAMED
    if program.reads_input:
        yield (say(Part.GIVE_INPUT()),)
        yield judge_format(calls[-1].board).rstrip()
        if not program.is_command:
            return
        how = Part.AS_A_TEST
    yield (say(how()),)
    yield "\n".join(_assertion(program, case, say) for case in calls)
    if len(calls) == 1:
        (board, answer), (m, n) = calls[0], calls[0].board.shape
        yield (say(Part.FORM()),)
        yield {"m": str(m), "n": str(n), "board": json.dumps(board.rows), "Return": str(answer)}


def _assertion(program: Program, case: Case, say: Speaker) -> str:
    should_be = say(Part.SHOULD_BE(answer=case.answer))
    return program.language.test_line(say(program.callee or "solution"), case, should_be)
