"""Adds, moves and removes whole statements, in the layout of the file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..languages.syntax import Patch, Syntax, column_of, replacing

if TYPE_CHECKING:
    from tree_sitter import Node


class Rewriter:
    def __init__(self, syntax: Syntax, code: str, source: str) -> None:
        """`code` has blanks where `source` has comments, which a moved statement must keep."""
        self._syntax = syntax
        self._code = code.encode()
        self._source = source.encode(errors="replace")

    def _lead(self, node: Node) -> str:
        """The text before it on its line."""
        return self._code[: node.start_byte].rpartition(b"\n")[2].decode()

    def _end(self, node: Node) -> int:
        """The end of its line, unless other code follows it there."""
        rest = self._code[node.end_byte :].partition(b"\n")[0]
        return node.end_byte if rest.strip() else node.end_byte + len(rest)

    def _is_in_a_block(self, node: Node) -> bool:
        return node.parent is not None and node.parent.type == self._syntax.block

    def copy(self, node: Node) -> str:
        text = self._source[node.start_byte : node.end_byte].decode()
        return text.replace("\n" + self._lead(node), "\n")

    def removal(self, node: Node) -> Patch:
        if not self._is_in_a_block(node):
            return replacing(node, "{}")
        lead = self._lead(node)
        end = self._end(node)
        is_alone = not lead.strip() and self._code[end : end + 1] in (b"\n", b"")
        return (node.start_byte - len(lead) - 1, end, "") if is_alone else replacing(node, "")

    def after(self, node: Node, statement: str) -> list[Patch]:
        return self._insert(node, self._end(node), "{gap}{new}", statement)

    def before(self, node: Node, statement: str) -> list[Patch]:
        return self._insert(node, node.start_byte, "{new}{gap}", statement)

    def _insert(self, node: Node, at: int, form: str, new: str) -> list[Patch]:
        lead = self._lead(node)
        has_braces = self._syntax.has_braces
        on_one_line = " " if has_braces else "; "
        gap = on_one_line if lead.strip() else f"\n{lead}"
        new += ";" if has_braces and not new.endswith((";", "}")) else ""
        text = form.format(gap=gap, new=new.replace("\n", gap))
        if self._is_in_a_block(node) or not (node.parent and node.prev_sibling):
            return [(at, at, text)]
        # It was the whole body of a loop or a condition, which now needs braces.
        at = min(at, node.end_byte)
        start = node.prev_sibling.end_byte
        end = node.end_byte
        closing = gap[: column_of(node.parent) + 1] + "}"
        return [(start, start, " {"), (at, at, text), (end, end, closing)]

    def repeated(self, loop: Node, times: str) -> Patch:
        lines = [self._syntax.repeat.format(times), self.copy(loop).replace("\n", "\n    ")]
        text = "\n    ".join(lines) + ("\n}" if self._syntax.has_braces else "")
        lead = self._lead(loop)
        return replacing(loop, text.replace("\n", "\n" + lead[: len(lead) - len(lead.lstrip())]))
