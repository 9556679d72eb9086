"""A function as a program. A fork has it as it stands, even in a notebook. Windows gets a copy."""

import functools
import io
import linecache
import marshal
import os
import pickle
import sys
import threading
from pathlib import Path
from types import CodeType
from typing import Any

from ...facts import Refusal
from ...outcome import CannotRun
from ..program import Program
from . import PYTHON, harness, harness_for


def from_function(function: "harness.Solution", folder: Path) -> Program:
    name = str(getattr(function, "__name__", "the function"))
    callee = name if name.isidentifier() else "solution"
    if hasattr(os, "fork"):
        serve = functools.partial(harness.serve_function, function, threading.active_count() > 1)
        return Program(name, serve, PYTHON, callee)
    try:
        stored = {"paths": sys.path, "depth": sys.getrecursionlimit(), **_copied(function)}
    except (pickle.PickleError, TypeError) as error:
        raise CannotRun(Refusal.CANNOT_COPY(name=name, cause=str(error))) from None
    return Program(name, harness_for(stored, folder), PYTHON, callee)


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
