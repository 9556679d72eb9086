"""Questions about Python code, which `ast` answers."""

import ast
import re
import threading
from collections.abc import Iterable, Iterator

from ...._support.warnings import ignoring

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)
DEFINITION_OF_SOLUTION = re.compile(r"(?m)^\s*def solution\b")
# The harness gives a notebook these functions, which stand for `%run` and `%cd`.
RUN = "_run_magic"
CD = "_cd_magic"

# The compiler's warnings about a user's code come from a module of this name.
_FILE = "<solution>"
# Python 3.11 raises `SystemError` if two threads build a tree at once.
_ONE_TREE_AT_A_TIME = threading.RLock()
_LOADERS = {"import_module", "__import__", "run_path", "run_module"}


def parse(text: str) -> list[ast.stmt]:
    with _ONE_TREE_AT_A_TIME, ignoring(module=_FILE):
        return ast.parse(text, _FILE).body


def valid_statements(text: str) -> list[ast.stmt]:
    """Its statements, or none if it is not Python."""
    try:
        return parse(text)
    except NOT_PYTHON:
        return []


def syntax_error(text: str, flags: int = 0) -> tuple[int, str] | None:
    """Its line and its words. Some errors show only when the tree is compiled."""
    try:
        with ignoring(module=_FILE):
            compile(text, _FILE, "exec", flags, dont_inherit=True)
    except NOT_PYTHON as error:
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return getattr(error, "lineno", None) or 1, cause
    return None


def all_nodes(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for statement in statements:
        yield from ast.walk(statement)


def loaded(node: ast.AST) -> set[str]:
    return _names(ast.walk(node), ast.Load)


def stored(node: ast.AST) -> set[str]:
    return _names(ast.walk(node), ast.Store)


def called(node: ast.AST) -> set[str]:
    functions = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    return _names(functions, ast.Load)


def words(node: ast.AST) -> set[str]:
    """The names and the attributes that it reads."""
    attributes = {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}
    return loaded(node) | attributes


def _names(nodes: Iterable[ast.AST], use: type[ast.expr_context]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def targets_of(assignment: ast.Assign | ast.AnnAssign) -> list[ast.expr]:
    return assignment.targets if isinstance(assignment, ast.Assign) else [assignment.target]


def code_only(text: str) -> str:
    """The code without its comments and docstrings."""
    statements = valid_statements(text)
    for node in all_nodes(statements):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    try:
        return "\n".join(map(ast.unparse, statements))
    except RecursionError:
        return text


def is_an_action(statement: ast.stmt) -> bool:
    """Whether it calls something, other than to define a name."""
    if isinstance(statement, (*DEFINITIONS, ast.Assign, ast.AnnAssign)):
        return False
    return any(isinstance(node, ast.Call) for node in ast.walk(statement))


def defines_solution(text: str) -> bool:
    statements = valid_statements(text)
    if not statements:
        return bool(DEFINITION_OF_SOLUTION.search(text))
    return any(map(_is_a_solution, _at_the_top_level(statements)))


def _at_the_top_level(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Statements, and those in their blocks, but not those of a function or a class."""
    for node in nodes:
        yield node
        if not isinstance(node, (*DEFINITIONS, ast.expr)):
            yield from _at_the_top_level(ast.iter_child_nodes(node))


def _is_a_solution(node: ast.AST) -> bool:
    if isinstance(node, FUNCTIONS):
        return node.name == "solution" and _may_take_a_board(node.args)
    if not (isinstance(node, ast.Assign) and "solution" in _names(node.targets, ast.Store)):
        return False
    if isinstance(node.value, ast.Lambda):
        return _may_take_a_board(node.value.args)
    return isinstance(node.value, ast.Name | ast.Attribute)


def _may_take_a_board(parameters: ast.arguments) -> bool:
    return bool(parameters.vararg) or len(parameters.posonlyargs + parameters.args) >= 3


def names_imported(text: str) -> set[str]:
    """The names that `from ... import` gives it."""
    nodes = all_nodes(valid_statements(text))
    aliases = [alias for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names]
    return {alias.asname or alias.name for alias in aliases}


def modules_imported(text: str) -> set[str]:
    """Each part of each name that may be a module or a package."""
    dotted = []
    for node in all_nodes(valid_statements(text)):
        if isinstance(node, IMPORTS):
            dotted += [alias.name for alias in node.names]
        if isinstance(node, ast.ImportFrom) and node.module:
            dotted.append(node.module)
        if isinstance(node, ast.Call) and node.args and words(node.func) & _LOADERS:
            dotted.append(ast.unparse(node.args[0]))
    return {part for name in dotted for part in re.findall(r"[\w-]+", name)}


def file_run_by(node: ast.AST) -> str | None:
    """The path after a notebook's `%run`, if that is what this is."""
    match node:
        case ast.Call(ast.Name(name), [ast.Constant(str(path))]) if name == RUN:
            return path
    return None


def depth_of_relative_imports(text: str) -> int:
    """1 for `from .grid import fall`, and 0 if there is none."""
    nodes = all_nodes(valid_statements(text))
    return max((node.level for node in nodes if isinstance(node, ast.ImportFrom)), default=0)
