"""Source code as a tree. tree-sitter loads only when a tree is first wanted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from ..facts import Refusal
from ..outcome import CannotRun

if TYPE_CHECKING:
    from tree_sitter import Language, Node

# A span of bytes, and the text to put in its place.
Patch = tuple[int, int, str]


class Syntax(NamedTuple):
    """The module of a grammar, and its names for the nodes that we look at."""

    grammar: str
    loops: tuple[str, ...]
    functions: tuple[str, ...]
    block: str
    subscript: str
    number: str
    operations: tuple[str, ...] = ("binary_expression", "assignment_expression")
    # The header of a loop that only repeats its body.
    repeat: str = "for (int pass = 0; pass < {}; pass++) {{"

    @property
    def has_braces(self) -> bool:
        return self.repeat.endswith("{")

    def parse(self, text: str) -> Node:
        try:
            from tree_sitter import Parser

            language = _language(self.grammar)
        except ImportError as error:  # some cannot be built for free-threaded Python
            raise CannotRun(Refusal.NO_PACKAGE(package=str(error.name))) from None
        return Parser(language).parse(text.encode(errors="replace")).root_node


@cache
def _language(grammar: str) -> Language:
    from tree_sitter import Language

    return Language(import_module(grammar).language())


def walk(node: Node) -> Iterator[Node]:
    """A node and all below it, in the order of the text."""
    stack = [node]
    while stack:
        yield (node := stack.pop())
        stack += node.children[::-1]


def above(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def field(node: Node, *names: str) -> Node:
    """The first of these fields that it has, or else itself."""
    return next(filter(None, map(node.child_by_field_name, names)), node)


def line_of(node: Node) -> int:
    return node.start_point.row + 1


def text_of(node: Node | None) -> str:
    return ((node and node.text) or b"").decode(errors="replace")


def may_take_a_board(name: Node) -> bool:
    """Whether a name is imported here, or is given a function that may have three parameters."""
    parent = name.parent or name
    if any("import" in outer.type for outer in above(name)):
        return True
    if name != field(parent, "name", "left", "declarator", "property"):
        return False
    owner = parent.parent if parent.type == "member_expression" else parent
    value = field(owner or parent, "value", "right")
    if parameters := value.child_by_field_name("parameters"):
        is_open = any(re.search("splat|rest", part.type) for part in parameters.children)
        is_a_method = any(outer.type == "class_definition" for outer in above(name))
        is_a_grid = re.search(r"\bchar\b|\bint\s*\[|<int>", text_of(parameters))
        return (is_open or parameters.named_child_count > 2) and not (is_a_method or is_a_grid)
    return value != owner and value.type in ("identifier", "attribute", "member_expression")


def replacing(node: Node, text: str) -> Patch:
    return node.start_byte, node.end_byte, text


def blanking(node: Node) -> Patch:
    """Spaces that leave all else at its byte and on its line."""
    return replacing(node, re.sub(rb"[^\n]", b" ", node.text or b"").decode())


def patched(text: str, patches: Iterable[Patch]) -> str:
    data = bytearray(text.encode(errors="replace"))
    for start, end, new in sorted(patches, key=lambda patch: patch[:2])[::-1]:
        data[start:end] = new.encode(errors="replace")
    return data.decode(errors="replace")
