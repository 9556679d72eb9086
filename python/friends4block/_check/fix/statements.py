"""Edits of whole statements and loops, for every language. Each maker is shown every node."""

from __future__ import annotations

import re
from itertools import combinations
from typing import TYPE_CHECKING

from ..languages.syntax import field, replacing, text_of, walk
from ..model import Change
from . import accidents
from .code import Code, words
from .edit import Suggestions

if TYPE_CHECKING:
    from tree_sitter import Node

_JUMPS = {"break", "continue", "return"}
_OTHER_KEYWORD = {"break": "continue", "continue": "break", "if": "while", "while": "if"}
_CLEARED = {"True": "False", "true": "false", "1": "0"}
_GROWING_COLLECTION = re.compile(r"(\w+)\.(?:add|append|push_back|insert)\(")
_INDEX_WITH = r"\[[^][]*\b(?:{names})\b[^][]*\]"
# Within the official limits.
_LONGEST_SIDE = "30"
_MOST_CELLS = "900"


def keywords(code: Code, node: Node) -> Suggestions:
    """`break` for `continue`, `while` for `if`, the reverse, or a missing `break`."""
    if not code.is_statement(node):
        return
    jumps = words(node) & _JUMPS
    keyword = node.type.removesuffix("_statement")
    has_another_way_out = code.body(node) and (jumps or "else" in words(node))
    if keyword in _OTHER_KEYWORD and not has_another_way_out:
        kind = Change.JUMP if keyword in _JUMPS else Change.VALUE
        yield kind, [replacing(node.children[0], _OTHER_KEYWORD[keyword])]
    owner = code.owner(node)
    ends_an_if = owner and owner.type == "if_statement" and not node.next_named_sibling
    is_a_jump = jumps and text_of(node).count("\n") < 3
    if ends_an_if and code.loops_around(node) and not is_a_jump:
        yield Change.JUMP, code.write.after(node, "break")


def removals(code: Code, node: Node) -> Suggestions:
    if not code.is_statement(node) or "declaration" in node.type:
        return
    owner = code.owner(node)
    if not (owner and code.body(owner) == [node]):
        yield Change.DELETE, [code.write.removal(node)]


def moves(code: Code, node: Node) -> Suggestions:
    """Out of the block that it ends, into the block before it, or above the statement before it."""
    if not code.is_statement(node):
        return
    removal = code.write.removal(node)
    copy = code.write.copy(node)
    owner = code.owner(node)
    ends_a_block = (
        owner and owner.type in (*code.syntax.loops, "if_statement") and not node.next_named_sibling
    )
    if owner and ends_a_block and not accidents.uses_the_counter(code, node, owner):
        yield Change.MOVE, [removal, *code.write.after(owner, copy)]
    before = node.prev_named_sibling
    if before and code.is_statement(before):
        if body := code.body(before):
            yield Change.MOVE, [removal, *code.write.after(body[-1], copy)]
        yield Change.NAME, [removal, *code.write.before(before, copy)]


def cleared_flags(code: Code, node: Node) -> Suggestions:
    """A flag that is tested may have to be cleared."""
    if node.type != "if_statement" or not code.body(node):
        return
    tested = (part for part in walk(field(node, "condition")) if part.type == code.syntax.subscript)
    flag = text_of(next(tested, None))
    grid, _, _ = flag.partition("[")
    for value in code.stored(grid) if flag else []:
        if value in _CLEARED:
            yield Change.RESET, code.write.after(code.body(node)[-1], f"{flag} = {_CLEARED[value]}")


def more_turns(code: Code, loop: Node) -> Suggestions:
    """A loop may have to run many times. One that only counts turns may have guessed too few."""
    if not _is_a_loop(code, loop):
        return
    sides = code.sides(loop)
    yield Change.REPEAT, [code.write.repeated(loop, sides[0] if sides else _LONGEST_SIDE)]
    counter = code.counter(loop)
    if not counter or any(counter in words(statement) for statement in code.body(loop)):
        return
    cells = " * ".join(sides[:2]) if len(sides) > 1 else _MOST_CELLS
    for bound in code.header(loop):
        if text_of(bound) in sides or bound.type == code.syntax.number:
            yield Change.BOUND, [replacing(bound, cells)]


def resets(code: Code, loop: Node) -> Suggestions:
    """What is set before a loop may have to be set in each of its turns."""
    if not _is_a_loop(code, loop):
        return
    first = code.body(loop)[0]
    used = words(loop)
    for name, value, statement in code.first_values(loop):
        if name not in used or accidents.is_remembered(first, name):
            continue
        if name not in words(value) and not text_of(value).startswith("{"):
            yield Change.RESET, code.write.before(first, f"{name} = {text_of(value)}")
        if code.is_statement(statement):
            moved = code.write.before(first, code.write.copy(statement))
            yield Change.RESET, [code.write.removal(statement), *moved]
    for name in sorted(set(_GROWING_COLLECTION.findall(code.text)) & used):
        yield Change.RESET, code.write.before(first, f"{name}.clear()")


def swapped_sides(code: Code, loop: Node) -> Suggestions:
    """Two loops, one in the other, may each have the other's bound."""
    if not _is_a_loop(code, loop):
        return
    for outer in code.loops_around(loop)[:1]:
        headers = code.header(outer) + code.header(loop)
        sides = [side for side in code.sides(loop) if side in map(text_of, headers)]
        for one, other in combinations(sides, 2):
            yield Change.SIDE, code.swapping(one, other, headers)


def blanks(code: Code, node: Node) -> Suggestions:
    """After a block has moved, the cell that it left may have to be blanked, or the top one."""
    kinds = [part.type for part in node.children]
    if kinds[:2] != [code.syntax.subscript, "="] or not node.parent:
        return
    target = text_of(node.children[0])
    source = text_of(node.children[-1])
    for mark in code.marks():
        if kinds[-1] == code.syntax.subscript:
            yield Change.BLANK, code.write.after(node.parent, f"{source} = {mark}")
        for loop in code.loops_around(node)[:1]:
            moving_index = _INDEX_WITH.format(names="|".join(code.changing(loop)))
            top = re.sub(moving_index, "[0]", target, count=1)
            yield Change.BLANK, code.write.after(loop, f"{top} = {mark}")
            yield Change.BLANK, code.write.after(loop, f"{target} = {mark}")


def _is_a_loop(code: Code, node: Node) -> bool:
    return node.type in code.syntax.loops and bool(code.body(node))
