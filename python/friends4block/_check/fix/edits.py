"""The one table of edits, for every language, and the order in which to try them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from ..languages.syntax import Patch, field, replacing, text_of, walk
from ..model import Change, Finding
from ..sentences import Hint
from .code import Code, words
from .idioms import idioms, marks

if TYPE_CHECKING:
    from tree_sitter import Node


class Edit(NamedTuple):
    kind: Change = Change.MARK
    patches: tuple[Patch, ...] = ()

    def beside(self, other: Edit) -> Edit | None:
        """Both, unless they touch."""
        both = sorted(self.patches + other.patches)
        is_apart = all(one[1] < after[0] for one, after in combinations(both, 2))
        return Edit(max(self.kind, other.kind), tuple(both)) if is_apart else None


_Edits = Iterator[tuple[Change, list[Patch]]]
_NEIGHBOURS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "+": "-", "-": "+", "+=": "= |="}
_NEIGHBOURS |= {"&&": "||", "||": "&&", "and": "or", "or": "and", "^=": "|=", "^": "|"}
_CELL = r"\b\w+(?:\[[^][]*\])*"
_CLEAR = {"True": "False", "true": "false", "1": "0"}
_JUMPS = {"break", "continue", "return"}
_WRAPPERS = r"(?:Math\.|Character\.)?(?:abs|to_?(?:[uU]pper|[lL]ower)(?:Case)?)(?=\([^)])"
_HINTED = {Hint.SIDES: Change.SIDE, Hint.STOPS_EARLY: Change.BOUND}


def ranked(code: Code, finding: Finding) -> list[Edit]:
    """By kind, then by size. One that is near what a trace or a hint saw comes sooner."""
    data = code.text.encode()
    found = [(Change.MARK, patches) for patches in marks(data)]
    for is_order, patches in idioms(data):
        # Searching for squares in another order can only hide a fault.
        if not (is_order and code.is_in_a_scan(patches[0][0])):
            found.append((Change.ORDER if is_order else Change.IDIOM, patches))
    for node in code.nodes:
        for make in _operators, _numbers, _names, _statements, _loops, _blanks, _cells:
            found += make(code, node)
    seen = [*finding.outcome.lines, *(finding.observation.lines if finding.observation else ())]
    hinted = finding.hint and _HINTED.get(finding.hint.sentence)

    def rank(edit: Edit) -> tuple[int, ...]:
        lines = {data.count(b"\n", 0, start) + 1 for start, _, _ in edit.patches}
        nearness = 5 * bool(lines & {line.number for line in seen}) + 5 * (edit.kind is hinted)
        added = sum(len(new) for _, _, new in edit.patches)
        return edit.kind - nearness, added, sum(end - start for start, end, _ in edit.patches)

    by_patches = {tuple(p): Edit(kind, tuple(p)) for kind, p in sorted(found, reverse=True) if p}
    return sorted(by_patches.values(), key=rank)


def _operators(code: Code, node: Node) -> _Edits:
    if node.type not in code.syntax.operations or len(node.children) < 3:
        return
    kind = Change.COMPARISON if code.is_bound(node) else Change.VALUE
    for left, sign, right in zip(*(node.children[k::2] for k in range(3)), strict=False):
        others = _NEIGHBOURS.get(sign.type, "")
        if sign.type in ("==", "===", "!=", "!==") and right.type == code.syntax.number:
            others = ">= <=" if sign.type[0] == "=" else "> =="
        elif sign.type == "=" and left.type == "identifier" and code.loops_around(node):
            others = "+= |="
        for other in others.split():
            yield kind if sign.type[0] in "<>" else Change.VALUE, [replacing(sign, other)]
        if sign.type in ("+", "-") and right.type == code.syntax.number:
            dropped = left.end_byte, right.end_byte, ""
            yield kind if right.text == b"1" else Change.VALUE, [dropped]
        if sign.type == "-" and re.search("['\"]A['\"]|65", text_of(right)):
            yield Change.IDIOM, [(node.end_byte, node.end_byte, " + 1")]
        if sign.type in ("&&", "||", "and", "or"):
            yield Change.CONDITION, [(left.end_byte, right.end_byte, "")]
            yield Change.CONDITION, [(left.start_byte, right.start_byte, "")]


def _numbers(code: Code, node: Node) -> _Edits:
    if node.type != code.syntax.number or not re.fullmatch("-?[0-9]{1,9}", text_of(node)):
        return
    value = int(text_of(node))
    kind = Change.BOUND if code.is_bound(node) else Change.VALUE
    is_step = value == 1 and node.prev_sibling and node.prev_sibling.type in ("+", "-")
    for other in [2] if is_step else [value + 1, value - 1]:
        # `-0` would be an odd thing to suggest.
        is_negated = other == 0 and node.parent and text_of(node.parent) == "-1"
        yield kind, [replacing(node.parent if is_negated and node.parent else node, str(other))]
    if value > 2:  # it may stand for a side, or be a guess at how many there can be
        same = [n for n in code.nodes if n.type == node.type and n.text == node.text]
        for guess in [*code.sides(node), str(value + 1), str(value + 2), str(100 * value)]:
            yield Change.BOUND, [replacing(node, guess)]
            yield Change.BOUND, [replacing(each, guess) for each in same]


def _names(code: Code, node: Node) -> _Edits:
    if node.type != "identifier" or text_of(node) not in code.scalars or not code.is_read(node):
        return
    name = text_of(node)
    sides = code.sides(node)
    counters = [code.counter(loop) for loop in code.loops_around(node)]
    for other in sorted(code.scalars & code.in_reach(node) - {name}):
        if name in sides and other in sides:
            yield Change.SIDE, [replacing(node, other)]
            swaps = {name: other, other: name}
            line = [n for n in code.names_on_line(node) if text_of(n) in swaps]
            yield Change.SIDE, [replacing(each, swaps[text_of(each)]) for each in line]
        else:
            is_alike = other in counters and (name in counters or code.is_bound(node))
            yield Change.COUNTER if is_alike else Change.NAME, [replacing(node, other)]
    if node.prev_sibling and node.prev_sibling.type.endswith("="):
        yield Change.VALUE, [replacing(node, "0")]
    has_step = node.next_sibling and node.next_sibling.type in ("+", "-")
    if not has_step and not (code.is_bound(node) and name in counters[:1] and code.in_header(node)):
        kind = Change.BOUND if code.is_bound(node) else Change.NAME
        yield from ((kind, [replacing(node, name + step)]) for step in (" - 1", " + 1"))


def _statements(code: Code, node: Node) -> _Edits:
    if not code.is_statement(node):
        return
    write = code.write
    text = text_of(node)
    owner = code.owner(node)
    own = words(node)
    for old, new in ("break", "continue"), ("continue", "break"), ("if", "while"), ("while", "if"):
        if node.type == f"{old}_statement" and not (code.body(node) and own & {"else", *_JUMPS}):
            yield Change.JUMP if old in _JUMPS else Change.VALUE, [replacing(node.children[0], new)]
    is_jump = own & _JUMPS and text.count("\n") < 3
    if "declaration" not in node.type and not (owner and code.body(owner) == [node]):
        yield Change.DELETE, [write.removal(node)]
    if owner and not node.next_named_sibling:
        if owner.type == "if_statement" and code.loops_around(node) and not is_jump:
            yield Change.JUMP, write.after(node, "break")
        if owner.type in (*code.syntax.loops, "if_statement"):
            yield Change.MOVE, [write.removal(node), *write.after(owner, write.copy(node))]
    yield from _earlier(code, node)
    yield from _cleared_flags(code, node)


def _earlier(code: Code, node: Node) -> _Edits:
    write = code.write
    before = node.prev_named_sibling
    if before and code.is_statement(before):
        if body := code.body(before):
            yield Change.MOVE, [write.removal(node), *write.after(body[-1], write.copy(node))]
        yield Change.NAME, [write.removal(node), *write.before(before, write.copy(node))]


def _cleared_flags(code: Code, node: Node) -> _Edits:
    """A flag that is tested may have to be cleared."""
    write = code.write
    if node.type == "if_statement" and (body := code.body(node)):
        tested = [n for n in walk(field(node, "condition")) if n.type == code.syntax.subscript]
        for flag in map(text_of, tested[:1]):
            for value in filter(None, map(_CLEAR.get, code.stored(flag.partition("[")[0]))):
                yield Change.RESET, write.after(body[-1], f"{flag} = {value}")


def _loops(code: Code, loop: Node) -> _Edits:
    if loop.type not in code.syntax.loops or not (body := code.body(loop)):
        return
    write = code.write
    sides = code.sides(loop)
    inside = words(loop)
    counter = code.counter(loop)
    yield Change.REPEAT, [write.repeated(loop, sides[0] if sides else "30")]
    if counter and not any(counter in words(statement) for statement in body):
        # It only counts turns, and may have guessed how many are enough.
        area = " * ".join(sides[:2]) if sides[1:] else "900"
        for bound in code.header(loop):
            if text_of(bound) in sides or bound.type == code.syntax.number:
                yield Change.BOUND, [replacing(bound, area)]
    for name, value, statement in code.first_values(loop):
        if name in inside and name not in words(value) and not text_of(value).startswith("{"):
            yield Change.RESET, write.before(body[0], f"{name} = {text_of(value)}")
        if name in inside and code.is_statement(statement):
            moved = write.before(body[0], write.copy(statement))
            yield Change.RESET, [write.removal(statement), *moved]
    for name in {*re.findall(r"(\w+)\.(?:add|append|push_back|insert)\(", code.text)} & inside:
        yield Change.RESET, write.before(body[0], f"{name}.clear()")


def _blanks(code: Code, node: Node) -> _Edits:
    """After a block has moved, the cell that it left may have to be blanked, or the top one."""
    parts, cell = [part.type for part in node.children], code.syntax.subscript
    if parts[:2] != [cell, "="] or not node.parent:
        return
    target = text_of(node.children[0])
    source = text_of(node.children[-1])
    for mark in [value for value in code.stored() if value.lower() != "true"][:2]:
        if parts[-1] == cell:
            yield Change.BLANK, code.write.after(node.parent, f"{source} = {mark}")
        for loop in code.loops_around(node)[:1]:
            moving = rf"\[[^][]*\b({'|'.join(code.changing(loop))})\b[^][]*\]"
            for left in re.sub(moving, "[0]", target, count=1), target:
                yield Change.BLANK, code.write.after(loop, f"{left} = {mark}")


def _cells(code: Code, node: Node) -> _Edits:
    """A cell may lack the conversion that others get, and a test of a square may lack a pair."""
    if not node.parent or node.parent.type == node.type:
        return
    if node.type == code.syntax.subscript and code.is_read(node):
        for method in re.findall(r"\.(?:upper|lower|to(?:Upper|Lower)Case)\(\)", code.text)[:1]:
            yield Change.WRAP, [replacing(node, text_of(node) + method)]
        for function in re.findall(_WRAPPERS, code.text)[:1]:
            yield Change.WRAP, [replacing(node, f"{function}({text_of(node)})")]
    is_operation = node.type in code.syntax.operations
    pairs = re.findall(rf"({_CELL}) *(===?) *({_CELL})", text_of(node)) if is_operation else []
    if len(pairs) > 1:
        cells = [cell for left, _, right in pairs for cell in (left, right)]
        places = [cell.rpartition("[") for cell in cells if "][" in cell]
        cells += [f"{row}[{column}" for row, _, _ in places for _, _, column in places]
        for cell in dict.fromkeys(cells[1:]):
            more = f" {'&&' if code.syntax.has_braces else 'and'} {cells[0]} {pairs[0][1]} {cell}"
            yield Change.WRAP, [(node.end_byte, node.end_byte, more)]
