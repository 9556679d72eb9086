"""A JavaScript bundle holds the text of each variant, and runs it anew for each board."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...languages.js.statements import SYNTAX, without_demos
from ...languages.language import FUEL, VARIANT
from ...languages.syntax import blanking, patched, text_of, walk
from ...model import SourceFile
from .bundler import Bundler

if TYPE_CHECKING:
    from tree_sitter import Node


class JavaScriptBundler(Bundler):
    tick = "if (--$fuel < 0) throw 0;"
    trap = "throw 0;"

    def editable_part(self, source: SourceFile) -> str:
        text = source.text if source.reads_input else without_demos(source.text)
        # `eval` cannot take what only a module, or only the start of a file, may hold.
        gone = []
        for top in SYNTAX.parse(text).children:
            if top.type == "export_statement" and top.child_by_field_name("declaration"):
                gone += [word for word in top.children if not word.is_named]
            elif top.type in ("export_statement", "hash_bang_line") or _imports(top):
                gone.append(top)
        return patched(text, map(blanking, gone))

    def join(self, source: SourceFile, callee: str, variants: dict[int, str]) -> str:
        imports = [text_of(top) for top in SYNTAX.parse(source.text).children if _imports(top)]
        start = "\n".join([*imports, f"const $variants = {json.dumps(variants)};"])
        variant = f"$variants[process.env.{VARIANT}]"
        fuel = f"Number(process.env.{FUEL})"
        if source.reads_input:
            return f"{start} let $fuel = {fuel}; eval({variant});"
        return f"""{start}
            const $run = ($text, $fuel) => eval(`(() => {{${{$text}}\\n;return solution}})()`);
            function solution(m, n, board) {{
                return $run({variant}, {fuel})(m, n, board);
            }}"""


def _imports(statement: Node) -> bool:
    return any(node.type == "import" for node in walk(statement))
