"""The code of a function and of its helpers, in the cells or the file where the user typed it."""

import ast
import linecache
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from ...._support.warnings import ignoring
from ...model import Cell, SourceFile
from . import notebook, statements, tree

# An assignment is run again only if it calls nothing but these.
_MAKE_A_VALUE = {"dict", "int", "len", "list", "range", "set", "str", "tuple"}
_MAKE_A_VALUE |= {"Counter", "defaultdict", "deque", "zeros"}


class Typed(NamedTuple):
    """A cell or a file. It is plain Python, with every line where the user sees it."""

    # As in `In [3]`, or 0 outside IPython.
    number: int
    text: str


class Definition(NamedTuple):
    function: FunctionType
    typed: Typed
    statement: ast.stmt

    @property
    def shift(self) -> int:
        """What to add to Python's numbers for its lines. IPython drops magics and blank lines."""
        return _first_line(self.statement) - self.function.__code__.co_firstlineno


class Reached(NamedTuple):
    """All the cells that a function needs, joined."""

    source: SourceFile
    # The lines on which its functions start, and the assignments to the globals that they use.
    functions: set[int]
    assignments: set[int]

    def only(self, lines: set[int]) -> str:
        return statements.only(self.source.text, lambda top: top.lineno in lines)


def definitions_reached(function: Any) -> list[Definition]:
    """Its own, and those of the functions beside it that it may call."""
    found: list[Definition] = []
    pending: list[Any] = [function] if isinstance(function, FunctionType) else []
    for current in pending:
        if definition := definition_of(current):
            found.append(definition)
        for name in sorted(names_used(current.__code__)):
            value = current.__globals__.get(name)
            is_beside_it = (
                isinstance(value, FunctionType) and value.__globals__ is current.__globals__
            )
            if is_beside_it and value not in pending:
                pending.append(value)
    return found


def reached_by(function: Any) -> Reached | None:
    """None unless it is defined at the top level of a cell or a file that we can read."""
    definitions = definitions_reached(function)
    if (
        not definitions
        or function.__globals__.get(function.__name__) is not definitions[0].function
    ):
        return None
    names = set().union(*(names_used(one.function.__code__) for one in definitions))
    own = list(dict.fromkeys(one.typed for one in definitions))
    assignments = list(_assignments(names & function.__globals__.keys(), own))
    in_order = sorted({*own, *(typed for typed, _ in assignments)})

    cells = []
    start = 0
    for position, typed in enumerate(in_order, 1):
        cells.append(Cell(typed.number or position, start, typed.text))
        start += typed.text.count("\n") + 1
    starts = {typed: cell.start for typed, cell in zip(in_order, cells, strict=True)}
    text = "\n".join(typed.text for typed in in_order)
    is_one_file = len(in_order) == 1 and not in_order[0].number
    source = SourceFile(function.__name__, PurePosixPath("cell.py"), text, text)
    return Reached(
        source._replace(cells=() if is_one_file else tuple(cells)),
        {starts[one.typed] + one.statement.lineno for one in definitions},
        {starts[typed] + line for typed, line in assignments},
    )


def definition_of(function: FunctionType) -> Definition | None:
    code = function.__code__
    for typed in _history():
        for top in _definitions_named(code.co_name, typed):
            if _is_the_same(_compiled(top, code), code):
                return Definition(function, typed, top)
    saved = Typed(0, "".join(linecache.getlines(code.co_filename, function.__globals__)))
    for top in _definitions_named(code.co_name, saved):
        if _first_line(top) == code.co_firstlineno:
            return Definition(function, saved, top)
    return None


def names_used(code: CodeType) -> set[str]:
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*map(names_used, inner))


def _history() -> Iterator[Typed]:
    """The cells that IPython has run, latest first."""
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    typed = getattr(getattr(shell, "history_manager", None), "input_hist_raw", [])
    for number in reversed(range(1, len(typed))):
        yield Typed(number, notebook.as_python(typed[number]))


def _definitions_named(name: str, typed: Typed) -> list[ast.stmt]:
    tops = tree.valid_statements(typed.text) if name in typed.text else []
    return [top for top in reversed(tops) if isinstance(top, ast.FunctionDef) and top.name == name]


def _first_line(statement: ast.stmt) -> int:
    return min(part.lineno for part in [statement, *getattr(statement, "decorator_list", [])])


def _compiled(definition: ast.stmt, like: CodeType) -> CodeType | None:
    try:
        with ignoring(module="<cell>"):
            module = compile(ast.Module([definition], []), "<cell>", "exec", dont_inherit=True)
    except tree.NOT_PYTHON:
        return None
    inner = (constant for constant in module.co_consts if isinstance(constant, CodeType))
    return next((code for code in inner if code.co_name == like.co_name), None)


def _is_the_same(one: object, other: object) -> bool:
    """Whether two pieces of code do the same, wherever their lines are."""
    if not (isinstance(one, CodeType) and isinstance(other, CodeType)):
        return one == other
    if (one.co_code, one.co_names) != (other.co_code, other.co_names):
        return False
    return all(map(_is_the_same, one.co_consts, other.co_consts))


def _assignments(names: set[str], own: list[Typed]) -> Iterator[tuple[Typed, int]]:
    """For each name, the first assignment in the latest cell that has one."""
    left = set(names)
    for typed in _history() if own[0].number else own:
        if not any(name in typed.text for name in left):
            continue
        for top in tree.valid_statements(typed.text):
            assigned = tree.stored(top) & left
            if assigned and isinstance(top, ast.Assign | ast.AnnAssign):
                left -= assigned
                if _only_makes_a_value(top):
                    yield typed, top.lineno


def _only_makes_a_value(assignment: ast.stmt) -> bool:
    calls = [node.func for node in ast.walk(assignment) if isinstance(node, ast.Call)]
    return all(ast.unparse(called).rpartition(".")[2] in _MAKE_A_VALUE for called in calls)
