"""Questions about Java code, which its tree answers."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..syntax import Syntax, above, field, name_of, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

SYNTAX = Syntax(
    "tree_sitter_java",
    loops=("for_statement", "enhanced_for_statement", "while_statement", "do_statement"),
    functions=("method_declaration", "constructor_declaration"),
    block="block",
    subscript="array_access",
    number="decimal_integer_literal",
)
TYPES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
NAMES = ("identifier", "type_identifier")
# Our copy of the file. Java 25 gives that name to the class of methods that stand outside any.
FILE_CLASS = "Submitted"

_PARAMETERS_OF_A_SOLUTION = re.compile(r"[^,]+,[^,]+,[^,]*\bString\b[^,]*")


def methods(text: str, name: str) -> list[Node]:
    return [node for node in SYNTAX.nodes(text, "method_declaration") if name_of(node) == name]


def solutions(text: str) -> list[Node]:
    """The methods that may take m, n and the rows."""
    found = []
    for method in methods(text, "solution"):
        takes_a_board = _PARAMETERS_OF_A_SOLUTION.fullmatch(text_of(field(method, "parameters")))
        if takes_a_board and method.child_by_field_name("body"):
            found.append(method)
    return found


def package_of(text: str) -> str:
    """With a dot after it, or "" if there is none."""
    for declaration in SYNTAX.parse(text).children:
        if declaration.type == "package_declaration":
            return text_of(declaration.named_children[-1]) + "."
    return ""


def imports_in(text: str) -> list[str]:
    """Such as `java.util.*`."""
    declarations = map(text_of, SYNTAX.nodes(text, "import_declaration"))
    return [re.sub(r"^import\s+(static\s)?|[\s;]", "", words) for words in declarations]


def declared_types(text: str) -> set[str]:
    return {name_of(node) for node in SYNTAX.nodes(text, *TYPES)}


def enclosing_types(node: Node) -> list[str]:
    """Their names, outermost first."""
    return [name_of(outer) for outer in above(node) if outer.type in TYPES][::-1]


def classes_of(members: list[Node], text: str, preferred: str) -> list[str]:
    """As the JVM names them. One with the preferred name comes first, and then the shortest."""
    nested = [enclosing_types(member) or [FILE_CLASS] for member in members]
    nested.sort(key=lambda names: (names[-1] != preferred, len("$".join(names))))
    return [package_of(text) + "$".join(names) for names in nested]
