"""An edit can pass every board and still mend nothing. These are the signs of that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..languages.syntax import Patch, above, field, text_of, walk
from ..model import Change
from .code import Code
from .edit import Edit

if TYPE_CHECKING:
    from tree_sitter import Node

# These cannot switch code off, so they are spared the time of another bundle.
_LEAVE_CODE_ALIVE = {
    Change.MARK,
    Change.IDIOM,
    Change.SIDE,
    Change.BLANK,
    Change.ORDER,
    Change.WRAP,
}
_MOST_TRAPS = 24


def traps(code: Code, edit: Edit, trap: str) -> list[list[Patch]]:
    """A trap for each place where running may stop short: the start of a block, or after one."""
    if edit.kind in _LEAVE_CODE_ALIVE:
        return []
    found = []
    for node in filter(code.is_statement, code.nodes):
        before = node.prev_named_sibling
        follows_a_plain_statement = before and code.is_statement(before) and not code.body(before)
        is_edited = any(start <= node.start_byte <= end for start, end, _ in edit.patches)
        is_in_a_block = node.parent is not None and node.parent.type == code.syntax.block
        # A loop that now runs long enough leaves the `return` after it unused, and rightly so.
        ends_its_function = _is_a_last_return(code, node)
        if is_in_a_block and not (follows_a_plain_statement or is_edited or ends_its_function):
            found.append(code.write.before(node, trap))
    return found[:_MOST_TRAPS]


def _is_a_last_return(code: Code, node: Node) -> bool:
    owner = code.owner(node)
    return node.type == "return_statement" and bool(owner and owner.type in code.syntax.functions)


def uses_the_counter(code: Code, statement: Node, loop: Node) -> bool:
    """After its loop, a counter holds only whatever the last turn left."""
    counter = code.counter(loop)
    return any(text_of(node) == counter for node in walk(statement))


def is_a_spent_counter(code: Code, name: str, place: Node) -> bool:
    """Whether the name is a counter of other loops, and of none around this place."""
    is_running = name in map(code.counter, code.loops_around(place))
    return name in code.counters and not is_running


def is_passed_on(code: Code, node: Node) -> bool:
    """Whether it is a whole argument of the user's own function, or all of an assigned value.

    A step added there changes what a size means, to cancel a mistake where it is used.
    """
    parent = node.parent
    if parent is None:
        return False
    if parent.type in ("argument_list", "arguments") and parent.parent:
        return text_of(field(parent.parent, "function", "name")) in code.functions
    is_assigned = node.prev_sibling is not None and node.prev_sibling.type == "="
    return is_assigned and not code.in_header(node) and text_of(node) in code.sides(node)


def is_remembered(statement: Node, name: str) -> bool:
    """As in `before = now`. Resetting the name first would only make that copy a constant."""
    _, equals, value = text_of(statement).partition("=")
    return bool(equals) and value.strip(" ;") == name


def is_tested(code: Code, number: Node) -> bool:
    """Whether an `if` compares with it. A far larger one would only switch that test off."""
    statement = next(filter(code.is_statement, above(number)), None)
    return statement is not None and statement.type == "if_statement"
