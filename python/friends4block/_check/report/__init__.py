"""What `check` found, as values, as text and in a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..._core import Board
from ..._display import html, text
from ..._game import play
from ..languages.program import Program
from ..model import Finding, Result, Verdict
from ..sentences import Fact, Part
from . import diff, parts
from .parts import as_html, as_text
from .stored import migrated
from .words import Speaker
from .writer import Writer

_MOST_NOTES_ON_LOADING = 5
_GREEN = "#2e9e5b"
_RED = "#d9483b"


class Report:
    """The result of `check`. It is true if the solution passed."""

    # Its words are settled when it is made, so that a pickle holds only plain values. They stand in
    # this order: the headline, `_above`, `_middle`, the right rounds, `_below` and `_search`.
    # A report of an earlier release may lack any of the following.
    round: int | None = None
    grid: tuple[str, ...] | None = None
    lines: tuple[int, ...] = ()
    fix: str | None = None
    notes: tuple[str, ...] = ()
    _lang = "en"
    # The kind of its fix or pattern, in words that all such mistakes share.
    _cause = ""
    _middle: Sequence[parts.Part] = ()
    _search: Sequence[parts.Part] = ()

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
        self._lang = say.lang
        self._headline = say(Part.PASSED(name=program.name, tried=tried))
        self._above: list[parts.Part] = [(say(Part.NO_PROOF()),)]
        self._below: list[parts.Part] = []
        # The board of the failure, even one that does not fail alone, and its numbers.
        self._case: tuple[Board, int | None, int | str | None] | None = None
        if finding:
            self._describe(finding, Writer(program, finding, say))
        self._below += [(say(Part.NOTE(note=note)),) for note in self.notes]
        if seed:
            self._below.append((say(Part.SEED(seed=seed)),))
        if finding and finding.searched:
            self.notes += (say(finding.searched),)

    def _describe(self, finding: Finding, writer: Writer) -> None:
        board, expected = finding.calls[-1]
        self._case = board, expected, writer.actual
        if finding.fails_alone:
            self.board, self.expected, self.actual = self._case
        if finding.observation and finding.observation.round:
            self.round = finding.observation.round
            self.grid = finding.observation.yours
        if finding.fix:
            self.fix = diff.unified(finding.fix)
        self.lines = writer.lines()
        self._cause = writer.cause()
        self._headline = writer.headline()
        self._above = list(writer.results())
        self._middle = list(writer.explanation())
        self._below = list(writer.recipe())
        self._search = list(writer.search())

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(migrated(state))

    def _text(self, columns: int = 80, colour: bool = False) -> str:
        """The search comes last, so that a terminal can show all the rest while it runs."""
        rounds: list[parts.Part] = []
        if self.board is not None:
            title = Speaker(self._lang)(Part.RIGHT_ROUNDS())
            film = play(self.board).rounds._film(self._lang)
            rounds = [(title,), text.filmstrip(film, columns, colour)]
        in_order = [
            (self._headline,),
            *self._above,
            *self._middle,
            *rounds,
            *self._below,
            *self._search,
        ]
        return "\n\n".join(as_text(part, columns, colour) for part in in_order)

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        if self._case is None:
            return f"<Report: {self._headline}>"
        board, expected, actual = self._case
        # What pytest shows of a failed `assert`. It keeps both ends of a long one.
        numbers = Part.CASE_FAILS(case=str(list(board)), expected=expected, actual=actual)
        return f"<Report: {self._headline[:-1]}: {Speaker(self._lang)(numbers)}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return self._as_html(page_keys=())

    def _as_html(self, page_keys: tuple[str, ...]) -> str:
        drawn = [f"<b>{as_html((self._headline,))}</b>"]
        if self._case is None:
            drawn += map(as_html, self._above)
        else:
            drawn += self._failure_as_html(self._case[0], page_keys)
        drawn += map(as_html, self._below)
        bar = f"border-left:4px solid {_GREEN if self.ok else _RED};padding-left:12px"
        return f'<div lang="{self._lang}" style="{bar}">{"".join(drawn)}</div>'

    def _failure_as_html(self, board: Board, page_keys: tuple[str, ...]) -> list[str]:
        say = Speaker(self._lang)
        _board_as_text, *results = self._above
        drawn = [f'<div style="margin:8px 0">{html.board(board, self._lang)}</div>']
        for part in *results, *self._middle, *self._search:
            drawn.append(as_html(part))
            if parts.compares_two_grids(part):
                drawn.append(as_html((say(Part.GRID_KEY()),)))
        drawn.append(as_html((say(Part.ROUNDS_KEY()),)))
        drawn.append(html.player(play(board).rounds._film(self._lang), page_keys))
        return drawn


Report.__module__ = "friends4block"
