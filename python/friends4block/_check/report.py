"""What `check` found, as values, as text and in a notebook."""

from __future__ import annotations

import json
import textwrap
from html import escape
from typing import Any, NamedTuple

from .._case import Case
from .._core import Board
from .._display.text import filmstrip
from .._game import play
from .._text.judge import judge_format
from .._words import count, printable
from .outcome import Outcome

_WHAT = {
    "answer": "gives a wrong answer",
    "none": "returns None",
    "other": "gives something that is not one integer",
    "raised": "raises an exception",
    "ended": "ends without an answer",
    "timeout": "does not finish",
    "memory": "runs away with memory",
    "flood": "floods its output",
}
_NONE = "A function that ends without `return` gives None. Printing the answer does not return it."
_MAIN = 'As on a judge, code under `if __name__ == "__main__":` is not run.'


class Finding(NamedTuple):
    # Calls in one process, the last of which fails.
    calls: list[Case]
    outcome: Outcome
    hint: str | None
    fails_fresh: bool = True


class Report:
    """The result of `check`. It is true if the solution passed."""

    def __init__(
        self,
        name: str,
        seed: int,
        tried: int,
        finding: Finding | None,
        notes: tuple[str, ...],
        is_command: bool,
    ) -> None:
        self.ok = finding is None
        self.tried = tried
        self.board: Board | None = None
        self.expected: int | None = None
        self.actual: int | str | None = None
        self.hint = finding.hint if finding else None
        # The words are settled here, so that a pickle holds only plain values.
        self._headline = f"PASSED: {name} is right on all {count(tried, 'board')} of seed {seed}."
        self._above = ["That is good evidence, but not a proof. Another seed tries other boards."]
        self._below = [_wrap(f"Note: {note}") for note in notes[:5]]
        if finding:
            self._explain(name, finding)
            self._below[:0] = _recipe(finding.calls, is_command)
            self._below.append(
                f"Seed {seed}; the first failure came at board {tried:,} of the suite."
            )

    def _explain(self, name: str, finding: Finding) -> None:
        (board, expected), (kind, actual, detail) = finding.calls[-1], finding.outcome
        results = f"Expected: {expected}\nActual:   {printable(str(actual))}"
        results += "".join(f"\n  {printable(line.expandtabs(4))}" for line in detail.splitlines())
        if finding.fails_fresh:
            self.board, self.expected, self.actual = board, expected, actual
            m, n = board.shape
            self._headline = f"FAILED: {name} {_WHAT[kind]} on this {m}x{n} board."
        elif len(finding.calls) > 1:
            self._headline = (
                f"FAILED: {name} keeps state between calls. It is right on this board when fresh, "
                f"but {_WHAT[kind]} after {count(len(finding.calls) - 1, 'earlier call')}."
            )
        else:
            self._headline = f"FAILED: {name} {_WHAT[kind]} on this board at times, but not always."
        self._above = [
            textwrap.indent(str(board), "    "),
            results,
            *[_wrap(_NONE)] * (kind == "none"),
        ]
        self._above += [_MAIN] * str(actual).startswith("NameError")
        self._above += [_wrap(f"Hint: {finding.hint}.")] if finding.hint else []

    def _text(self, width: int = 80, colour: bool = False) -> str:
        rounds = (
            []
            if self.board is None
            else ["The right rounds:", filmstrip(play(self.board).rounds, width, colour)]
        )
        return "\n\n".join([_wrap(self._headline), *self._above, *rounds, *self._below])

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        return f"<Report: {self._headline}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        def block(text: str) -> str:
            return f'<pre style="margin:8px 0;white-space:pre-wrap">{escape(text)}</pre>'

        bar = f"border-left:4px solid {'#2e9e5b' if self.ok else '#d9483b'};padding-left:12px"
        parts = [f"<pre><b>{escape(self._headline)}</b></pre>", *map(block, self._above)]
        if self.board is not None:
            parts[1] = f'<div style="margin:8px 0">{self.board._repr_html_()}</div>'
            parts += [block("The right rounds:"), play(self.board)._repr_html_()]
        return f'<div style="{bar}">{"".join([*parts, *map(block, self._below)])}</div>'


Report.__module__ = "friends4block"


def _recipe(calls: list[Case], is_command: bool) -> list[str]:
    if len(calls) > 2:
        return []
    asserts = "\n".join(map(_assertion, calls))
    if is_command:
        given = judge_format(calls[-1].board)
        return [
            f"To see it yourself, give it this input:\n\n{given}\nAs a Python test:\n\n{asserts}"
        ]
    return [f"To see it yourself, paste this under your solution:\n\n{asserts}"]


def _assertion(case: Case) -> str:
    m, n = case.board.shape
    return f"assert solution({m}, {n}, {json.dumps(case.board.rows)}) == {case.answer}"


def _wrap(text: str) -> str:
    return textwrap.fill(printable(text), 80, break_long_words=False, break_on_hyphens=False)
