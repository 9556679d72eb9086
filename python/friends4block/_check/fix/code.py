"""What an edit needs to know of a solution's code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..languages.syntax import Syntax, above, field, line_of, text_of, walk
from .rewrite import Rewriter

if TYPE_CHECKING:
    from tree_sitter import Node

_LITERAL = r"""'[^']?'|"[^"]?"|-?\d+|None|null|undefined|[tT]rue|[A-Z_]{3,}"""
_STATEMENTS = ("statement", "declaration")


def words(node: Node) -> set[str]:
    return {text_of(part) for part in walk(node) if not part.children and "string" not in part.type}


class Code:
    def __init__(self, syntax: Syntax, text: str, source: str) -> None:
        self.syntax = syntax
        self.text = text
        self.write = Rewriter(syntax, text, source)
        self.root = syntax.parse(text)
        self.nodes = [*walk(self.root)]
        self._names = [node for node in self.nodes if node.type == "identifier"]
        self._scopes = [(text_of(n), self._scope(n)) for n in self._names if not self.is_read(n)]
        # Names that may hold a number: none is indexed, called or asked for a member.
        objects = re.findall(r"(\w+)\s*[\[(.]|(?:len\(|\b(?:in|of) )(\w+)", text)
        self.scalars = {*map(text_of, self._names)} - {name for pair in objects for name in pair}
        loops = [node for node in self.nodes if node.type in syntax.loops]
        bounds = {text_of(node) for loop in loops for node in self.header(loop)} & self.scalars
        bounds -= {name for loop in loops for name in self.changing(loop)}
        first = re.search(r"solution\b[^(]*\(\s*(?:\w+ )?(\w+)[^,]*,\s*(?:\w+ )?(\w+)", text)
        self._sides = [*dict.fromkeys([*(first.groups() if first else ()), *sorted(bounds)])]

    def _scope(self, name: Node) -> range:
        """The bytes in which a name that is set here can be used."""
        syntax = self.syntax
        kinds = (*syntax.functions, *((syntax.block, *syntax.loops) if syntax.has_braces else ()))
        around = next((outer for outer in above(name) if outer.type in kinds), None)
        return range(name.start_byte, around.end_byte) if around else range(self.root.end_byte)

    def in_reach(self, node: Node) -> set[str]:
        return {name for name, scope in self._scopes if node.start_byte in scope}

    def sides(self, node: Node) -> list[str]:
        """The names in reach that bound loops and never change, such as `m` and `n`."""
        return [*filter(self.in_reach(node).__contains__, self._sides)]

    def names_on_line(self, node: Node) -> list[Node]:
        return [name for name in self._names if line_of(name) == line_of(node)]

    def loops_around(self, node: Node) -> list[Node]:
        return [outer for outer in above(node) if outer.type in self.syntax.loops]

    def header(self, loop: Node) -> list[Node]:
        parts = (part for part in loop.children if part != field(loop, "body"))
        return [node for part in parts for node in walk(part) if not node.children]

    def counter(self, loop: Node) -> str:
        names = [text_of(node) for node in self.header(loop) if node.type == "identifier"]
        return names[0] if names and "for" in loop.type else ""

    def changing(self, loop: Node) -> list[str]:
        pairs = re.findall(r"(\w+) *(?:\+\+|--|[-+]?=(?!=))|(?:\+\+|--)(\w+)", text_of(loop))
        return [*filter(None, [self.counter(loop), *(a or b for a, b in pairs)])] or ["_"]

    def in_header(self, node: Node) -> bool:
        bodies = (field(loop, "body") for loop in self.loops_around(node))
        return any(node.start_byte < body.start_byte for body in bodies)

    def is_bound(self, node: Node) -> bool:
        """Whether it is in the header of a loop, or in a comparison, but not in an index there."""
        for outer in [node, *above(node)]:
            if outer.type == self.syntax.subscript or self.is_statement(outer):
                return outer.type in self.syntax.loops
            is_comparison = any(part.type in ("<", "<=", ">", ">=") for part in outer.children)
            if is_comparison or re.search("dimensions|array_declarator|for_in_clause", outer.type):
                return True
        return False

    def is_in_a_scan(self, place: int) -> bool:
        """Whether the loop whose header is there compares enough cells to be a search."""
        node = self.root.descendant_for_byte_range(place, place + 1) or self.root
        loop = text_of(self.loops_around(node)[0]) if self.in_header(node) else ""
        return len(re.findall(r"==+ *[a-zA-Z]\w*(?:\[|\b(?![\w.]))", loop)) > 2

    def is_read(self, name: Node) -> bool:
        parent = name.parent or name
        is_target = name == field(parent, "left", "name", "declarator", "argument")
        is_target |= name in parent.children_by_field_name("declarator")
        is_set = is_target and re.search("assign|declarat|update|for|preproc", parent.type)
        return not (is_set or re.search("parameter|pattern|global|nonlocal|import", parent.type))

    def is_statement(self, node: Node) -> bool:
        is_one = node.type.endswith(_STATEMENTS) and node.type != self.syntax.block
        owner = node.parent
        is_inside = any(outer.type in self.syntax.functions for outer in above(node))
        is_header = owner and owner.type in self.syntax.loops and node != field(owner, "body")
        return is_one and not is_header and is_inside

    def owner(self, statement: Node) -> Node | None:
        return next((outer for outer in above(statement) if outer.type != self.syntax.block), None)

    def body(self, node: Node) -> list[Node]:
        if (body := field(node, "body", "consequence")) == node:
            return []
        return body.named_children if body.type == self.syntax.block else [body]

    def stored(self, grid: str = "") -> list[str]:
        """The constants that are put into the cells of this grid, or of any."""
        pattern = rf"{re.escape(grid)}\[[^=\n]*\] *= *({_LITERAL})(?![\w\[])"
        return [*dict.fromkeys(re.findall(pattern, self.text))]

    def first_values(self, loop: Node) -> Iterator[tuple[str, Node, Node]]:
        """Each variable that is set on the way to a loop, with its value and its statement."""
        for node in self.nodes:
            name = field(node, "left", "name", "declarator")
            if name == node or not re.search("declarator$|assignment", node.type):
                continue
            statement = next((a for a in above(node) if a.type.endswith(_STATEMENTS)), loop)
            if statement.end_byte <= loop.start_byte and statement.parent in [*above(loop)]:
                yield re.split(r"\W", text_of(name))[0], field(node, "right", "value"), statement
