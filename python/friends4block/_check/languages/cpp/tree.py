"""Questions about C++ code, which its tree answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..syntax import Syntax, above, field, text_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

SYNTAX = Syntax(
    "tree_sitter_cpp",
    loops=("for_statement", "for_range_loop", "while_statement", "do_statement"),
    functions=("function_definition",),
    block="compound_statement",
    subscript="subscript_expression",
    number="number_literal",
)


def declared_name(declaration: Node) -> Node:
    """The name within all the stars, brackets and parameters of a declarator."""
    while (inner := field(declaration, "declarator")) != declaration:
        declaration = inner
    return declaration


def definitions(text: str, name: str) -> list[Node]:
    functions = SYNTAX.nodes(text, "function_definition")
    return [function for function in functions if text_of(declared_name(function)) == name]


def defined_names(text: str) -> set[str]:
    return {text_of(declared_name(node)) for node in SYNTAX.nodes(text, "function_definition")}


def prototypes(text: str) -> set[str]:
    """Within a function, `vector<int> row(n);` would look like one."""
    declarators = SYNTAX.nodes(text, "function_declarator")
    outside = [node for node in declarators if all(one.type != SYNTAX.block for one in above(node))]
    return {text_of(declared_name(node)) for node in outside}


def parameters_of(function: Node) -> list[Node]:
    for node in walk(field(function, "declarator")):
        if node.type == "parameter_list":
            return [part for part in node.named_children if part.type != "comment"]
    return []


def included(text: str) -> list[str]:
    """Each with its quotes or its angle brackets."""
    return [text_of(field(node, "path")) for node in SYNTAX.nodes(text, "preproc_include")]
