"""Source code as a tree. tree-sitter loads only when a tree is first wanted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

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
        return _parsed(self.grammar, text)

    def nodes(self, text: str, *types: str) -> list[Node]:
        """All the named nodes of these types, in the order of the text."""
        by_type = _nodes_by_type(self.grammar, text)
        found = [node for kind in types for node in by_type.get(kind, [])]
        return sorted(found, key=lambda node: (node.start_byte, -node.end_byte))

    def without_comments(self, text: str) -> str:
        comments = self.nodes(text, "comment", "line_comment", "block_comment")
        return patched(text, map(blanking, comments))


@cache
def _language(grammar: str) -> Language:
    from tree_sitter import Language

    return Language(import_module(grammar).language())


@lru_cache(16)
def _parsed(grammar: str, text: str) -> Node:
    from tree_sitter import Parser

    return Parser(_language(grammar)).parse(text.encode(errors="replace")).root_node


@lru_cache(16)
def _nodes_by_type(grammar: str, text: str) -> dict[str, list[Node]]:
    """A query of tree-sitter's own takes quadratic time in a long file."""
    found: dict[str, list[Node]] = {}
    for node in walk(_parsed(grammar, text)):
        if node.is_named:
            found.setdefault(node.type, []).append(node)
    return found


def walk(node: Node) -> Iterator[Node]:
    """A node and all below it, in the order of the text."""
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        stack += reversed(node.children)


def above(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def field(node: Node, *names: str) -> Node:
    """The first of these fields that it has, or else itself."""
    for name in names:
        if found := node.child_by_field_name(name):
            return found
    return node


def line_of(node: Node) -> int:
    # In tree-sitter 0.26.0, `.row` frees its number once too often, which crashes past line 256.
    row, _ = node.start_point
    return row + 1


def column_of(node: Node) -> int:
    _, column = node.start_point
    return column


def text_of(node: Node | None) -> str:
    if node is None or node.text is None:
        return ""
    return node.text.decode(errors="replace")


def name_of(node: Node) -> str:
    """The name that a declaration gives, or "" if it gives none."""
    return text_of(node.child_by_field_name("name"))


def replacing(node: Node, text: str) -> Patch:
    return node.start_byte, node.end_byte, text


def inserting(place: int, text: str) -> Patch:
    return place, place, text


def blanking(node: Node) -> Patch:
    """Spaces that leave all else at its byte and on its line."""
    return replacing(node, re.sub(rb"[^\n]", b" ", node.text or b"").decode())


def patched(text: str, patches: Iterable[Patch]) -> str:
    data = bytearray(text.encode(errors="replace"))
    in_order = sorted(patches, key=lambda patch: patch[:2])
    for start, end, new in reversed(in_order):
        data[start:end] = new.encode(errors="replace")
    return data.decode(errors="replace")
