"""What `check` found, as values, as text and in a notebook."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping
from html import escape
from typing import Any

from .._case import Case
from .._core import Board
from .._display.text import filmstrip
from .._game import play
from .._text.judge import judge_format
from .._words import count, printable
from .programs import Program
from .verdict import Finding, Verdict

_WHAT = {
    Verdict.WRONG: "gives a wrong answer",
    Verdict.NONE: "returns None",
    Verdict.NOT_INTEGER: "gives something that is not one integer",
    Verdict.RAISED: "raises an exception",
    Verdict.CRASHED: "ends without an answer",
    Verdict.TIMEOUT: "does not finish",
    Verdict.MEMORY: "runs away with memory",
    Verdict.FLOOD: "floods its output",
}
_NONE = "A function that ends without `return` gives None. Printing the answer does not return it."
_MAIN = 'As on a judge, code under `if __name__ == "__main__":` is not run.'


class Report:
    """The result of `check`. It is true if the solution passed."""

    def __init__(
        self,
        program: Program,
        seed: int,
        tried: int,
        finding: Finding | None,
        skipped: Mapping[int, str],
    ) -> None:
        self.ok = finding is None
        self.tried = tried
        self.board: Board | None = None
        self.expected: int | None = None
        self.actual: int | str | None = None
        self.hint = finding.hint if finding else None
        # The words are settled here, so that a pickle holds only plain values.
        boards = count(tried, "board")
        self._headline = f"PASSED: {program.name} is right on all {boards} of seed {seed}."
        self._above = ["That is good evidence, but not a proof. Another seed tries other boards."]
        self._below = [
            _wrap(f"Note: Line {line}, outside any function, was passed over: {cause}.")
            for line, cause in [*skipped.items()][:5]
        ]
        if finding:
            self._explain(program.name, finding)
            self._below[:0] = _recipe(program, finding.calls)
            self._below.append(
                f"Seed {seed}; the first failure came at board {tried:,} of the suite."
            )

    def _explain(self, name: str, finding: Finding) -> None:
        (board, expected), outcome = finding.calls[-1], finding.outcome
        what, actual = _WHAT[outcome.verdict], outcome.value
        results = f"Expected: {expected}\nActual:   {printable(str(actual))}"
        lines = [f"line {n}, in {function}: {text.strip()}" for n, function, text in outcome.lines]
        for line in [*lines, *outcome.messages.splitlines()]:
            results += f"\n  {printable(line.expandtabs(4)).removesuffix(': ')}"
        if finding.fails_alone:
            self.board, self.expected, self.actual = board, expected, actual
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
            self._above.append(_wrap(_NONE))
        if str(actual).startswith("NameError"):
            self._above.append(_MAIN)
        if finding.hint:
            self._above.append(_wrap(f"Hint: {finding.hint}."))

    def _text(self, width: int = 80, colour: bool = False) -> str:
        rounds = (
            []
            if self.board is None
            else ["The right rounds:", filmstrip(play(self.board).rounds._film(), width, colour)]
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


def _recipe(program: Program, calls: list[Case]) -> list[str]:
    if len(calls) > 2:
        return []
    asserts = "\n".join(_assertion(program, case) for case in calls)
    if program.is_command:
        given = judge_format(calls[-1].board)
        return [
            f"To see it yourself, give it this input:\n\n{given}\nAs a Python test:\n\n{asserts}"
        ]
    return [f"To see it yourself, paste this under your solution:\n\n{asserts}"]


def _assertion(program: Program, case: Case) -> str:
    (m, n), rows = case.board.shape, json.dumps(case.board.rows)[1:-1]
    names = {"callee": program.callee, "m": m, "n": n, "rows": rows, "answer": case.answer}
    return program.language.paste.format(**names)


def _wrap(text: str) -> str:
    return textwrap.fill(printable(text), 80, break_long_words=False, break_on_hyphens=False)
