"""Splits a Python file into top-level statements, and tells its demo code from the rest."""

import __future__

import ast
import builtins
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import CodeType

from ...facts import Refusal
from ...outcome import CannotRun
from ..program import Kept, SourceFile

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)
# What a demo does, and setting up a solution does not.
_TALK = {"input", "print", "stdin", "argv", "open", "chdir"}
_TALK |= {"exit", "quit", "_exit", "main", "testmod"}

# Its line, its code, whether it may be skipped if it fails, and whether it is an import.
Step = tuple[int, CodeType, bool, bool]


def compiled(source: SourceFile) -> list[Step]:
    """The statements to run. Calls of `solution` are left out: they could hang, or leave state."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree, path = ast.parse(source.text, source.path), str(source.path)
            if source.reads_input:
                return [(1, compile(tree, path, "exec", dont_inherit=True), False, False)]
            return list(_steps(tree.body, path))
    except _NOT_PYTHON as error:
        cause = f"{type(error).__name__}: {error}"
        kind = Refusal.NOT_PYTHON if source.suffix == ".py" else Refusal.UNKNOWN_SUFFIX
        raise CannotRun(kind(name=source.name, cause=cause)) from None


def syntax_error(code: str) -> tuple[int, str] | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(code, "", "exec", dont_inherit=True)
    except _NOT_PYTHON as error:
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return getattr(error, "lineno", None) or 1, cause
    return None


def _steps(statements: list[ast.stmt], path: str) -> Iterator[Step]:
    definitions = {node.name: node for node in statements if isinstance(node, _DEFINITIONS)}
    callers, readers = _reaching({"solution"}, definitions), _reaching({"input"}, definitions)
    readers |= {name for name, node in definitions.items() if "stdin" in _words(node)}
    functions = {name for name in definitions if not isinstance(definitions[name], ast.ClassDef)}
    bound, unset, from_demo, futures = set(vars(builtins)), set[str](), set[str](), 0
    for statement in statements:
        nodes = list(ast.walk(statement))
        loads, stores = _names(nodes, ast.Load), _names(nodes, ast.Store)
        must_run = "__name__" in loads or any(isinstance(n, _DEFINITIONS + _IMPORTS) for n in nodes)
        is_call = _calls(statement) & callers and not any(isinstance(n, ast.Lambda) for n in nodes)
        if not must_run and (is_call or (loads - stores) & (unset - bound)):
            unset |= stores
            continue
        code = compile(ast.Module([statement], []), path, "exec", futures, dont_inherit=True)
        futures |= code.co_flags & __future__.annotations.compiler_flag
        is_demo = not isinstance(statement, _DEFINITIONS + _IMPORTS) and bool(
            _words(statement) & (_TALK | callers | readers | from_demo)
            or isinstance(statement, ast.Assert)
            or (isinstance(statement, ast.Expr) and _calls(statement) & functions)
        )
        bound |= stores
        from_demo = from_demo | stores if is_demo else from_demo - stores
        yield statement.lineno, code, is_demo, isinstance(statement, _IMPORTS)


def without_demos(source: SourceFile) -> str:
    if source.reads_input:
        return source.text
    set_up = {line for line, _, is_demo, _ in compiled(source) if not is_demo}
    solutions = [n.lineno for n in parsed(source.text) if getattr(n, "name", "") == "solution"]
    set_up -= {*solutions[:-1], *source.skipped}
    return only(source.text, lambda node: node.lineno in set_up and "__name__" not in _words(node))


def kept(source: SourceFile) -> Iterator[Kept]:
    """Globals, the attributes of classes, and default arguments."""
    for top in parsed(without_demos(source)):
        owner = f"{top.name}." if isinstance(top, ast.ClassDef) else ""
        for node in top.body if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    name = owner + ast.unparse(target).strip("()")
                    yield Kept(name, node.lineno, f"{name} = {ast.unparse(node.value)}")
            elif isinstance(node, ast.FunctionDef):
                function = "solution_" if node.name == "solution" else node.name
                held = f"{owner}{function}.__defaults__"
                pairs = zip(node.args.args[::-1], node.args.defaults[::-1], strict=False)
                for back, (parameter, value) in enumerate(pairs, 1):
                    reset = f"_all = [*{held}]; _all[-{back}] = {ast.unparse(value)}"
                    yield Kept(parameter.arg, value.lineno, f"{reset}; {held} = (*_all,)")


def only(text: str, keeps: Callable[[ast.stmt], bool]) -> str:
    """Blanks the lines of every other top-level statement, and leaves each byte in place."""
    lines = text.split("\n")
    for node in parsed(text):
        if not keeps(node):
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            for row in range(first - 1, node.end_lineno or 0):
                lines[row] = " " * len(lines[row].encode(errors="replace"))
    return "\n".join(lines)


def parsed(text: str) -> list[ast.stmt]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text).body


def _reaching(names: set[str], definitions: Mapping[str, ast.stmt]) -> set[str]:
    """These, and what leads to a call of one when it is called. A class runs only `__init__`."""

    def run(node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.ClassDef):
            return [part for part in node.body if getattr(part, "name", "") == "__init__"]
        return [node]

    calls = {
        name: {c for part in run(node) for c in _calls(part)} for name, node in definitions.items()
    }
    while more := {name for name in calls if calls[name] & names} - names:
        names = names | more
    return names


def _words(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    return _names(nodes, ast.Load) | {
        node.attr for node in nodes if isinstance(node, ast.Attribute)
    }


def set_only_as_a_script(text: str, name: str) -> bool:
    """Whether a name is given its value under `if __name__ == "__main__"`."""
    for block in parsed(text):
        if isinstance(block, ast.If) and "__name__" in _names(ast.walk(block.test), ast.Load):
            nodes = list(ast.walk(block))
            bound = {getattr(node, "asname", None) or getattr(node, "name", "") for node in nodes}
            if name in bound | _names(nodes, ast.Store):
                return True
    return False


def _calls(node: ast.AST) -> set[str]:
    called = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    return _names(called, ast.Load)


def _names(nodes: Iterable[ast.AST], use: type[ast.expr_context]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}
