"""The same search as `effects` makes in a file, for a function whose names have their values."""

import ast
import inspect
import re
import textwrap
from collections import deque
from types import FunctionType, ModuleType
from typing import Any

from . import cells, effects, tree

_PLAIN_VALUES = (bool, bytearray, bytes, float, int, range, str, type(None), re.Pattern)
_CONTAINERS = (deque, dict, frozenset, list, set, tuple)
# The origin of a value that we cannot tell anything about.
_UNKNOWN = "?"


def in_function(function: FunctionType) -> str | None:
    """The first such line of a function, or of the user's own functions that it can reach."""
    reached = [function]
    for current in reached:
        try:
            text = _source_of(current)
            tops = tree.parse(text)
        except (OSError, *tree.NOT_PYTHON):
            return current.__name__
        origins = effects.origins_of_imports(tops, set())
        for name, value in _values_in_reach(current).items():
            origin = _origin_of(value)
            if effects.is_harmless(origin):
                origins[name] = origin
            elif functions := _functions_in(value):
                reached += [other for other in functions if other not in reached]
            elif not _is_plain_data(value):
                origins[name] = origin
        for node in effects.risky_nodes(tops, origins, set()):
            return text.split("\n")[node.lineno - 1]
    return None


def _source_of(function: FunctionType) -> str:
    """`inspect` cannot find one that was defined under `%%time`."""
    definition = cells.definition_of(function)
    if definition and definition.typed.number:
        return ast.unparse(definition.statement)
    return textwrap.dedent(inspect.getsource(function))


def _values_in_reach(function: FunctionType) -> dict[str, Any]:
    names = cells.names_used(function.__code__)
    values = {name: function.__globals__[name] for name in names & function.__globals__.keys()}
    return values | dict(inspect.getclosurevars(function).nonlocals)


def _origin_of(value: Any) -> str:
    if isinstance(value, ModuleType):
        return value.__name__
    if inspect.isroutine(value) or inspect.isclass(value):
        return f"{getattr(value, '__module__', _UNKNOWN)}.{getattr(value, '__name__', '')}"
    return _UNKNOWN


def _functions_in(value: Any) -> list[FunctionType]:
    """A function itself, without its cache, or the methods of a class."""
    members = [value]
    if inspect.isclass(value):
        members = [member for kind in value.__mro__[:-1] for member in vars(kind).values()]
    unwrapped = [getattr(member, "__wrapped__", member) for member in members]
    return [member for member in unwrapped if isinstance(member, FunctionType)]


def _is_plain_data(value: Any, depth: int = 4) -> bool:
    if isinstance(value, _PLAIN_VALUES) or type(value).__module__ == "numpy":
        return True
    if not (isinstance(value, _CONTAINERS) and depth):
        return False
    items = value.values() if isinstance(value, dict) else value
    return all(_is_plain_data(item, depth - 1) for item in items)
