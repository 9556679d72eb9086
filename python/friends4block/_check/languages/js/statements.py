"""Tells a file's demo code from the rest, and keeps it from stopping the file.

Demo code that calls `solution` is left out, as it could hang or leave state behind. Other demo
code runs, but may fail. The names that start with `$` are the harness's.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..syntax import (
    Patch,
    Syntax,
    above,
    blanking,
    inserting,
    line_of,
    patched,
    replacing,
    text_of,
    walk,
)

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
_HAND_OVER = '\n;$found(typeof solution === "function" ? solution : undefined);'


class Demo(NamedTuple):
    statement: Node
    calls_solution: bool


def is_a_module(text: str) -> bool:
    """Whether it has syntax that a script may not have."""
    for node in walk(SYNTAX.parse(text)):
        if node.type in ("import_statement", "export_statement"):
            return True
        if node.type == "meta_property" and text_of(node).startswith("import"):
            return True
        if node.type == "await" and not any(map(_is_a_function, above(node))):
            return True
    return False


def for_the_harness(text: str) -> str:
    """Every line stays where it was."""
    patches: list[Patch] = []
    for statement, calls_solution in demos(text):
        if calls_solution:
            patches.append(replacing(statement, ";" + "\n" * text_of(statement).count("\n")))
        else:
            patches += _allowed_to_fail(statement)
    return patched(text, patches) + _HAND_OVER


def _allowed_to_fail(statement: Node) -> list[Patch]:
    opening = f";if ($demo({line_of(statement)})) try {{"
    if statement.type == "lexical_declaration":
        # As a `var`, what it declares is still in reach after the block.
        start = replacing(statement.children[0], opening + "var")
    else:
        start = inserting(statement.start_byte, opening)
    tokens = [node for node in walk(statement) if not node.children and node.type != "comment"]
    return [start, inserting(tokens[-1].end_byte, "} catch (error) { $failed(error) }")]


def demos(text: str) -> Iterator[Demo]:
    root = SYNTAX.parse(text)
    callers = _reaching_solution(root)
    talk = set(_TALK)
    left_unset: set[str] = set()
    for statement in root.named_children:
        declared = _declared(statement)
        is_set_up = statement.type.startswith(("import", "export", "ERROR", "class"))
        if is_set_up or "solution" in declared:
            continue
        running = _nodes_that_run(statement)
        words = {text_of(node) for node in running if node.type.endswith("identifier")}
        called = _called(running)
        is_handed_on = statement.type == "expression_statement" and words & callers - {"solution"}
        only_requires = called == {"require"} and "readFileSync" not in words
        if called & callers or words & left_unset or is_handed_on:
            left_unset |= declared
            yield Demo(statement, calls_solution=True)
        elif words & talk and not only_requires:
            talk |= declared
            yield Demo(statement, calls_solution=False)


def without_demos(text: str) -> str:
    """Every other byte stays in its place."""
    return patched(text, [blanking(demo.statement) for demo in demos(text)])


def _reaching_solution(root: Node) -> set[str]:
    """`solution`, and the functions that lead to a call of it."""
    definitions = [statement for statement in root.children if not _nodes_that_run(statement)]
    callers = {"solution"}
    while True:
        calling = [one for one in definitions if _called(walk(one)) & callers]
        more = {name for definition in calling for name in _declared(definition)} - callers
        if not more:
            return callers
        callers |= more


def _is_a_function(node: Node) -> bool:
    return "function" in node.type or node.type in SYNTAX.functions


def _nodes_that_run(node: Node) -> list[Node]:
    """Those that run with a statement: not those of a function that it only defines."""
    is_used = node.parent and node.parent.type in ("arguments", "parenthesized_expression")
    if _is_a_function(node) and not is_used:
        return []
    inside = [part for child in node.named_children for part in _nodes_that_run(child)]
    is_only_a_name = node.type == "variable_declarator" and len(inside) == 1
    if is_only_a_name or (node.named_children and not inside):
        return []
    return [node, *inside]


def _called(nodes: Iterable[Node]) -> set[str]:
    calls = (node for node in nodes if node.type == "call_expression")
    return {text_of(call.child_by_field_name("function")) for call in calls}


def _declared(statement: Node) -> set[str]:
    names: set[str] = set()
    for part in statement, *statement.named_children:
        for field in "name", "left":
            names.update(re.findall(r"[\w$]+", text_of(part.child_by_field_name(field))))
    return names
