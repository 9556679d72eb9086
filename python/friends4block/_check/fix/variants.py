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
from .edits import Edit
from .function import source_of, with_variants

_MOST_CHARACTERS = 20_000
# A compiler may find some errors only once others have gone.
_COMPILES = 4
# What all the bundles of one search may give a compiler, which takes most of its time.
_CHARACTERS_TO_COMPILE = 600_000


class Variants:
    def __init__(self, session: Session, source: SourceFile, essence: str) -> None:
        self._program = session.program
        self._children = session.children
        self.source = source
        self.syntax = self._program.language.syntax
        self._bundling = BUNDLERS[self._program.language]
        self._room = _CHARACTERS_TO_COMPILE
        # Edits are made from this, and fit the file too, as no byte has moved.
        self.essence = self.syntax.without_comments(essence)

    @classmethod
    def of(cls, session: Session) -> Variants | None:
        source, language = session.program.source, session.program.language
        source = source and source._replace(skipped=(*session.skipped,))
        found = source and (source, BUNDLERS[language].editable_part(source))
        found = found or source_of(session.program.function)
        is_short = found and len("".join(found[1].split())) <= _MOST_CHARACTERS
        return cls(session, *found) if found and is_short else None

    def text_with(self, edit: Edit) -> str:
        return patched(self.source.text, edit.patches)

    def program(self, edit: Edit) -> Program:
        if function := self._program.function:
            text = patched(self.essence, edit.patches)
            return with_variants(function, {0: text}, self._children.new_folder())
        return built(self.source._replace(text=self.text_with(edit)), self._children)

    def bundle(self, edits: list[Edit]) -> tuple[Program | None, list[int]]:
        """The bundle, and the index of each edit that compiles. The first one must."""
        texts = {k: self._fuelled(patched(self.essence, e.patches)) for k, e in enumerate(edits)}
        if function := self._program.function:
            return with_variants(function, texts, self._children.new_folder()), [*texts]
        if self._bundling.is_compiled:
            # Most bundles are compiled twice: with their errors, and without.
            texts = dict(
                [*texts.items()][: max(0, self._room) // (2 * len("".join(texts[0].split())))]
            )
            self._room -= 2 * sum(len("".join(text.split())) for text in texts.values())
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


def _at_fault(bundle: SourceFile, variants: list[int], messages: str) -> set[int]:
    """The variants in whose lines a compiler found errors."""
    names = re.finditer(r"(?:class|namespace) friends4block_\d", bundle.text)
    starts = [bundle.text.count("\n", 0, name.start()) + 1 for name in names]
    lines = re.findall(rf"(?m)^{re.escape(bundle.name)}:(\d+):(?!\d*:? note)", messages)
    return {variants[max(0, bisect.bisect(starts, int(line)) - 1)] for line in lines}
