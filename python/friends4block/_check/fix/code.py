"""What an edit needs to know of a solution's code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..languages.syntax import Patch, Syntax, above, field, line_of, replacing, text_of, walk
from .rewrite import Rewriter

if TYPE_CHECKING:
    from tree_sitter import Node

_LITERAL = r"""'[^'\n]*'|"[^"\n]*"|-?\d+|None|null|undefined|[tT]rue|[A-Z_]{3,}"""
_STORED_IN_A_CELL = rf"\[[^=\n]*\] *= *({_LITERAL})(?![\w\[])"
_FILLER = rf"\[({_LITERAL})\] *\*"
_NAME_OF_AN_OBJECT = re.compile(r"(\w+)\s*[\[(.]|(?:len\(|\b(?:in|of) )(\w+)")
_FIRST_TWO_PARAMETERS = re.compile(r"solution\b[^(]*\(\s*(?:\w+ )?(\w+)[^,]*,\s*(?:\w+ )?(\w+)")
_NAME_THAT_CHANGES = re.compile(r"(\w+) *(?:\+\+|--|[-+]?=(?!=))|(?:\+\+|--)(\w+)")
_COMPARISON_WITH_A_CELL = re.compile(r"==+ *[a-zA-Z]\w*(?:\[|\b(?![\w.]))")
_FIRST_WORD = re.compile(r"\w*")
# These match the types of nodes, in any of the grammars.
_GIVES_A_SIZE = re.compile("dimensions|array_declarator|for_in_clause")
_SETS_A_NAME = re.compile("assign|declarat|update|for|preproc")
_INTRODUCES_A_NAME = re.compile("parameter|pattern|global|nonlocal|import")
_GIVES_A_VALUE = re.compile("declarator$|assignment")
_STATEMENTS = ("statement", "declaration")


def words(node: Node) -> set[str]:
    return {text_of(part) for part in walk(node) if not part.children and "string" not in part.type}


def _names_found(pattern: re.Pattern[str], text: str) -> list[str]:
    """The pattern has a group for each place where the name may stand."""
    return [name for groups in pattern.findall(text) for name in groups if name]


def _first_word(node: Node) -> str:
    word = _FIRST_WORD.match(text_of(node))
    return word[0] if word else ""


class Code:
    def __init__(self, syntax: Syntax, text: str, source: str) -> None:
        self.syntax = syntax
        self.text = text
        self.write = Rewriter(syntax, text, source)
        self.root = syntax.parse(text)
        self.nodes = [*walk(self.root)]
        self._names = [node for node in self.nodes if node.type == "identifier"]
        self._scopes = [
            (text_of(name), self._scope(name)) for name in self._names if not self.is_read(name)
        ]
        # Names that may hold a number: none is indexed, called or asked for a member.
        self.scalars = set(map(text_of, self._names)) - set(_names_found(_NAME_OF_AN_OBJECT, text))
        self._loops = [node for node in self.nodes if node.type in syntax.loops]
        self.counters = set(map(self.counter, self._loops))
        functions = [node for node in self.nodes if node.type in syntax.functions]
        self.functions = {_first_word(field(node, "name", "declarator")) for node in functions}
        self._sides = self._find_sides()

    def _find_sides(self) -> list[str]:
        in_headers = {text_of(node) for loop in self._loops for node in self.header(loop)}
        changing = {name for loop in self._loops for name in self.changing(loop)}
        parameters = _FIRST_TWO_PARAMETERS.search(self.text)
        m_and_n = parameters.groups() if parameters else ()
        return list(dict.fromkeys([*m_and_n, *sorted(in_headers & self.scalars - changing)]))

    def _scope(self, name: Node) -> range:
        """The bytes in which a name that is set here can be used."""
        kinds = list(self.syntax.functions)
        if self.syntax.has_braces:
            kinds += [self.syntax.block, *self.syntax.loops]
        around = next((outer for outer in above(name) if outer.type in kinds), None)
        return range(name.start_byte, around.end_byte) if around else range(self.root.end_byte)

    def line_at(self, byte: int) -> int:
        return self.text.encode().count(b"\n", 0, byte) + 1

    def swapping(self, one: str, other: str, nodes: list[Node]) -> list[Patch]:
        """Each of two names in place of the other, among these nodes."""
        swapped = {one: other, other: one}
        return [
            replacing(node, swapped[text_of(node)]) for node in nodes if text_of(node) in swapped
        ]

    def in_reach(self, node: Node) -> set[str]:
        return {name for name, scope in self._scopes if node.start_byte in scope}

    def sides(self, node: Node) -> list[str]:
        """The names in reach that bound loops and never change, such as `m` and `n`."""
        in_reach = self.in_reach(node)
        return [side for side in self._sides if side in in_reach]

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
        names = [self.counter(loop), *_names_found(_NAME_THAT_CHANGES, text_of(loop))]
        return [name for name in names if name] or ["_"]

    def in_header(self, node: Node) -> bool:
        bodies = (field(loop, "body") for loop in self.loops_around(node))
        return any(node.start_byte < body.start_byte for body in bodies)

    def is_bound(self, node: Node) -> bool:
        """Whether it is in the header of a loop, or in a comparison, but not in an index there."""
        for outer in [node, *above(node)]:
            if outer.type == self.syntax.subscript or self.is_statement(outer):
                return outer.type in self.syntax.loops
            is_comparison = any(part.type in ("<", "<=", ">", ">=") for part in outer.children)
            if is_comparison or _GIVES_A_SIZE.search(outer.type):
                return True
        return False

    def is_in_a_scan(self, place: int) -> bool:
        """Whether the loop whose header is there compares enough cells to be a search."""
        node = self.root.descendant_for_byte_range(place, place + 1) or self.root
        loop = text_of(self.loops_around(node)[0]) if self.in_header(node) else ""
        return len(_COMPARISON_WITH_A_CELL.findall(loop)) > 2

    def is_read(self, name: Node) -> bool:
        parent = name.parent or name
        is_target = name == field(parent, "left", "name", "declarator", "argument")
        is_target |= name in parent.children_by_field_name("declarator")
        is_set = is_target and _SETS_A_NAME.search(parent.type)
        return not (is_set or _INTRODUCES_A_NAME.search(parent.type))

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
        return list(dict.fromkeys(re.findall(re.escape(grid) + _STORED_IN_A_CELL, self.text)))

    def marks(self) -> list[str]:
        """The first few stored constants that may stand for an empty cell."""
        return [value for value in self.stored() if value.lower() != "true"][:2]

    def fillers(self) -> list[str]:
        """The constants that lists are padded with, as in `["."] * gap + blocks`."""
        return re.findall(_FILLER, self.text)

    def first_values(self, loop: Node) -> Iterator[tuple[str, Node, Node]]:
        """Each variable that is set on the way to a loop, with its value and its statement."""
        for node in self.nodes:
            name = field(node, "left", "name", "declarator")
            if name == node or not _GIVES_A_VALUE.search(node.type):
                continue
            statement = next((a for a in above(node) if a.type.endswith(_STATEMENTS)), loop)
            if statement.end_byte <= loop.start_byte and statement.parent in [*above(loop)]:
                yield _first_word(name), field(node, "right", "value"), statement
