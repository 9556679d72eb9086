"""A change to a solution's text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..languages.syntax import Patch
from ..model import Change

# What each maker of edits gives.
Suggestions = Iterator[tuple[Change, list[Patch]]]


class Edit(NamedTuple):
    kind: Change = Change.MARK
    patches: tuple[Patch, ...] = ()

    def beside(self, other: Edit) -> Edit | None:
        """Both, unless they touch."""
        both = sorted(self.patches + other.patches)
        is_apart = all(end < start for (_, end, _), (start, _, _) in pairwise(both))
        return Edit(max(self.kind, other.kind), tuple(both)) if is_apart else None

    def with_patches(self, more: list[Patch]) -> Edit:
        return self._replace(patches=(*more, *self.patches))
