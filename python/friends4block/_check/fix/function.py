"""The variants of a function, which run among its own globals in a process of their own."""

import ast
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

from ..languages.language import FUEL, VARIANT
from ..languages.program import Program
from ..languages.python import tree
from ..languages.python.cells import reached_by
from ..languages.python.function import in_a_scratch_folder
from ..model import SourceFile


def source_of(function: Any) -> tuple[SourceFile, str] | None:
    """The cells of a function, and the same with only its helpers and its constants left."""
    reached = reached_by(function)
    if reached is None:
        return None
    assignments = [
        top for top in tree.parse(reached.source.text) if top.lineno in reached.assignments
    ]
    constants = {top.lineno for top in assignments if _is_current(top, function.__globals__)}
    return reached.source, reached.only(reached.functions | constants)


def _is_current(assignment: ast.stmt, names: dict[str, Any]) -> bool:
    """Whether it gave a name the value that it has now. Other code may have changed it."""
    match assignment:
        case ast.Assign([ast.Name(name)], value):
            return ast.unparse(value) == repr(names[name])
    return False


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
