"""Tells whether a list is one board."""

import re
from collections.abc import Container

from ..._support.words import excerpt
from ..draft import Draft, Row
from ..found import error_at
from ..names import MAKES_A_LIST
from .tokens import WORD, Token, is_integer
from .tree import Group, Node

# Without quotes these are values of some other kind, and not rows.
_NO_ROW = re.compile(r"null|true|false|None|True|False|NaN|nan|-?[0-9]+\.[0-9]+|.*[*+].*")


def board_in(group: Group, names: Container[str]) -> Draft | None:
    """A list of rows, or a list of lists of cells. `names` are variables, which are not rows."""
    rows = _atoms(group)
    return _of_lists(group) if rows is None else _of_rows(rows, group.line, names)


def two_readings(items: list[Node]) -> str | None:
    """Why a statement of bare lists can be a board only if it is the whole text."""
    lists = [item.items for item in items if isinstance(item, Group) and not item.callee]
    atoms = [atom for atoms in lists for atom in atoms if isinstance(atom, Token)]
    if len(lists) < len(items) or len(atoms) < sum(map(len, lists)):
        return None
    if len(atoms) == 1 and atoms[0].kind == WORD:
        return "this could be a title or a board of one row; start a title with '#', or quote a row"
    if len(atoms) > len(lists) and all(len(atom.text) == 1 for atom in atoms):
        return (
            "this list could be a row of cells or a board of one column; "
            "put one more pair of brackets around all the rows"
        )
    return None


def _of_rows(rows: list[Token], line: int, names: Container[str]) -> Draft | None:
    if any(row.kind == WORD and row.text in names for row in rows):
        return None
    if rows and all(row.kind == WORD and is_integer(row.text) for row in rows):
        raise error_at(line, "this is a list of numbers; if they are rows, quote them")
    _check_quotes(rows)
    return Draft(line, [row.text for row in rows], [row.line for row in rows])


def _of_lists(group: Group) -> Draft | None:
    lists = [atoms for item in group.items if (atoms := _atoms(item)) is not None]
    if not MAKES_A_LIST.fullmatch(group.callee) or len(lists) < len(group.items):
        return None
    cells = [cell for atoms in lists for cell in atoms]
    lines = [item.line for item in group.items]
    if all(cell.kind == WORD and is_integer(cell.text) for cell in cells):
        numbers: list[Row] = [[int(cell.text) for cell in atoms] for atoms in lists]
        return Draft(group.line, numbers, lines)
    if any(all(len(cell.text) == 1 for cell in atoms) for atoms in lists):
        _check_quotes(cells)
        return Draft(group.line, [[cell.text for cell in atoms] for atoms in lists], lines)
    if len(lists) > 1 and all(len(atoms) == 1 for atoms in lists):
        raise error_at(group.line, "each inner list could be a row or a board; write [row, row]")
    return None


def _atoms(node: Node) -> list[Token] | None:
    """The items of a list that holds nothing but strings and words."""
    if not isinstance(node, Group) or not MAKES_A_LIST.fullmatch(node.callee):
        return None
    atoms = [item for item in node.items if isinstance(item, Token)]
    return atoms if len(atoms) == len(node.items) else None


def _check_quotes(atoms: list[Token]) -> None:
    bare = [atom for atom in atoms if atom.kind == WORD]
    for atom in bare:
        if len(bare) < len(atoms):
            raise error_at(
                atom.line, f"{excerpt(atom.text)} has no quotes, but others beside it do"
            )
        if _NO_ROW.fullmatch(atom.text):
            raise error_at(
                atom.line, f"{excerpt(atom.text)} is not a row or a cell; if it is, quote it"
            )
