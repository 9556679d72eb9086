"""A function as a program. A fork has it as it stands, even in a notebook. Windows gets a copy."""

import ast
import functools
import io
import linecache
import marshal
import os
import pickle
import sys
import threading
from pathlib import Path, PurePosixPath
from types import CodeType, FunctionType, MethodType
from typing import Any

from ...model import CannotRun, Line, SourceFile
from ...sentences import Fact, Part, Refusal
from ..program import Program
from . import ENVIRONMENT, PYTHON, cells, harness, harness_for, tree


def from_function(function: "harness.Solution", folder: Path) -> Program:
    name = str(getattr(function, "__name__", "the function"))
    program = Program(name, PYTHON, env=ENVIRONMENT, callee=_callee(function), function=function)
    if hasattr(os, "fork"):
        has_threads = threading.active_count() > 1
        serve = functools.partial(harness.serve_function, function, has_threads)
        return program._replace(harness=serve)
    try:
        stored = _copied(function)
    except (pickle.PickleError, TypeError) as error:
        raise CannotRun(Refusal.CANNOT_COPY(name=name, cause=str(error))) from None
    return program._replace(harness=harness_for(stored, folder))


def in_a_scratch_folder(function: "harness.Solution", folder: Path) -> Program:
    """For a function of our making, which runs edited code."""
    scratch = folder / "scratch"
    scratch.mkdir()

    def solution(m: int, n: int, board: list[str]) -> object:
        os.chdir(scratch)
        return function(m, n, board)

    return from_function(solution, folder)


def typed_line(function: Any, line: Line) -> tuple[Line, Fact]:
    """A line that Python has named, as the user sees it in a notebook, and its place."""
    for definition in cells.definitions_reached(function):
        number = line.number + definition.shift
        statement = definition.statement
        names = {getattr(node, "name", None) for node in ast.walk(statement)}
        is_inside = statement.lineno <= number <= (statement.end_lineno or 0)
        text = definition.typed.text.split("\n")[number - 1] if is_inside else ""
        is_the_one = line.function in names or text.strip() == line.text.strip()
        if definition.typed.number and is_inside and is_the_one:
            place = Part.PLACE_IN_LIVE_CELL(cell=definition.typed.number, line=number)
            return Line(number, line.function, text), place
    return line, Part.PLACE(line=line.number)


def _cell_of(function: Any) -> SourceFile | None:
    """The notebook cell or the file that defines a function."""
    if not isinstance(function, FunctionType):
        return None
    file = function.__code__.co_filename
    text = "".join(linecache.getlines(file, function.__globals__))
    return SourceFile(function.__name__, PurePosixPath("cell.py"), text, text)


def _callee(function: Any) -> str:
    """An expression that gives this function in the user's own code, if we can find one."""
    name = str(getattr(function, "__name__", ""))
    if isinstance(function, MethodType):
        return f"{type(function.__self__).__name__}().{name}"
    if name.isidentifier():
        return name
    for names in getattr(function, "__globals__", {}), vars(sys.modules["__main__"]):
        for key, value in names.items():
            if value is function and not key.startswith("_"):
                return str(key)
    return _written_out(function)


def _written_out(function: Any) -> str:
    """A lambda's own text, if it is alone on its line and needs nothing from around it."""
    cell = _cell_of(function)
    if cell is None or function.__code__.co_freevars:
        return ""
    nodes = tree.all_nodes(tree.valid_statements(cell.text))
    lambdas = [node for node in nodes if isinstance(node, ast.Lambda)]
    here = [node for node in lambdas if node.lineno == function.__code__.co_firstlineno]
    return f"({ast.unparse(here[0])})" if len(here) == 1 else ""


def _cached(function: Any, options: dict[str, Any]) -> Any:
    return functools.lru_cache(**options)(function)


def _copied(function: "harness.Solution") -> dict[str, object]:
    """Its pickle, and the text of its code, which for a notebook cell is in no file."""
    import cloudpickle

    sources: dict[str, str] = {}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]  # it has no stubs
        def reducer_override(self, value: Any) -> Any:
            if isinstance(value, CodeType):  # cloudpickle would drop the name of its file
                sources[value.co_filename] = "".join(linecache.getlines(value.co_filename))
                return marshal.loads, (marshal.dumps(value),)
            if isinstance(value, functools._lru_cache_wrapper):  # only this process knows its name
                return _cached, (value.__wrapped__, value.cache_parameters())
            return super().reducer_override(value)

    pickled = io.BytesIO()
    Pickler(pickled).dump(function)
    return {
        "pickle": pickled.getvalue(),
        "sources": sources,
        "paths": [os.path.abspath(path) for path in sys.path],
        "recursion_limit": sys.getrecursionlimit(),
    }
