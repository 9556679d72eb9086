"""In a Java bundle, the classes of each variant are nested in a class of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...languages.java import tree
from ...languages.java.tree import SYNTAX
from ...languages.language import FUEL, VARIANT
from ...languages.syntax import blanking, inserting, patched, text_of
from ...model import SourceFile
from .bundler import Bundler

if TYPE_CHECKING:
    from tree_sitter import Node

_PARAMETERS = "int m, int n, String[] board"


class JavaBundler(Bundler):
    tick = "if (--Fuel$.left < 0) throw new Error();"
    trap = "if (Fuel$.left >= 0) throw new Error();"
    is_compiled = True

    def editable_part(self, source: SourceFile) -> str:
        demos = [] if source.reads_input else tree.methods(source.text, "main")
        return patched(source.text, map(blanking, _heading(source) + demos))

    def join(self, source: SourceFile, callee: str, variants: dict[int, str]) -> str:
        parts = [text_of(line) for line in _heading(source)]
        for number, text in variants.items():
            call = _call(source, callee)
            entry = f"static Object call({_PARAMETERS}) throws Throwable {{ {call} }}"
            parts.append(f"class friends4block_{number} {{ {_nested(text)}\n {entry} }}")
        cases = [f"case {k}: return friends4block_{k}.call(m, n, board);" for k in variants]
        parts.append(f"""
            class Fuel$ {{ static int left; }}
            class {"Main" if source.reads_input else "Solution"} {{
                public static void main(String[] none) throws Throwable {{ solution(0, 0, none); }}
                static Object solution({_PARAMETERS}) throws Throwable {{
                    Fuel$.left = Integer.getInteger("{FUEL}");
                    switch (Integer.getInteger("{VARIANT}")) {{ {" ".join(cases)} }}
                    return null;
                }}
            }}""")
        return "\n".join(parts)


def _heading(source: SourceFile) -> list[Node]:
    return SYNTAX.nodes(source.text, "package_declaration", "import_declaration")


def _nested(text: str) -> str:
    classes = [top for top in SYNTAX.parse(text).children if top.type == "class_declaration"]
    return patched(text, [inserting(top.start_byte, "static ") for top in classes])


def _call(source: SourceFile, callee: str) -> str:
    if not source.reads_input:
        return f"return {callee}(m, n, board);"
    has_parameters = any("String" in text_of(main).partition(")")[0] for main in _mains(source))
    return f"{callee}({'board' if has_parameters else ''}); return null;"


def _mains(source: SourceFile) -> list[Node]:
    return tree.methods(source.text, "main")
