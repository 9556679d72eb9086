"""What `check` found, as values, as text and in a notebook."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from ..._case import Case
from ..._core import Board
from ..._display import html, text
from ..._display.film import Frame
from ..._game import play
from ..._text.rows.judge import judge_format
from ..facts import Fact, Note, Part
from ..languages.program import Program
from ..outcome import Finding, Line, Observation, Verdict
from . import diff
from .stored import migrated
from .words import say


class Report:
    """The result of `check`. It is true if the solution passed."""

    # These are also what a report of an earlier release gives.
    round: int | None = None
    grid: tuple[str, ...] | None = None
    lines: tuple[int, ...] = ()
    fix: str | None = None
    notes: tuple[str, ...] = ()
    # What goes between the numbers and the right rounds: text, or the fields of frames.
    _middle: Sequence[str | list[tuple[Any, ...]]] = ()

    def __init__(
        self,
        program: Program,
        seed: int,
        tried: int,
        finding: Finding | None,
        skipped: Mapping[int, str | Fact],
    ) -> None:
        self.ok = finding is None
        self.verdict = (finding.verdict if finding else Verdict.PASSED).value
        self.tried = tried
        self.board: Board | None = None
        self.expected: int | None = None
        self.actual: int | str | None = None
        self.hint = say(finding.hint) if finding and finding.hint else None
        notes = [Note.SKIPPED(line=line, cause=cause) for line, cause in skipped.items()][:5]
        self.notes = tuple(map(say, [*(finding.notes if finding else ()), *notes]))
        # The words are settled here, so that a pickle holds only plain values.
        self._headline = say(Part.PASSED(name=program.name, tried=tried, seed=seed))
        self._above = [say(Part.NO_PROOF())]
        self._below: list[str] = []
        # The board of the failure, even one that does not fail alone, and its numbers.
        self._case: tuple[Board, int | None, int | str | None] | None = None
        if finding:
            self._describe(program, finding)
            self._below += _recipe(program, finding.calls)
        self._below += [_wrap(Part.NOTE(note=note)) for note in self.notes]
        if finding and len(finding.calls) == 1:
            self._below.append(say(Part.SEED(seed=seed, tried=tried)))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(migrated(state))

    def _describe(self, program: Program, finding: Finding) -> None:
        (board, expected), outcome = finding.calls[-1], finding.outcome
        actual = say(outcome.value) if isinstance(outcome.value, Fact) else outcome.value
        self._case, (m, n), earlier = (board, expected, actual), board.shape, len(finding.calls) - 1
        headline = Part.FAILED_BY_STATE if earlier else Part.FAILED_BY_CHANCE
        if finding.fails_alone:
            headline, (self.board, self.expected, self.actual) = Part.FAILED, self._case
        what = Fact(outcome.verdict, {"actual": actual})
        self._headline = say(headline(name=program.name, what=what, m=m, n=n, calls=earlier))
        said = outcome.messages
        details: list[str | Fact] = [_line(Part.FRAME, line) for line in outcome.lines]
        details += [said] if isinstance(said, Fact) else said.expandtabs(4).splitlines()
        results = [Part.RESULTS(expected=expected, actual=actual), *details]
        self._above = [textwrap.indent(str(board), "    "), "\n  ".join(map(say, results))]
        if outcome.verdict is Verdict.NONE:
            self._above.append(_wrap(Note.NO_RETURN(actual=actual)))
        if finding.remark:
            self._above.append(_wrap(finding.remark))
        self.lines, middle = tuple(line.number for line in outcome.lines), []
        if seen := finding.observation:
            self.round, self.grid = seen.round, seen.yours if seen.round else None
            self.lines += tuple(line.number for line in seen.lines)
            middle += _observation(seen)
        if fix := finding.fix:
            self.fix, self.lines = diff.unified(fix), diff.lines_of(fix)
            middle = [say(Part.FIX(boards=fix.boards)), diff.shown(fix), *middle]
        elif finding.hint:
            middle.append(_wrap(Part.HINT(hint=finding.hint)))
        if finding.printed:
            middle += [say(Part.PRINTED()), textwrap.indent(finding.printed, "    ")]
        self._middle = middle

    def _opening(self) -> str:
        """The part of the text that no fix changes."""
        return "\n\n".join([_wrap(self._headline), *self._above])

    def _text(self, width: int = 80, colour: bool = False) -> str:
        rounds = []
        if self.board is not None:
            film = play(self.board).rounds._film()
            rounds = [say(Part.RIGHT_ROUNDS()), text.filmstrip(film, width, colour)]
        middle = [
            part if isinstance(part, str) else _grids(part, width - 3, colour)
            for part in self._middle
        ]
        return "\n\n".join([self._opening(), *middle, *rounds, *self._below])

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        if self._case is None:
            return f"<Report: {self._headline}>"
        board, expected, actual = self._case
        # What pytest shows of a failed `assert`. It keeps both ends of a long one.
        numbers = say(f"expected {expected}, got {actual}")
        return f"<Report: {self._headline[:-1]}: {list(board)}, {numbers}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        def block(words: str) -> str:
            # Jupyter's own style would break a line in the middle of a word.
            style = "margin:8px 0;white-space:pre-wrap;word-break:normal"
            return f'<pre style="{style}">{escape(words)}</pre>'

        def drawn(part: str | list[tuple[Any, ...]]) -> str:
            return block(part) if isinstance(part, str) else html.stills([Frame(*f) for f in part])

        parts = [f"<b>{block(self._headline)}</b>", *map(drawn, [*self._above, *self._middle])]
        if self._case is not None:
            parts[1] = f'<div style="margin:8px 0">{self._case[0]._repr_html_()}</div>'
            parts += [block(say(Part.RIGHT_ROUNDS())), play(self._case[0])._repr_html_()]
        bar = f"border-left:4px solid {'#2e9e5b' if self.ok else '#d9483b'};padding-left:12px"
        return f'<div style="{bar}">{"".join([*parts, *map(block, self._below)])}</div>'


Report.__module__ = "friends4block"


def _line(kind: Part, line: Line) -> str:
    code = line.text.strip().expandtabs(4)
    words = say(kind(number=line.number, function=line.function, code=code))
    return words if code else words.rstrip(": ")


def _observation(seen: Observation) -> list[str | list[tuple[Any, ...]]]:
    grids = [(seen.yours, Part.YOURS, seen.cells), (seen.right, Part.RIGHT, frozenset())]
    frames = [(rows, say(title()), "", cells) for rows, title, cells in grids if rows]
    lines = "\n".join(_line(Part.LINE, line) for line in seen.lines)
    parts = _wrap(say(seen.title) + (":" if frames else ".")), frames, lines
    return [part for part in parts if part]


def _grids(frames: list[tuple[Any, ...]], width: int, colour: bool) -> str:
    return textwrap.indent(text.side_by_side([Frame(*f) for f in frames], width, colour), "   ")


def _recipe(program: Program, calls: list[Case]) -> list[str]:
    if len(calls) > 2:
        return []
    how = program.language.paste_where()
    if program.is_command:
        how = Part.GIVE_INPUT(text=judge_format(calls[-1].board).splitlines())
    return [say(how), "\n".join(_assertion(program, case) for case in calls)]


def _assertion(program: Program, case: Case) -> str:
    (m, n), rows = case.board.shape, json.dumps(case.board.rows)[1:-1]
    names = {"callee": program.callee, "m": m, "n": n, "rows": rows, "answer": case.answer}
    return program.language.paste.format(**names)


def _wrap(words: str | Fact) -> str:
    return textwrap.fill(say(words), 80, break_long_words=False, break_on_hyphens=False)
