"""Splits a Python file into top-level statements, and tells its demo code from the rest."""

import ast
import builtins
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ...model import CannotRun, SourceFile
from ...sentences import Refusal
from . import tree
from .tree import DEFINITIONS, IMPORTS

# What a demo does, and setting up a solution does not.
_TALK = {"input", "print", "stdin", "argv", "open", "chdir", "exit", "quit", "_exit", "main"}
# These find the file's tests and run them, which calls the solution.
_TEST_RUNNERS = {"unittest", "doctest", "pytest", "ipytest", "testmod"}


class Step(NamedTuple):
    """A top-level statement that runs as the file loads."""

    position: int
    line: int
    # Whether it is skipped if it fails.
    is_demo: bool
    is_import: bool


def steps(source: SourceFile) -> list[Step]:
    """Calls of `solution` are left out: they could hang, or leave state."""
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if source.cells else 0
    if fault := tree.syntax_error(source.text, flags):
        line, cause = fault
        refusal = Refusal.NOT_PYTHON if source.suffix == ".py" else Refusal.UNKNOWN_SUFFIX
        raise CannotRun(refusal(name=source.name, cause=cause, place=source.place(line)))
    found = _Loading(source).steps()
    if source.cells:  # any cell may be scratch work
        return [step._replace(is_demo=True) for step in found]
    return list(found)


class _Loading:
    """Goes through a file's statements in order, and knows which names they have set."""

    def __init__(self, source: SourceFile) -> None:
        self._statements = tree.parse(source.text)
        # A notebook's cells run as `__main__`, but a file is imported.
        self._is_imported = not source.cells
        definitions = {top.name: top for top in self._statements if isinstance(top, DEFINITIONS)}
        self._functions = {name for name, top in definitions.items() if _is_a_function(top)}
        self._used_by_definitions = set().union(*map(tree.loaded, definitions.values()))
        self._callers = _reaching({"solution"}, definitions)
        self._readers = _reaching({"input"}, definitions)
        self._readers |= {name for name, top in definitions.items() if "stdin" in tree.words(top)}
        self._set = set(vars(builtins))
        self._left_unset: set[str] = set()
        self._set_by_a_demo: set[str] = set()

    def steps(self) -> Iterator[Step]:
        for position, statement in enumerate(self._statements):
            stored = tree.stored(statement)
            if self._is_left_out(statement):
                self._left_unset |= stored
                continue
            is_demo = self._is_demo(statement)
            self._set |= stored
            if is_demo:
                self._set_by_a_demo |= stored
            else:
                self._set_by_a_demo -= stored
            yield Step(position, statement.lineno, is_demo, isinstance(statement, IMPORTS))

    def _is_left_out(self, statement: ast.stmt) -> bool:
        if any(isinstance(node, DEFINITIONS + IMPORTS) for node in ast.walk(statement)):
            return False
        if self._is_imported and "__name__" in tree.loaded(statement):
            return False  # its `else` may set the solution up
        needs = tree.loaded(statement) - tree.stored(statement)
        return self._tries_the_solution(statement) or bool(needs & self._left_unset - self._set)

    def _tries_the_solution(self, statement: ast.stmt) -> bool:
        nodes = list(ast.walk(statement))
        has_a_lambda = any(isinstance(node, ast.Lambda) for node in nodes)
        if tree.called(statement) & self._callers and not has_a_lambda:
            return True
        # It may hand the solution to something that calls it, as `fb.check(solution)` does.
        mentions_it = tree.loaded(statement) & {"solution", *_TEST_RUNNERS}
        has_a_call = any(isinstance(node, ast.Call) for node in nodes)
        return bool(mentions_it) and has_a_call and not self._sets_up(statement)

    def _sets_up(self, statement: ast.stmt) -> bool:
        if not isinstance(statement, ast.Assign | ast.AnnAssign):
            return False
        targets = tree.targets_of(statement)
        if not all(isinstance(target, ast.Name) for target in targets):
            return True
        is_a_lambda = isinstance(statement.value, ast.Lambda)
        needed = {"solution", *self._used_by_definitions}
        return is_a_lambda or bool(tree.stored(statement) & needed)

    def _is_demo(self, statement: ast.stmt) -> bool:
        if isinstance(statement, DEFINITIONS + IMPORTS):
            return False
        if isinstance(statement, ast.Assert):
            return True
        if isinstance(statement, ast.Expr) and tree.called(statement) & self._functions:
            return True
        signs = _TALK | self._callers | self._readers | self._set_by_a_demo
        return bool(tree.words(statement) & signs)


def _is_a_function(statement: ast.stmt) -> bool:
    return isinstance(statement, tree.FUNCTIONS)


def _reaching(names: set[str], definitions: Mapping[str, ast.stmt]) -> set[str]:
    """These, and what leads to a call of one when it is called."""
    calls = {name: _called_by(definition) for name, definition in definitions.items()}
    while more := {name for name in calls if calls[name] & names} - names:
        names = names | more
    return names


def _called_by(definition: ast.stmt) -> set[str]:
    """A class runs only its `__init__`."""
    if not isinstance(definition, ast.ClassDef):
        return tree.called(definition)
    for member in definition.body:
        if isinstance(member, ast.FunctionDef) and member.name == "__init__":
            return tree.called(member)
    return set()


def is_the_main_block(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"


def statements_that_run(source: SourceFile) -> list[ast.stmt]:
    statements = tree.parse(source.text)
    if source.reads_input:
        return statements
    loading = [statements[step.position] for step in _Loading(source).steps()]
    return loading if source.cells else when_imported(loading)


def when_imported(statements: list[ast.stmt]) -> list[ast.stmt]:
    found = []
    for statement in statements:
        if isinstance(statement, ast.If) and is_the_main_block(statement):
            found += statement.orelse
        else:
            found.append(statement)
    return found


def without_demos(source: SourceFile) -> str:
    """Only what sets the solution up, with each byte in its place."""
    if source.reads_input:
        return source.text
    set_up = {step.line for step in _Loading(source).steps() if not step.is_demo}
    set_up -= set(source.skipped)
    tops = tree.parse(source.text)
    solutions = [top.lineno for top in tops if getattr(top, "name", "") == "solution"]
    set_up -= set(solutions[:-1])

    def keeps(statement: ast.stmt) -> bool:
        return statement.lineno in set_up and "__name__" not in tree.words(statement)

    return only(source.text, keeps)


def only(text: str, keeps: Callable[[ast.stmt], bool]) -> str:
    """Blanks the lines of every other top-level statement, and leaves each byte in place."""
    lines = text.split("\n")
    for statement in tree.parse(text):
        if not keeps(statement):
            decorators = getattr(statement, "decorator_list", [])
            first = min(part.lineno for part in [statement, *decorators])
            for row in range(first - 1, statement.end_lineno or 0):
                lines[row] = " " * len(lines[row].encode(errors="replace"))
    return "\n".join(lines)


def set_only_as_a_script(source: SourceFile, name: str) -> bool:
    """Whether a name is given its value under `if __name__ == "__main__"`."""
    for block in filter(is_the_main_block, tree.parse(source.text)):
        for node in ast.walk(block):
            if name in (getattr(node, "asname", None), getattr(node, "name", None)):
                return True
        if name in tree.stored(block):
            return True
    return False
