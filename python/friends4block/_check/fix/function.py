"""The variants of a function, which run among its own globals in a process of their own."""

import ast
import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

from ..languages.language import FUEL, VARIANT
from ..languages.program import Program
from ..languages.python import statements, tree
from ..languages.python.function import cell_of, in_a_scratch_folder
from ..model import SourceFile


def source_of(function: Any) -> tuple[SourceFile, str] | None:
    """The cell or file whose top level defines a function, and what the function uses of it."""
    source = cell_of(function)
    if source is None or function.__globals__.get(function.__name__) is not function:
        return None
    current = [top for top in tree.parse(source.text) if _is_current(top, function)]
    code = {_name_of(top): ast.unparse(top) for top in current}
    if function.__name__ not in code:
        return None
    used = [function.__name__]
    for name in used:
        used += {word for word in re.findall(r"\w+", code[name]) if word in code} - set(used)
    lines = {top.lineno for top in current if _name_of(top) in used}
    return source, statements.only(source.text, lambda top: top.lineno in lines)


def _name_of(statement: ast.stmt) -> str:
    if isinstance(statement, ast.Assign):
        return ast.unparse(statement.targets[0])
    return getattr(statement, "name", "")


def _is_current(statement: ast.stmt, function: Any) -> bool:
    """Whether it gave a name the value that it has now. Another cell may have changed it."""
    name = _name_of(statement)
    if name not in function.__globals__:
        return False
    value = function.__globals__[name]
    if isinstance(statement, ast.Assign):
        return ast.unparse(statement.value) == repr(value)
    code = getattr(value, "__code__", None)
    place = function.__code__.co_filename, statement.lineno
    return code is not None and (code.co_filename, code.co_firstlineno) == place


def with_variants(function: Any, variants: Mapping[int, str], folder: Path) -> Program:
    """A bundle."""

    @cache
    def compiled(variant: int) -> CodeType:
        return compile(variants[variant], "<fix>", "exec")

    def solution(m: int, n: int, board: list[str]) -> object:
        names = function.__globals__
        names["_fuel"] = iter(range(int(os.environ[FUEL])))
        exec(compiled(int(os.environ[VARIANT])), names)
        return names[function.__name__](m, n, board)

    return in_a_scratch_folder(solution, folder)
