"""Turns a script or a module into the body of a function, with every line where it was.

Demo code that calls `solution` is left out, as it could hang or leave state behind. Other demo
code runs, but may fail. The names that start with `$` are the harness's.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..syntax import Patch, Syntax, blanking, patched, replacing, text_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

SYNTAX = Syntax(
    "tree_sitter_javascript",
    loops=("for_statement", "for_in_statement", "while_statement", "do_statement"),
    functions=(
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_definition",
    ),
    block="statement_block",
    subscript="subscript_expression",
    number="number",
    operations=("binary_expression", "assignment_expression", "augmented_assignment_expression"),
    repeat="for (let pass = 0; pass < {}; pass++) {{",
)
# What a demo does, and setting up a solution does not.
_TALK = {"console", "stdin", "readFileSync", "input", "argv", "exit", "assert", "expect", "prompt"}
_TALK |= {"test", "it", "describe", "document", "window", "alert", "solution"}


def function_body(text: str, is_module: bool, is_program: bool) -> str:
    root = SYNTAX.parse(text)
    patches, imports = (
        [],
        [_import(node) for node in root.children if node.type == "import_statement"],
    )
    for node, calls_solution in () if is_program else _demos(root):
        line, first = node.start_point.row + 1, node.children[0]
        if calls_solution:
            patches.append(replacing(node, ";" + "\n" * text_of(node).count("\n")))
        else:
            # As a `var`, what it declares is still in reach after the block.
            start = "var" if node.type == "lexical_declaration" else ""
            end = first.end_byte if start else node.start_byte
            patches.append((node.start_byte, end, f";if ($demo({line})) try {{{start}"))
            end = max(n.end_byte for n in walk(node) if not n.children and n.type != "comment")
            patches.append((end, end, "} catch (error) { $failed(error) }"))
    gone = [range(start, end) for start, end, _ in patches]
    patches += [patch for patch in _unmoduled(root) if not any(patch[0] in span for span in gone)]
    is_strict = is_module or re.search(r"""^["']use strict["']""", text, re.MULTILINE)
    waits = imports or any(node.type == "await" for node in walk(root))
    start = ("async " if waits else "") + "function () {" + ('"use strict";' if is_strict else "")
    return f"return {start}$found(() => solution);{''.join(imports)}{patched(text, patches)}\n}}"


def without_demos(text: str, is_program: bool = False) -> tuple[str, str]:
    """The statements that import, and what else sets up the solution, each byte in place."""
    root = SYNTAX.parse(text)
    imports = [node for node in root.children if "import" in {part.type for part in walk(node)}]
    tops = [node for node in root.children if node.type == "export_statement"]
    gone = [*imports, *(node for node, _ in _demos(root) if not is_program)]
    gone += [node for node in root.children if node.type == "hash_bang_line"]
    for node in tops:
        is_declared = node.child_by_field_name("declaration")
        gone += [part for part in node.children if not part.is_named] if is_declared else [node]
    return "\n".join(map(text_of, imports)), patched(text, set(map(blanking, gone)))


def _demos(root: Node) -> Iterator[tuple[Node, bool]]:
    """Each statement of demo code, and whether it leads to a call of `solution`."""
    callers, talk, unset = {"solution"}, set(_TALK), set[str]()
    defined = [(_declared(node), _called(walk(node))) for node in root.children if not _run(node)]
    while more := {n for names, calls in defined if calls & callers for n in names} - callers:
        callers |= more
    for node in root.named_children:
        names, ran = _declared(node), _run(node)
        words = {text_of(part) for part in ran if part.type.endswith("identifier")}
        called = _called(ran)
        if "solution" in names or node.type.startswith(("import", "export", "ERROR", "class")):
            continue
        is_handed_on = node.type == "expression_statement" and words & callers - {"solution"}
        if called & callers or words & unset or is_handed_on:
            unset |= names
            yield node, True
        elif words & talk and not (called == {"require"} and "readFileSync" not in words):
            talk |= names
            yield node, False


def _run(node: Node) -> list[Node]:
    """The nodes that run with a statement: not those of a function that it only defines."""
    if "function" in node.type or node.type in SYNTAX.functions:
        is_used = node.parent and node.parent.type in ("arguments", "parenthesized_expression")
        if not is_used:
            return []
    inside = [part for child in node.named_children for part in _run(child)]
    is_only_a_name = node.type == "variable_declarator" and len(inside) == 1
    return [] if is_only_a_name or (node.named_children and not inside) else [node, *inside]


def _called(nodes: Iterable[Node]) -> set[str]:
    calls = (node for node in nodes if node.type == "call_expression")
    return {text_of(call.child_by_field_name("function")) for call in calls}


def _declared(node: Node) -> set[str]:
    parts = [node, *node.named_children]
    names = [part.child_by_field_name(field) for part in parts for field in ("name", "left")]
    return {word for name in names if name for word in _words(name)}


def _words(node: Node) -> set[str]:
    return set(re.findall(r"[\w$]+", text_of(node)))


def _import(node: Node) -> str:
    """Imports come first wherever they stand, so they all go on the first line."""
    module, targets = f"await $import({text_of(node.child_by_field_name('source'))})", []
    for part in walk(node):
        name, alias = (text_of(part.child_by_field_name(field)) for field in ("name", "alias"))
        if part.type == "import_specifier":
            targets.append(f"{{{name}: {alias or name}}}")
        elif part.type == "identifier" and part.parent and part.parent.type != "import_specifier":
            is_default = part.parent.type == "import_clause"
            targets.append(f"{{default: {text_of(part)}}}" if is_default else text_of(part))
    return "".join(f"const {target} = {module};" for target in targets) or f"{module};"


def _unmoduled(root: Node) -> Iterator[Patch]:
    """Takes out what only a module, or only the start of a file, may hold."""
    for top in root.children:
        inner = top.child_by_field_name("declaration") or top.child_by_field_name("value")
        if top.type == "export_statement" and inner:
            lead = "module.exports =" if top.child_by_field_name("value") else ""
            yield top.start_byte, inner.start_byte, f";{lead}"
        elif top.type in ("import_statement", "export_statement", "hash_bang_line"):
            alias = re.search(r"([\w$]+)\s+as\s+solution\b", text_of(top))
            kept = f"exports.solution = {alias[1]}" if alias and "export" in top.type else ""
            yield replacing(top, f";{kept};" + "\n" * text_of(top).count("\n"))
            continue
        for node in walk(top):
            if node.type == "import" and not node.children:
                yield replacing(node, "$import")
