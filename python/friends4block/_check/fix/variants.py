"""Builds a solution with edits: many in one bundle, or one as it would be saved."""

from __future__ import annotations

import bisect
import re

from ..languages.language import Purpose
from ..languages.program import Program
from ..languages.syntax import Patch, patched, walk
from ..model import SourceFile
from ..run.build import NotCompiled, built
from ..run.session import Session
from .bundles import BUNDLERS
from .edit import Edit
from .function import source_of, with_variants

_MOST_CHARACTERS = 20_000
# A compiler may find some errors only once others have gone.
_COMPILES = 4
# What all the bundles of one search may give a compiler, which takes most of its time.
_CHARACTERS_TO_COMPILE = 520_000
_START_OF_A_VARIANT = re.compile(r"(?:class|namespace) friends4block_\d")
_LINE_OF_AN_ERROR = r"(?m)^{file}:(\d+):(?!\d*:? note)"


class Variants:
    def __init__(self, session: Session, source: SourceFile, editable: str) -> None:
        self._program = session.program
        self._children = session.children
        self.source = source
        self.syntax = self._program.language.syntax
        self._bundling = BUNDLERS[self._program.language]
        self.trap = self._bundling.trap
        self._characters_left = _CHARACTERS_TO_COMPILE
        # Edits are made from this, and fit the file too, as no byte has moved.
        self.editable = self.syntax.without_comments(editable)

    @classmethod
    def of(cls, session: Session) -> Variants | None:
        program = session.program
        if program.source:
            source = program.source._replace(skipped=tuple(session.skipped))
            editable = BUNDLERS[program.language].editable_part(source)
        elif found := source_of(program.function):
            source, editable = found
        else:
            return None
        return cls(session, source, editable) if _length(editable) <= _MOST_CHARACTERS else None

    def text_with(self, edit: Edit) -> str:
        return patched(self.source.text, edit.patches)

    def program(self, edit: Edit) -> Program:
        if function := self._program.function:
            text = patched(self.editable, edit.patches)
            return with_variants(function, {0: text}, self._children.new_folder())
        return built(self.source._replace(text=self.text_with(edit)), self._children)

    def bundle(self, edits: list[Edit], is_owed: bool = False) -> tuple[Program | None, list[int]]:
        """The bundle, and the index of each edit that compiles. The first one must.

        Unless it `is_owed`, it holds only as many edits as there are characters left for.
        """
        if self._bundling.is_compiled and not is_owed:
            # Most bundles are compiled twice: with their errors, and without.
            cost = 2 * _length(self.editable)
            edits = edits[: self._characters_left // cost]
            self._characters_left -= cost * len(edits)
        edited = [patched(self.editable, edit.patches) for edit in edits]
        texts = dict(enumerate(map(self._fuelled, edited)))
        if function := self._program.function:
            return with_variants(function, texts, self._children.new_folder()), [*texts]
        for _ in range(_COMPILES if len(texts) > 1 else 0):
            joined = self._bundling.join(self.source, self._program.callee, texts)
            whole = self.source._replace(text=joined)
            try:
                return built(whole, self._children, Purpose.BUNDLE), [*texts]
            except NotCompiled as error:
                broken = _at_fault(whole, [*texts], error.messages)
            if 0 in broken or not broken:
                break
            texts = {k: text for k, text in texts.items() if k not in broken}
        return None, []

    def _fuelled(self, text: str) -> str:
        ticks = list[Patch]()
        tick = self._bundling.tick
        for node in walk(self.syntax.parse(text)):
            if node.type in self.syntax.loops and (body := node.child_by_field_name("body")):
                start = body.start_byte
                end = body.end_byte
                row, column = body.start_point
                if self.syntax.has_braces:
                    ticks += [(start, start, "{" + tick), (end, end, "}")]
                else:
                    indent = text.split("\n")[row][:column]
                    gap = f"\n{indent}" if indent.isspace() else ";"
                    ticks.append((start, start, tick + gap))
        return patched(text, ticks)


def _length(text: str) -> int:
    return len("".join(text.split()))


def _at_fault(bundle: SourceFile, variants: list[int], messages: str) -> set[int]:
    """The variants in whose lines a compiler found errors."""
    names = _START_OF_A_VARIANT.finditer(bundle.text)
    starts = [bundle.text.count("\n", 0, name.start()) + 1 for name in names]
    lines = re.findall(_LINE_OF_AN_ERROR.format(file=re.escape(bundle.name)), messages)
    return {variants[max(0, bisect.bisect(starts, int(line)) - 1)] for line in lines}
