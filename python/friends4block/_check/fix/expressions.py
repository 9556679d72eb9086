"""Edits within an expression, for every language. Each maker is shown every node."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..languages.syntax import inserting, replacing, text_of
from ..model import Change
from . import accidents
from .code import Code
from .edit import Suggestions

if TYPE_CHECKING:
    from tree_sitter import Node

_EASILY_CONFUSED = {
    "<": ["<="],
    "<=": ["<"],
    ">": [">="],
    ">=": [">"],
    "+": ["-"],
    "-": ["+"],
    "+=": ["=", "|="],
    "&&": ["||"],
    "||": ["&&"],
    "and": ["or"],
    "or": ["and"],
    "^=": ["|="],
    "^": ["|"],
}
_STEPS = ("+", "-")
_SMALL_INTEGER = re.compile("-?[0-9]{1,9}")
_CODE_OF_A = re.compile("['\"]A['\"]|65")
_CELL = r"\b\w+(?:\[[^][]*\])*"
_TWO_CELLS_COMPARED = re.compile(rf"({_CELL}) *(===?) *({_CELL})")
_CONVERTING_METHOD = re.compile(r"\.(?:upper|lower|to(?:Upper|Lower)Case)\(\)")
_CONVERTING_FUNCTION = re.compile(
    r"(?:Math\.|Character\.)?(?:abs|to_?(?:[uU]pper|[lL]ower)(?:Case)?)(?=\([^)])"
)


def operators(code: Code, node: Node) -> Suggestions:
    """Another operator, or one operand fewer."""
    if node.type not in code.syntax.operations:
        return
    parts = node.children
    kind = Change.COMPARISON if code.is_bound(node) else Change.VALUE
    for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        for other in _other_signs(code, left, sign, right):
            yield kind if sign.type[0] in "<>" else Change.VALUE, [replacing(sign, other)]
        without_the_right = left.end_byte, right.end_byte, ""
        if sign.type in _STEPS and right.type == code.syntax.number:
            yield kind if right.text == b"1" else Change.VALUE, [without_the_right]
        if sign.type == "-" and _CODE_OF_A.search(text_of(right)):
            yield Change.IDIOM, [inserting(node.end_byte, " + 1")]  # as 0 may mean an empty cell
        if sign.type in ("&&", "||", "and", "or"):
            yield Change.CONDITION, [without_the_right]
            yield Change.CONDITION, [(left.start_byte, right.start_byte, "")]


def _other_signs(code: Code, left: Node, sign: Node, right: Node) -> list[str]:
    if right.type == code.syntax.number and sign.type in ("==", "==="):
        return [">=", "<="]
    if right.type == code.syntax.number and sign.type in ("!=", "!=="):
        return [">", "=="]
    if sign.type == "=" and left.type == "identifier" and code.loops_around(left):
        return ["+=", "|="]
    return _EASILY_CONFUSED.get(sign.type, [])


def numbers(code: Code, node: Node) -> Suggestions:
    """One more or one less. A larger number may stand for a side, or be a guess at a limit."""
    if node.type != code.syntax.number or not _SMALL_INTEGER.fullmatch(text_of(node)):
        return
    value = int(text_of(node))
    kind = Change.BOUND if code.is_bound(node) else Change.VALUE
    is_a_step = value == 1 and node.prev_sibling and node.prev_sibling.type in _STEPS
    for other in [2] if is_a_step else [value + 1, value - 1]:
        # `-0` would be an odd thing to suggest.
        is_negated = other == 0 and text_of(node.parent) == "-1"
        yield kind, [replacing(node.parent if is_negated and node.parent else node, str(other))]
    if value <= 2:
        return
    guesses = [*code.sides(node), str(value + 1), str(value + 2)]
    if not accidents.is_tested(code, node):
        guesses.append(str(100 * value))
    equal = [other for other in code.nodes if (other.type, other.text) == (node.type, node.text)]
    for guess in guesses:
        yield Change.BOUND, [replacing(node, guess)]
        yield Change.BOUND, [replacing(each, guess) for each in equal]


def names(code: Code, node: Node) -> Suggestions:
    """Another variable, or the same with a step."""
    name = text_of(node)
    if node.type != "identifier" or name not in code.scalars or not code.is_read(node):
        return
    yield from _other_names(code, node)
    if node.prev_sibling and node.prev_sibling.type.endswith("="):
        yield Change.VALUE, [replacing(node, "0")]
    has_a_step = node.next_sibling and node.next_sibling.type in _STEPS
    own_counters = [code.counter(loop) for loop in code.loops_around(node)[:1]]
    is_its_loops_test = name in own_counters and code.is_bound(node) and code.in_header(node)
    if not (has_a_step or is_its_loops_test or accidents.is_passed_on(code, node)):
        kind = Change.BOUND if code.is_bound(node) else Change.NAME
        yield kind, [replacing(node, f"{name} - 1")]
        yield kind, [replacing(node, f"{name} + 1")]


def _other_names(code: Code, node: Node) -> Suggestions:
    name = text_of(node)
    sides = code.sides(node)
    counters = [code.counter(loop) for loop in code.loops_around(node)]
    for other in sorted(code.scalars & code.in_reach(node) - {name}):
        if name in sides and other in sides:
            yield Change.SIDE, [replacing(node, other)]
            yield Change.SIDE, code.swapping(name, other, code.names_on_line(node))
        elif not accidents.is_a_spent_counter(code, other, node):
            is_alike = other in counters and (name in counters or code.is_bound(node))
            yield Change.COUNTER if is_alike else Change.NAME, [replacing(node, other)]


def stored_marks(code: Code, node: Node) -> Suggestions:
    """A solution with two marks, such as "hit" and "gone", may use the wrong one."""
    text = text_of(node)
    if node.is_named and text.startswith(("'", '"')) and text in code.stored():
        for other in code.stored():
            if other != text and other[0] == text[0]:
                yield Change.BLANK, [replacing(node, other)]


def conversions(code: Code, node: Node) -> Suggestions:
    """A cell may lack the conversion that others get, such as `abs`."""
    if node.type != code.syntax.subscript or not _is_outermost(node) or not code.is_read(node):
        return
    if method := _CONVERTING_METHOD.search(code.text):
        yield Change.WRAP, [inserting(node.end_byte, method[0])]
    if function := _CONVERTING_FUNCTION.search(code.text):
        yield Change.WRAP, [replacing(node, f"{function[0]}({text_of(node)})")]


def missing_comparisons(code: Code, node: Node) -> Suggestions:
    """A test of a square may lack one pair of cells."""
    pairs = _pairs_in_a_test_of_a_square(code, node)
    if not pairs:
        return
    first, equals, _ = pairs[0]
    cells = [cell for left, _, right in pairs for cell in (left, right)]
    # Each row that is named, with each column that is named.
    places = [cell.rpartition("[") for cell in cells if "][" in cell]
    cells += [f"{row}[{column}" for row, _, _ in places for _, _, column in places]
    both = _and(code)
    for cell in dict.fromkeys(cells[1:]):
        yield Change.WRAP, [inserting(node.end_byte, f" {both} {first} {equals} {cell}")]


def missing_guards(code: Code, node: Node) -> Suggestions:
    """A test of a square may take four empty cells for one."""
    for first, equals, _ in _pairs_in_a_test_of_a_square(code, node)[:1]:
        differs = "!" + equals[1:]
        for mark in dict.fromkeys(code.marks() + code.fillers()):
            guard = f"{first} {differs} {mark} {_and(code)} "
            yield Change.GUARD, [inserting(node.start_byte, guard)]


def _pairs_in_a_test_of_a_square(code: Code, node: Node) -> list[tuple[str, str, str]]:
    """Each is a cell, the sign, and another cell. Any other node has none."""
    if node.type not in code.syntax.operations or not _is_outermost(node):
        return []
    pairs = _TWO_CELLS_COMPARED.findall(text_of(node))
    return pairs if len(pairs) > 1 else []


def _and(code: Code) -> str:
    return "&&" if code.syntax.has_braces else "and"


def _is_outermost(node: Node) -> bool:
    return node.parent is not None and node.parent.type != node.type
