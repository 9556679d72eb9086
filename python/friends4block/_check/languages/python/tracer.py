"""Traces one call of a Python solution, line by line. `explain` makes sense of the trace.

It runs in the solution's process, and imports nothing of ours.
"""

import ast
import linecache
import sys
import types
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

MAX_STEPS = 12_000
_STEPS_A_PULSE = 3000
_MAX_ITEMS = 1200
_LISTS = (list, tuple, deque)
_TEXTS = (str, bytes, bytearray)
_OPAQUE = (types.ModuleType, types.BuiltinFunctionType, types.FrameType)
_PURE = (ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Tuple, ast.BinOp, ast.UnaryOp)

# The variables in it, its value, the container, whether that has a shape, and its size.
BadIndex = tuple[str, str, str, bool, str]


class _Enough(BaseException):
    """The call has taken all the steps that it may."""


def trace(
    call: Callable[[], object], is_own: Callable[[str], bool], pulse: Callable[[], None]
) -> dict[str, Any]:
    """`is_own` tells the solution's files. A place is the number of such a file, and a line.

    `pulse` is called as steps go by, which tells a slow machine from a line that never ends.
    """
    tracer = _Tracer(is_own, pulse)
    answer = None
    is_cut = False
    sys.settrace(tracer.on_call)
    try:
        answer = call()
    except _Enough:
        is_cut = True
    except BaseException:
        pass  # the check has seen it already
    finally:
        sys.settrace(None)
    return {
        "steps": tracer.steps,
        "changes": tracer.changes,
        "sources": ["".join(linecache.getlines(name)) for name in tracer.files],
        "answer": answer,
        "is_cut": is_cut,
        "bad_index": tracer.bad_index,
    }


class _Tracer:
    def __init__(self, is_own: Callable[[str], bool], pulse: Callable[[], None]) -> None:
        self._is_own = is_own
        self._pulse = pulse
        self.files: dict[str, int] = {}
        # The file, line and depth of each line that ran. A caller's line runs again after a call.
        self.steps: list[tuple[int, int, int]] = []
        # For each variable, named "function: name", the steps that changed it, and its new values.
        self.changes: dict[str, list[tuple[int, object]]] = {}
        self.bad_index: BadIndex | None = None
        self._frames: list[types.FrameType] = []
        self._newest: dict[types.CodeType, types.FrameType] = {}
        self._copies: dict[str, object] = {}
        self._raised: object = None

    def on_call(self, frame: types.FrameType, event: str, _: object) -> Any:
        if not self._is_own(frame.f_code.co_filename):
            return None
        self._look()
        self._frames.append(frame)
        self._newest[frame.f_code] = frame
        self._step(frame)
        return self._on_event

    def _on_event(self, frame: types.FrameType, event: str, value: Any) -> Any:
        if event == "exception":
            if isinstance(value[1], IndexError) and value[1] is not self._raised:
                self._raised = value[1]
                self.bad_index = _bad_index(frame)
            return self._on_event
        # A comprehension is a frame of its own, which only feeds the line that it is in.
        if not frame.f_code.co_name.startswith("<"):
            self._look()
        if event == "line":
            self._step(frame)
        elif self._frames:
            self._frames.pop()
            if self._frames:
                self._step(self._frames[-1], resumes=True)
        return self._on_event

    def _step(self, frame: types.FrameType, resumes: bool = False) -> None:
        if len(self.steps) >= MAX_STEPS:
            raise _Enough
        file = self.files.setdefault(frame.f_code.co_filename, len(self.files))
        is_inner = resumes or frame.f_code.co_name.startswith("<")
        depth = len(self._frames)
        self.steps.append((file, frame.f_lineno or 0, -depth if is_inner else depth))
        if len(self.steps) % _STEPS_A_PULSE == 0:
            self._pulse()

    def _look(self) -> None:
        for name, value in self._in_reach().items():
            self._note(name, value)

    def _in_reach(self) -> dict[str, object]:
        """Of a function that calls itself, only the latest call counts."""
        found: dict[str, object] = {}
        for frame in self._frames[:3] + self._frames[3:][-3:]:
            code, shared = frame.f_code, frame.f_globals
            if code.co_name.startswith("<") or self._newest[code] is not frame:
                continue
            found |= {f": {name}": shared[name] for name in code.co_names if name in shared}
            found |= {f"{code.co_name}: {name}": value for name, value in frame.f_locals.items()}
        for name, value in list(found.items()):
            if not isinstance(value, _OPAQUE) and (inside := getattr(value, "__dict__", None)):
                found |= {f"{name}.{key}": inside[key] for key in list(inside)[:30]}
        return found

    def _note(self, name: str, value: Any) -> None:
        kind = type(value)
        if kind is not int and not isinstance(value, (*_LISTS, *_TEXTS, dict)):
            if kind.__module__ not in ("numpy", "array") or getattr(value, "size", 0) > _MAX_ITEMS:
                return
            value = value.tolist() if hasattr(value, "tolist") else None
        try:
            if name in self._copies and value == self._copies[name]:
                return
            self._copies[name] = copy = _copy(value)
        except (ValueError, TypeError):  # as for a list of arrays
            self._copies[name] = copy = None
        plain = value if type(value) is int else _lines(value if copy is None else copy)
        history = self.changes.setdefault(name, [])
        if plain is not None and (not history or history[-1][1] != plain):
            history.append((len(self.steps) - 1, plain))


def _copy(value: Any, depth: int = 2) -> Any:
    """Equal to it now, and not after it changes. Comparing is far quicker than reading."""
    if isinstance(value, (*_LISTS, dict)) and depth and len(value) <= _MAX_ITEMS:
        if isinstance(value, dict):
            return {key: _copy(item, depth - 1) for key, item in value.items()}
        kind = next(kind for kind in _LISTS if isinstance(value, kind))
        return kind([_copy(item, depth - 1) for item in value])
    if value is None or isinstance(value, str | bytes | int | float | tuple):
        return value
    if isinstance(value, bytearray):
        return bytes(value)
    raise TypeError


def _lines(value: Any) -> list[list[object]] | None:
    """A container as lines of cells, which may be rows or columns. A flat one is one line."""
    if isinstance(value, dict) and value and all(isinstance(key, tuple) for key in value):
        nested: dict[object, dict[object, object]] = {}
        for key, cell in value.items():
            nested.setdefault(key[0] if key else None, {})[key[-1] if key else None] = cell
        value = nested
    if (items := _items(value)) is None:
        return None
    lines = [_items(item) for item in items]
    has_lines = any(
        line is not None and not (isinstance(item, str) and len(item) < 2)
        for item, line in zip(items, lines, strict=True)
    )
    if not has_lines:
        lines = [items]
    return [[_cell(item) for item in line or ()] for line in lines]


def _items(value: Any) -> list[Any] | None:
    if isinstance(value, dict):
        if not all(type(key) is int and -1 <= key < 40 for key in value):
            return None
        return [value.get(key) for key in range(min([0, *value]), max([-1, *value]) + 1)]
    if type(value).__module__ in ("numpy", "array") and getattr(value, "ndim", None) != 0:
        value = value.tolist()
    return list(value) if isinstance(value, _LISTS + _TEXTS) and len(value) <= _MAX_ITEMS else None


def _cell(item: Any) -> object:
    if type(item).__module__ == "numpy" and not item.ndim:
        item = item.item()
    if isinstance(item, _LISTS) and item:  # a block with a flag
        item = item[0]
    if inside := getattr(item, "__dict__", None):  # an object, which has its letter first
        item = next((value for value in inside.values() if isinstance(value, str)), None)
    if isinstance(item, bytes):
        return item.decode("latin-1")
    return (
        item if isinstance(item, str | int) or (isinstance(item, float) and item == item) else None
    )


def _bad_index(frame: types.FrameType) -> BadIndex | None:
    """Which index of this line is out of range, if that can be told."""
    try:
        tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
    except (SyntaxError, ValueError):
        return None
    span = None
    if hasattr(frame.f_code, "co_positions"):
        span = list(frame.f_code.co_positions())[frame.f_lasti // 2]
    found = [
        (node.lineno, node.col_offset, ast.unparse(index), bad)
        for node, container, index in _indexings(tree)
        if node.lineno <= frame.f_lineno <= (node.end_lineno or 0)
        if span is None or span[1::2] == (node.end_lineno, node.end_col_offset)
        if (bad := _out_of_range(container, index, {**frame.f_globals, **frame.f_locals}))
    ]
    # Python 3.10 tells only the line, where one index may overrun several rows of one length.
    causes = {(index, bad[-1]) for *_, index, bad in found}
    return min(found)[-1] if len(causes) == 1 else None


def _indexings(tree: ast.AST) -> Iterator[tuple[ast.expr, ast.expr, ast.expr]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript):
            yield node, node.value, node.slice
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "pop":
            assert isinstance(node.func, ast.Attribute)
            yield node, node.func.value, node.args[0] if node.args else ast.Constant(-1)


class _Key:
    def __getitem__(self, key: object) -> object:
        return key


def _out_of_range(container: ast.expr, index: ast.expr, names: dict[str, Any]) -> BadIndex | None:
    """Only expressions that call nothing are worked out again."""
    parts = [part for whole in (container, index) for part in ast.walk(whole)]
    if not all(
        isinstance(part, (*_PURE, ast.Slice)) or not isinstance(part, ast.expr) for part in parts
    ):
        return None
    whole = ast.unparse(container)
    place = ast.unparse(index)
    place = place[1:-1] if isinstance(index, ast.Tuple) else place
    try:
        items = eval(whole, names)
        at = eval(f"_[{place}]", {**names, "_": _Key()})
        size = str(items.shape if isinstance(at, tuple) else len(items))
    except Exception:
        return None
    try:
        items[at]
    except IndexError:
        used = dict.fromkeys(part.id for part in parts if isinstance(part, ast.Name))
        values = [
            f"{name} = {names[name]}"
            for name in used
            if hasattr(type(names[name]), "__index__") and not hasattr(names[name], "__len__")
        ]
        shown = f"[{place}]" if isinstance(at, tuple) else str(at)
        return ", ".join(values)[:80], shown[:40], whole[:80], isinstance(at, tuple), size
    except Exception:
        pass
    return None
