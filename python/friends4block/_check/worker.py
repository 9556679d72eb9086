"""The child process that calls a solution. It runs as a script, and imports nothing of ours.

Each request is a line of JSON with a list of boards, and each board gets a line back:
`[kind, value, detail]`. While a file loads, the child also names each statement that it starts.
"""

import __future__

import ast
import builtins
import json
import linecache
import numbers
import operator
import os
import sys
import traceback
import types
from collections.abc import Callable, Container
from typing import Any, BinaryIO

Solution = Callable[[int, int, list[str]], object]

_LIBRARY = os.path.dirname(os.__file__)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_IMPORTS = (ast.Import, ast.ImportFrom)


def silence() -> None:
    """Gives the solution nothing to read, and nowhere to print."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nothing, stream)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115  # open for the life of the process
    sys.stdout = sys.stderr = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115


def send(replies: BinaryIO, kind: str, value: object = None, detail: str = "") -> None:
    replies.write(json.dumps([kind, value, detail]).encode() + b"\n")
    replies.flush()


def serve(solution: Solution, requests: BinaryIO, replies: BinaryIO) -> None:
    # Our frames must not count against a deep search.
    sys.setrecursionlimit(
        sys.getrecursionlimit() + len(list(traceback.walk_stack(sys._getframe()))) + 1
    )
    send(replies, "ready")
    for request in requests:
        for rows in json.loads(request):
            send(replies, *_call(solution, rows))


def _call(solution: Solution, rows: list[str]) -> tuple[str, object, str]:
    try:
        result = solution(len(rows), len(rows[0]), rows)
        if (number := _integer(result)) is not None:
            return "answer", number, ""
        if result is None:
            return "none", None, ""
        return "other", f"{_short(repr, result)} ({type(result).__name__})", ""
    except BaseException as error:
        return "raised", _describe(error), _own_lines(error)


def _integer(result: Any) -> int | None:
    """Any number that equals an integer, such as `numpy.int64(4)` or `4.0`."""
    is_number = isinstance(result, numbers.Number)
    try:
        number = int(result) if is_number else operator.index(result)
    except (TypeError, ValueError, ArithmeticError):
        return None
    return number if (not is_number or result == number) and abs(number) < 10**100 else None


def _short(show: Callable[[object], str], value: object) -> str:
    try:
        text = show(value)
    except Exception:
        return "..."
    return text[:200] + "..." * (len(text) > 200)


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {_short(str, error)}".removesuffix(": ")


def _own_lines(error: BaseException) -> str:
    """The last places in the learner's own code that the exception came through."""
    lines = [
        f"line {frame.lineno}, in {frame.name}: {_short(str, frame.line or '')}".removesuffix(": ")
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__
        and not frame.filename.startswith(_LIBRARY)
        and "site-packages" not in frame.filename
    ]
    return "\n".join([*dict.fromkeys(lines[::-1])][3::-1])


def _load(path: str, skipped: Container[int], replies: BinaryIO) -> Solution | str:
    """Runs a file one statement at a time, so that a demo at its top level cannot stop the rest.

    Gives its solution, or why there is none.
    """
    try:
        statements = ast.parse(_source(path), path).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return f"is not valid Python: {_describe(error)}; for another language, use --command"
    module = sys.modules["checked"] = types.ModuleType("checked")
    module.__file__, sys.argv[:], sys.path[0] = path, [path], os.path.dirname(path)
    futures, unset = 0, set[str]()
    for index, statement in enumerate(statements):
        if index in skipped or _is_demo(statement, unset - {*vars(module), *vars(builtins)}):
            unset |= _names(statement, ast.Store)
            continue
        imports = isinstance(statement, _IMPORTS)
        send(replies, "importing" if imports else "running", f"{index} {statement.lineno}")
        try:
            code = compile(ast.Module([statement], []), path, "exec", futures, dont_inherit=True)
        except SyntaxError as error:
            return f"is not valid Python: {_describe(error)}"
        futures |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, vars(module))
        except BaseException as error:
            send(replies, "raised", _describe(error))
    solution: Solution | None = getattr(module, "solution", None)
    if callable(solution):
        return solution
    names = [node.name for node in statements if isinstance(node, ast.FunctionDef)]
    return (
        "has no function named solution"
        + f", only {', '.join(names[:10])}" * bool(names)
        + "; define solution(m, n, board), or use --command for a program that reads its input"
    )


def _source(path: str) -> str | bytes:
    """Korean Windows saves comments as CP949, which Python refuses unless it is told."""
    with open(path, "rb") as file:
        data = file.read()
    try:
        data.decode()
    except UnicodeDecodeError:
        text = data.decode(
            "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "cp949", "replace"
        )
        linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
        return text
    return data


def _is_demo(statement: ast.stmt, unset: set[str]) -> bool:
    """A call of `solution`, which could hang or leave state behind, or a use of its result."""
    nodes = list(ast.walk(statement))
    if any(isinstance(node, _DEFINITIONS + _IMPORTS) for node in nodes):
        return False
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    calls = any(isinstance(name, ast.Name) and name.id == "solution" for name in called)
    return calls or bool(unset & _names(statement, ast.Load) - _names(statement, ast.Store))


def _names(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}


def _main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    silence()
    sys.dont_write_bytecode = True
    if sys.argv[1:]:
        solution = _load(sys.argv[1], set(map(int, sys.argv[2:])), replies)
    else:
        import pickle

        sys.path[:] = pickle.load(requests)
        solution = pickle.load(requests)
    if isinstance(solution, str):
        send(replies, "unusable", solution)
    else:
        serve(solution, requests, replies)


if __name__ == "__main__":
    _main()
