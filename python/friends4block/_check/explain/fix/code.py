"""What an edit needs to know of a solution's code, and how to put a statement into it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...languages.syntax import Patch, Syntax, replacing, text_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_LITERAL = r"""'[^']?'|"[^"]?"|-?\d+|None|null|undefined|[A-Z_]{3,}"""


def field(node: Node, *names: str) -> Node:
    """The first of these fields that it has, or else itself."""
    return next(filter(None, map(node.child_by_field_name, names)), node)


def _above(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


class Code:
    def __init__(self, syntax: Syntax, text: str, source: str) -> None:
        # `text` has blanks for comments, which must not be lost when lines are written again.
        self.source = source.encode(errors="replace")
        self.syntax, self.text, self.data, self.root = (
            syntax,
            text,
            text.encode(),
            syntax.parse(text),
        )
        self.has_braces = syntax.number != "integer"
        nodes = [*walk(self.root)]
        self.functions = [node for node in nodes if node.type in syntax.functions]
        self._names = [node for node in nodes if node.type == "identifier"]
        # Names that may hold a number: none is indexed, called or asked for a member.
        objects = re.findall(r"(\w+)\s*[\[(.]|(?:len\(|\b(?:in|of) )(\w+)", text)
        self.scalars = {*map(text_of, self._names)} - {name for pair in objects for name in pair}
        loops = [node for node in nodes if node.type in syntax.loops]
        bounds = {text_of(node) for loop in loops for node in self.header(loop)} & self.scalars
        changed = {name for loop in loops for name in self.changing(loop)}
        first = re.search(r"solution\b[^(]*\(\s*(?:\w+ )?(\w+)[^,]*,\s*(?:\w+ )?(\w+)", text)
        self._sides = [
            *dict.fromkeys([*(first.groups() if first else ()), *sorted(bounds - changed)])
        ]

    def words(self, node: Node) -> set[str]:
        return {
            text_of(part) for part in walk(node) if not part.children and "string" not in part.type
        }

    def words_near(self, node: Node) -> set[str]:
        """Those of its outermost function, and those that stand in no function."""
        own = [above for above in _above(node) if above.type in self.syntax.functions][-1:]
        others = [
            f.byte_range
            for f in self.functions
            if not (own and own[0].start_byte <= f.start_byte < own[0].end_byte)
        ]
        return {
            text_of(n) for n in self._names if not any(a <= n.start_byte < b for a, b in others)
        }

    def sides(self, node: Node) -> list[str]:
        """The names in reach that bound loops and never change, such as `m` and `n`."""
        near = self.words_near(node)
        return [name for name in self._sides if name in near]

    def names_on_line(self, node: Node) -> list[Node]:
        return [name for name in self._names if name.start_point.row == node.start_point.row]

    def loops_around(self, node: Node) -> list[Node]:
        return [above for above in _above(node) if above.type in self.syntax.loops]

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
        return any(
            node.start_byte < field(loop, "body").start_byte for loop in self.loops_around(node)
        )

    def is_bound(self, node: Node) -> bool:
        """Whether it is in the header of a loop, or in a comparison, but not in an index there."""
        for above in [node, *_above(node)]:
            if above.type == self.syntax.subscript or self.is_statement(above):
                return above.type in self.syntax.loops
            is_comparison = any(part.type in ("<", "<=", ">", ">=") for part in above.children)
            if is_comparison or re.search("dimensions|array_declarator|for_in_clause", above.type):
                return True
        return False

    def is_whole(self, node: Node) -> bool:
        """Whether it is not just a part of a longer expression of its kind."""
        return node.parent is None or node.parent.type != node.type

    def is_in_a_scan(self, place: int) -> bool:
        """Whether the loop whose header is there compares enough cells to be a search."""
        node = self.root.descendant_for_byte_range(place, place + 1) or self.root
        loops = self.loops_around(node)[:1] if self.in_header(node) else []
        return any(
            len(re.findall(r"==+ *[a-zA-Z]\w*(?:\[|\b(?![\w.]))", text_of(loop))) > 2
            for loop in loops
        )

    def is_read(self, name: Node) -> bool:
        parent = name.parent or name
        is_target = name == field(parent, "left", "name", "declarator", "argument")
        is_set = is_target and re.search("assign|declarat|update|for", parent.type)
        return not (is_set or re.search("parameter|pattern|global|nonlocal|import", parent.type))

    def is_statement(self, node: Node) -> bool:
        is_one = node.type.endswith(("statement", "declaration")) and node.type != self.syntax.block
        owner = node.parent
        is_header = owner and owner.type in self.syntax.loops and node != field(owner, "body")
        return (
            is_one and not is_header and any(a.type in self.syntax.functions for a in _above(node))
        )

    def owner(self, statement: Node) -> Node | None:
        return next((above for above in _above(statement) if above.type != self.syntax.block), None)

    def body(self, node: Node) -> list[Node]:
        body = field(node, "body", "consequence")
        return (
            []
            if body == node
            else body.named_children
            if body.type == self.syntax.block
            else [body]
        )

    def values_of(self, cell: Node, are_marks: bool) -> list[str]:
        """The constants that are stored in cells of this grid, as marks or else as flags."""
        name = re.escape(text_of(cell).partition("[")[0])
        stored = re.findall(
            rf"{name if not are_marks else ''}(?:\[[^=\n]*\]) *= *({_LITERAL}|[tT]rue)(?![\w\[])",
            self.text,
        )
        clear = {"True": "False", "true": "false", "1": "0"}
        found = (
            [v for v in stored if v.lower() != "true"]
            if are_marks
            else [clear[v] for v in stored if v in clear]
        )
        return [*dict.fromkeys(found)][:2]

    def first_values(self, loop: Node) -> Iterator[tuple[str, str, Node | None]]:
        """Each variable that is set before a loop, its value, and the statement if it can move."""
        for node in walk(self.root):
            if node.end_byte <= loop.start_byte and re.search("declarator$|assignment", node.type):
                name, value = (
                    field(node, "left", "name", "declarator"),
                    field(node, "right", "value"),
                )
                statement = next(
                    (a for a in _above(node) if a.type.endswith(("statement", "declaration"))), None
                )
                if (
                    name != node
                    and statement
                    and statement.parent in [*_above(loop)]
                    and statement.type not in self.syntax.loops
                ):
                    is_plain = (
                        value != node
                        and name.type == "identifier"
                        and "{" not in text_of(value)[:1]
                    )
                    word = re.match(r"\W*(\w*)", text_of(name))
                    yield (
                        word[1] if word else "",
                        text_of(value) if is_plain else "",
                        statement if self.is_statement(statement) else None,
                    )

    def _line(self, node: Node) -> tuple[str, int, int]:
        """The text before it on its line, where that line starts, and where its last line ends."""
        start = self.data.rfind(b"\n", 0, node.start_byte) + 1
        end = (self.data + b"\n").index(b"\n", node.end_byte - 1)
        return self.data[start : node.start_byte].decode(), start, end

    def dedented(self, node: Node) -> str:
        return text_of(node).rstrip().replace("\n" + self._line(node)[0], "\n")

    def removal(self, node: Node) -> Patch:
        lead, start, end = self._line(node)
        if node.parent and node.parent.type != self.syntax.block:
            return replacing(node, "{}")
        is_alone = not (lead.strip() or self.data[node.end_byte : end].strip())
        return (start - 1, end, "") if is_alone else replacing(node, "")

    def after(self, node: Node, statement: str) -> list[Patch]:
        end = self._line(node)[2]
        at = node.end_byte if self.data[node.end_byte : end].strip() else end
        return self._beside(node, at, "{gap}{new}", statement)

    def before(self, node: Node, statement: str) -> list[Patch]:
        return self._beside(node, node.start_byte, "{new}{gap}", statement)

    def _beside(self, node: Node, at: int, form: str, statement: str) -> list[Patch]:
        lead = self._line(node)[0]
        gap = (" " if self.has_braces else "; ") if lead.strip() else f"\n{lead}"
        needs_end = self.has_braces and not statement.endswith((";", "}"))
        new = (statement + (";" if needs_end else "")).replace("\n", gap)
        if node.parent and node.parent.type == self.syntax.block:
            return [(at, at, form.format(gap=gap, new=new))]
        # It was the whole body of a loop or a condition, which now needs braces.
        at, opening = min(at, node.end_byte), (node.prev_sibling or node).end_byte
        closing = (
            " }" if lead.strip() else f"\n{lead[: (node.parent or node).start_point.column]}}}"
        )
        return [
            (opening, opening, " {"),
            (at, at, form.format(gap=gap, new=new)),
            (node.end_byte, node.end_byte, closing),
        ]

    def repeated(self, loop: Node, times: str) -> Patch:
        lead, kind = self._line(loop)[0], "let" if self.syntax.number == "number" else "int"
        head = (
            f"for ({kind} pass = 0; pass < {times}; pass++) {{"
            if self.has_braces
            else f"for _ in range({times}):"
        )
        indent = lead[: len(lead) - len(lead.lstrip())]
        inner = self.source[loop.start_byte : loop.end_byte].decode().replace("\n", "\n    ")
        return replacing(
            loop, f"{head}\n{indent}    {inner}" + (f"\n{indent}}}" if self.has_braces else "")
        )
