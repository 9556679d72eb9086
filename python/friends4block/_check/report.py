"""What `check` found, as values, as text and in a notebook."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from .._case import Case
from .._core import Board
from .._display import html, text
from .._display.film import Frame
from .._game import play
from .._text.judge import judge_format
from .._words import count, printable
from . import statements
from .languages import PYTHON
from .programs import Program
from .verdict import Finding, Sighting, Verdict

_WHAT = {
    Verdict.WRONG: "gives a wrong answer",
    Verdict.NONE: "returns {actual}",
    Verdict.NOT_INTEGER: "gives something that is not one integer",
    Verdict.RAISED: "raises an exception",
    Verdict.CRASHED: "ends without an answer",
    Verdict.TIMEOUT: "does not finish",
    Verdict.MEMORY: "runs away with memory",
    Verdict.FLOOD: "floods its output",
}
_NONE = "A function that ends without `return` gives {}. Printing the answer does not return it."
_MAIN = 'As on a judge, code under `if __name__ == "__main__":` is not run.'


class Report:
    """The result of `check`. It is true if the solution passed."""

    # These are also what a report of the first release gives.
    round: int | None = None
    grid: tuple[str, ...] | None = None
    lines: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    # What goes between the numbers and the right rounds: text, or the fields of frames.
    _middle: Sequence[str | list[tuple[Any, ...]]] = ()

    def __init__(
        self,
        program: Program,
        seed: int,
        tried: int,
        finding: Finding | None,
        skipped: Mapping[int, str],
    ) -> None:
        self.ok = finding is None
        self.verdict = (finding.verdict if finding else Verdict.PASSED).value
        self.tried = tried
        self.board: Board | None = None
        self.expected: int | None = None
        self.actual: int | str | None = None
        self.hint = finding.hint if finding else None
        self.notes = (
            *(finding.notes if finding else ()),
            *(
                f"Line {line}, outside any function, was passed over: {cause}."
                for line, cause in [*skipped.items()][:5]
            ),
        )
        # The words are settled here, so that a pickle holds only plain values.
        boards = count(tried, "board")
        self._headline = f"PASSED: {program.name} is right on all {boards} of seed {seed}."
        self._above = ["That is good evidence, but not a proof. Another seed tries other boards."]
        self._below: list[str] = []
        # The board of the failure, even one that does not fail alone, and its numbers.
        self._case: tuple[Board, int | None, int | str | None] | None = None
        if finding:
            self._explain(program, finding)
            self._below += _recipe(program, finding.calls)
        self._below += [_wrap(f"Note: {note}") for note in self.notes]
        if finding and len(finding.calls) == 1:
            self._below.append(
                f"Seed {seed}; the first failure came at board {tried:,} of the suite."
            )

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The first release stored fewer attributes. Its headline tells the verdict."""
        if "verdict" not in state:
            words = {"keeps state": Verdict.STATE, "at times": Verdict.CHANCE}
            words |= {what.format(actual=None): verdict for verdict, what in _WHAT.items()}
            found = (verdict for what, verdict in words.items() if f" {what}" in state["_headline"])
            self.verdict = (Verdict.PASSED if state["ok"] else next(found, Verdict.WRONG)).value
            self._case = state["board"] and (state["board"], state["expected"], state["actual"])
        vars(self).update(state)

    def _explain(self, program: Program, finding: Finding) -> None:
        (board, expected), outcome, name = finding.calls[-1], finding.outcome, program.name
        actual = outcome.value
        what, self._case = _WHAT[outcome.verdict].format(actual=actual), (board, expected, actual)
        results = f"Expected: {expected}\nActual:   {printable(str(actual))}"
        lines = [f"line {n}, in {function}: {code.strip()}" for n, function, code in outcome.lines]
        for line in [*lines, *outcome.messages.splitlines()]:
            results += f"\n  {printable(line.expandtabs(4)).removesuffix(': ')}"
        if finding.fails_alone:
            self.board, self.expected, self.actual = self._case
            m, n = board.shape
            self._headline = f"FAILED: {name} {what} on this {m}x{n} board."
        elif len(finding.calls) > 1:
            self._headline = (
                f"FAILED: {name} keeps state between calls. It is right on this board when fresh, "
                f"but {what} after {count(len(finding.calls) - 1, 'earlier call')}."
            )
        else:
            self._headline = f"FAILED: {name} {what} on this board at times, but not always."
        self._above = [textwrap.indent(str(board), "    "), results]
        if outcome.verdict is Verdict.NONE:
            self._above.append(_wrap(_NONE.format(actual)))
        missing = re.match(r"NameError: name '(\w+)'", str(actual))
        source = program.source if program.language is PYTHON else None
        if missing and source and statements.set_only_as_a_script(source.text, missing[1]):
            self._above.append(_MAIN)
        self.lines, middle = tuple(line.number for line in outcome.lines), []
        if seen := finding.sighting:
            self.round, self.grid = seen.round, seen.yours if seen.round else None
            self.lines += tuple(line.number for line in seen.lines)
            middle += _sighting(seen)
        if finding.hint:
            middle.append(_wrap(f"Hint: {finding.hint}."))
        if finding.printed:
            middle += ["On this board it printed:", textwrap.indent(finding.printed, "    ")]
        self._middle = middle

    def _text(self, width: int = 80, colour: bool = False) -> str:
        rounds = (
            []
            if self.board is None
            else [
                "The right rounds:",
                text.filmstrip(play(self.board).rounds._film(), width, colour),
            ]
        )
        middle = [
            part if isinstance(part, str) else _grids(part, width - 3, colour)
            for part in self._middle
        ]
        return "\n\n".join([_wrap(self._headline), *self._above, *middle, *rounds, *self._below])

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        if self._case is None:
            return f"<Report: {self._headline}>"
        board, expected, actual = self._case
        # What pytest shows of a failed `assert`. It keeps both ends of a long one.
        numbers = printable(f"expected {expected}, got {actual}")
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
            parts += [block("The right rounds:"), play(self._case[0])._repr_html_()]
        bar = f"border-left:4px solid {'#2e9e5b' if self.ok else '#d9483b'};padding-left:12px"
        return f'<div style="{bar}">{"".join([*parts, *map(block, self._below)])}</div>'


Report.__module__ = "friends4block"


def _sighting(seen: Sighting) -> list[str | list[tuple[Any, ...]]]:
    grids = [(seen.yours, "yours", "", seen.cells), (seen.right, "right", "", frozenset())]
    frames = [frame for frame in grids if frame[0]]
    lines = [
        printable(f"{label} line {n}:   {code}".removesuffix(":   "))
        for n, label, code in seen.lines
    ]
    parts = _wrap(seen.title + (":" if frames else ".")), frames, "\n".join(lines)
    return [part for part in parts if part]


def _grids(frames: list[tuple[Any, ...]], width: int, colour: bool) -> str:
    return textwrap.indent(text.side_by_side([Frame(*f) for f in frames], width, colour), "   ")


def _recipe(program: Program, calls: list[Case]) -> list[str]:
    if len(calls) > 2:
        return []
    asserts = "\n".join(_assertion(program, case) for case in calls)
    if program.is_command:
        given = judge_format(calls[-1].board)
        return [
            f"To see it yourself, give it this input:\n\n{given}\nAs a Python test:\n\n{asserts}"
        ]
    return [f"To see it yourself, paste this {program.language.paste_where}:\n\n{asserts}"]


def _assertion(program: Program, case: Case) -> str:
    (m, n), rows = case.board.shape, json.dumps(case.board.rows)[1:-1]
    names = {"callee": program.callee, "m": m, "n": n, "rows": rows, "answer": case.answer}
    return program.language.paste.format(**names)


def _wrap(words: str) -> str:
    return textwrap.fill(printable(words), 80, break_long_words=False, break_on_hyphens=False)
