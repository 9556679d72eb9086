"""Finds the cases in statements: lists, assignments, calls, asserts, records and table rows."""

import re
from typing import NamedTuple

from ..._support.words import excerpt
from .. import names
from ..draft import Draft
from ..found import error_at
from ..names import Field, field_named, numbering
from .literal import board_in
from .tokens import STRING, WORD, Token, is_integer
from .tree import Equal, Group, Named, Node


class _Variable(NamedTuple):
    name: str
    value: int | Draft
    line: int


class Script:
    """A run of statements. A later one may use a name, so named boards wait until the end."""

    def __init__(self) -> None:
        # How many it has read.
        self.boards = 0
        self._numbers: dict[str, int] = {}
        self._named: dict[str, Draft] = {}
        self._waiting: list[Draft] = []
        # For each numbering, as in `board2` and `answer2`, the variables that will make one case.
        self._assigned: dict[str, dict[Field, _Variable]] = {}

    def read(self, items: list[Node], in_table: bool = False) -> list[Draft]:
        """Takes a statement, and gives the cases that nothing later can change."""
        line = items[0].line
        if not in_table:
            items = _unpacked(items)
            assignments = [item for item in items if isinstance(item, Named)]
            if len(assignments) == len(items):
                for item in assignments:
                    self._assign(item)
                return []
        found = self._within(Group("", items, line))
        if not found and in_table:
            raise error_at(line, "this record has no board")
        if not found:
            raise error_at(line, "no board found in this statement; a title or a note needs a '#'")
        if len(found) == 1:
            self._assigned.setdefault("", {}).setdefault(Field.BOARD, _Variable("", found[0], line))
        self._close("")
        return [] if self._named else self.finish()

    def waiting_size(self) -> tuple[int | None, int | None]:
        """The m and n that are stated, and still wait for their board."""
        assigned = self._assigned.get("", {})
        if Field.BOARD in assigned:
            return None, None
        sides = {field: one.value for field, one in assigned.items() if isinstance(one.value, int)}
        return sides.get(Field.M), sides.get(Field.N)

    @property
    def is_idle(self) -> bool:
        return not (self._assigned or self._named or self._waiting)

    def announce(self, m: int, n: int, line: int) -> None:
        """A line `m n` stands above the next statement."""
        self._assigned[""] = {Field.M: _Variable("", m, line), Field.N: _Variable("", n, line)}

    def finish(self) -> list[Draft]:
        for suffix in list(self._assigned):
            self._close(suffix)
        done = self._waiting
        self._waiting = []
        self._named = {}
        return done

    def _assign(self, item: Named) -> None:
        value: int | Draft | None = self._number(item.value)
        field = field_named(item.name)
        if isinstance(value, int):
            self._numbers[item.name] = value
        elif (found := self._drafts(item.value)) and (field or all(map(_has_text, found))):
            value = self._named[item.name] = found[-1]
            field = Field.BOARD if len(found) == 1 else None
        else:
            raise error_at(item.line, f"{excerpt(item.name)} is neither a number nor a board")
        if field is None:
            return
        suffix = numbering(item.name)
        if field in self._assigned.get(suffix, ()):
            self._close(suffix)
        self._assigned.setdefault(suffix, {})[field] = _Variable(item.name, value, item.line)

    def _close(self, suffix: str) -> None:
        """States the variables of one numbering of their board."""
        assigned = self._assigned.pop(suffix, {})
        board = assigned.pop(Field.BOARD, None)
        for field, (_, value, line) in assigned.items():
            if not (board and isinstance(board.value, Draft) and isinstance(value, int)):
                raise error_at(line, f"{field} is stated, but no one board goes with it")
            board.value.state(field, value, line)

    def _number(self, node: Node) -> int | None:
        if not isinstance(node, Token) or node.kind != WORD:
            return None
        if is_integer(node.text):
            return int(node.text)
        # A variable that is used belongs there, and not to the board that was assigned beside it.
        assigned = self._assigned.get(numbering(node.text), {})
        field = field_named(node.text)
        if field in assigned and assigned[field].name == node.text and node.text in self._numbers:
            del assigned[field]
        return self._numbers.get(node.text)

    def _drafts(self, node: Node) -> list[Draft]:
        """The boards that a node holds or names."""
        if isinstance(node, Named):
            if isinstance(node.value, Group) and not node.value.items:
                return []
            wanted = names.HOLDS_BOARDS.fullmatch(node.name) or _has_keys(node.value)
            return self._drafts(node.value) if wanted else []
        if isinstance(node, Equal):
            return self._within(Group("equals", [node.left, node.right], node.line), compares=True)
        if isinstance(node, Token):
            named = self._named.get(node.text) if node.kind == WORD else None
            return [named] if named else []
        if (draft := board_in(node, self._named)) is None:
            return self._within(node)
        self._waiting.append(draft)
        self.boards += 1
        return [draft]

    def _within(self, group: Group, compares: bool = False) -> list[Draft]:
        """The boards among a group's items. The numbers beside one are its size and answer."""
        fields = self._fields(group)
        named_board = fields.pop(Field.BOARD, None)
        found = [] if named_board is None else self._drafts(named_board)
        if named_board is not None and not found:
            raise error_at(named_board.line, "the board must be a list of rows")
        before: list[int] = []
        after: list[int] = []
        for item in group.items:
            if (number := self._number(item)) is not None:
                is_after = found and named_board is None
                (after if is_after else before).append(number)
            elif isinstance(item, Named) and (named_board is not None or field_named(item.name)):
                continue
            elif drafts := self._drafts(item):
                found += drafts
            elif isinstance(item, Token) and (compares or not _is_harmless(item)):
                raise error_at(item.line, f"{excerpt(item.text)} is neither a number nor a board")

        values = [(field, value) for field, value in fields.items() if not _is_null(value)]
        stated = [(field, self._stated(field, value)) for field, value in values]
        _state(found, stated + _meanings(before, after, group), group)
        return found

    def _fields(self, group: Group) -> dict[Field, Node]:
        fields = {}
        for item in group.items:
            if isinstance(item, Named) and (field := field_named(item.name)):
                if field in fields:
                    raise error_at(item.line, f"{field} is given twice")
                fields[field] = item.value
        return fields

    def _stated(self, field: Field, value: Node) -> int:
        # A spreadsheet writes 12.0 in a column that has a gap.
        if isinstance(value, Token) and is_integer(whole := re.sub(r"\.0+$", "", value.text)):
            return int(whole)
        if (number := self._number(value)) is None:
            found = f", not {excerpt(value.text)}" if isinstance(value, Token) else ""
            raise error_at(value.line, f"{field} must be a whole number{found}")
        return number


def _meanings(before: list[int], after: list[int], group: Group) -> list[tuple[Field, int]]:
    """What the numbers before a board and after it are."""
    stated: list[tuple[Field, int]] = []
    if len(before) == 2:
        stated += zip([Field.M, Field.N], before, strict=True)
        before = []
    others = before + after
    if len(others) == 1 and _states_an_answer(group.callee, comes_first=bool(before)):
        stated.append((Field.ANSWER, others[0]))
    elif others:
        cause = f"cannot tell what the number {others[0]} is; write m, n, board, answer"
        raise error_at(group.line, cause)
    return stated


def _state(found: list[Draft], stated: list[tuple[Field, int]], group: Group) -> None:
    if stated and len(found) != 1:
        raise error_at(group.line, f"{stated[0][0]} is stated, but no one board goes with it")
    known = names.KEEPS_A_BOARD, names.MAKES_A_LIST, names.COMPARES
    if found and not stated and not any(name.fullmatch(group.callee) for name in known):
        cause = f"only running {excerpt(group.callee)} would tell what it does to the board"
        raise error_at(group.line, cause)
    for field, number in stated:
        found[0].state(field, number, group.line)


def _is_null(node: Node) -> bool:
    return isinstance(node, Token) and node.text in ("null", "None")


def _is_harmless(token: Token) -> bool:
    """An assert's message, or a name such as `m` that was never given a value."""
    return token.kind == STRING or token.text.isidentifier()


def _states_an_answer(callee: str, comes_first: bool) -> bool:
    """`assertEquals` and `EXPECT_EQ` take it on either side; a record or `print` takes it last."""
    is_last = not comes_first and names.LISTS_ITS_ARGUMENTS.fullmatch(callee)
    return bool(is_last or names.COMPARES.fullmatch(callee))


def _has_keys(node: Node) -> bool:
    """Whether it is or holds a record."""
    return isinstance(node, Named) or (isinstance(node, Group) and any(map(_has_keys, node.items)))


def _has_text(draft: Draft) -> bool:
    """Under another name than `board`, `[]` or `[(0, 1), (1, 0)]` is something else."""
    return bool(draft.rows) and not any(isinstance(cell, int) for cell in draft.rows[0])


def _unpacked(items: list[Node]) -> list[Node]:
    """`m, n = 4, 5` as `m = 4, n = 5`."""
    half = len(items) // 2
    middle = items[half]
    names = [
        item.text for item in items[:half] if isinstance(item, Token) and item.text.isidentifier()
    ]
    if not isinstance(middle, Named) or len(items) != 2 * len(names) + 1:
        return items
    pairs = zip([*names, middle.name], [middle.value, *items[half + 1 :]], strict=True)
    return [Named(name, value, middle.line) for name, value in pairs]
