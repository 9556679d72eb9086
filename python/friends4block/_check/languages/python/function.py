"""A function as a program. A fork has it as it stands, even in a notebook. Windows gets a copy."""

import ast
import contextlib
import functools
import io
import linecache
import marshal
import os
import pickle
import re
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from types import CodeType, FunctionType, MethodType
from typing import Any

from ...facts import Refusal
from ...outcome import CannotRun
from ..program import FUEL, Program, SourceFile
from . import PYTHON, harness, harness_for, statements


def from_function(function: "harness.Solution", folder: Path) -> Program:
    name = str(getattr(function, "__name__", "the function"))
    callee = _callee(function)
    if hasattr(os, "fork"):
        serve = functools.partial(harness.serve_function, function, threading.active_count() > 1)
        return Program(name, serve, PYTHON, callee, function=function)
    try:
        stored = {"paths": sys.path, "depth": sys.getrecursionlimit(), **_copied(function)}
    except (pickle.PickleError, TypeError) as error:
        raise CannotRun(Refusal.CANNOT_COPY(name=name, cause=str(error))) from None
    return Program(name, harness_for(stored, folder), PYTHON, callee, function=function)


def _callee(function: Any) -> str:
    """An expression that gives this function in the user's own code, if we can find one."""
    name = getattr(function, "__name__", "")
    if isinstance(function, MethodType):
        return f"{type(function.__self__).__name__}().{name}"
    if name.isidentifier():
        return str(name)
    for space in getattr(function, "__globals__", {}), vars(sys.modules["__main__"]):
        if names := [key for key, value in space.items() if value is function and key[0] != "_"]:
            return str(names[0])
    if isinstance(function, FunctionType):
        code = function.__code__
        with contextlib.suppress(SyntaxError, ValueError):
            tops = statements.parsed("".join(linecache.getlines(code.co_filename)))
            lambdas = [n for top in tops for n in ast.walk(top) if isinstance(n, ast.Lambda)]
            here = [node for node in lambdas if node.lineno == code.co_firstlineno]
            if len(here) == 1 and not code.co_freevars:
                return f"({ast.unparse(here[0])})"
    return ""


def cell_of(function: Any) -> SourceFile | None:
    if not isinstance(function, FunctionType):
        return None
    file = function.__code__.co_filename
    text = "".join(linecache.getlines(file, function.__globals__))
    return SourceFile(function.__name__, Path(file), text, text)


def source_of(function: Any) -> tuple[SourceFile, str] | None:
    """The cell or file whose top level defines a function, and what the function uses of it."""
    if not (source := cell_of(function)):
        return None
    file, names, text = function.__code__.co_filename, function.__globals__, source.text

    def is_current(node: ast.stmt) -> bool:
        """Whether it gave a name the value that it has now. Another cell may have changed it."""
        if isinstance(node, ast.Assign):
            return ast.unparse(node.value) == repr(names.get(ast.unparse(node.targets[0]), node))
        code = getattr(names.get(getattr(node, "name", "")), "__code__", None)
        return code is not None and (code.co_filename, code.co_firstlineno) == (file, node.lineno)

    def name_of(node: ast.stmt) -> str:
        return (
            ast.unparse(node.targets[0])
            if isinstance(node, ast.Assign)
            else getattr(node, "name", "")
        )

    uses = {
        name_of(node): ast.unparse(node) for node in statements.parsed(text) if is_current(node)
    }
    if function.__name__ not in uses or names[function.__name__] is not function:
        return None
    used = {function.__name__}
    while more := {w for name in used for w in re.findall(r"\w+", uses[name]) if w in uses} - used:
        used |= more
    essence = statements.only(text, lambda node: name_of(node) in used and is_current(node))
    return source, essence


def with_variants(function: Any, variants: Mapping[int, str], folder: Path) -> Program:
    """A bundle. In its own process, each variant takes the function's place among its globals."""
    fuel, compiled = compile(FUEL, "", "eval"), dict[int, str | CodeType](variants)
    if len(variants) == 1:  # it will be called thousands of times
        compiled = {k: compile(text, "<fix>", "exec") for k, text in variants.items()}

    def solution(m: int, index: int, board: list[str]) -> object:
        names, n = function.__globals__, index % 100
        names["_fuel"] = iter(range(eval(fuel, {"m": m, "n": n})))
        exec(compiled[index // 100], names)
        return names[function.__name__](m, n, board)

    return from_function(solution, folder)


def with_caller(function: Any, caller: str, folder: Path) -> Program:
    """In its own process, a `State.caller` runs among the function's globals."""

    def solution(m: int, index: int, board: list[str]) -> object:
        function.__globals__["solution_"], made = function, dict[str, Any]()
        exec(caller, function.__globals__, made)
        return made["solution"](m, index, board)

    return from_function(solution, folder)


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

    Pickler(file := io.BytesIO()).dump(function)
    return {"pickle": file.getvalue(), "sources": sources}
