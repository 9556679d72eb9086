"""Finds the code that is not known to be harmless: it might write, delete or start something."""

import ast
import re
from collections.abc import Iterator, Mapping

from ...model import SourceFile
from . import statements, tree

_HARMLESS_MODULES = {
    *("__future__", "abc", "array", "bisect", "collections", "copy", "dataclasses", "datetime"),
    *("decimal", "enum", "fractions", "functools", "heapq", "itertools", "json", "math"),
    *("numbers", "numpy", "operator", "pprint", "queue", "random", "re", "statistics", "string"),
    *("struct", "textwrap", "threading", "time", "typing"),
    # Where some of their functions are defined.
    *("_bisect", "_collections", "_functools", "_heapq", "_operator"),
}
_HARMLESS_MEMBERS = {
    "builtins": set(),
    "fileinput": {"input"},
    "friends4block": {"Board", "play", "reference", "solution", "solve_many"},
    "io": {"BufferedReader", "BytesIO", "StringIO", "TextIOWrapper"},
    "logging": {"DEBUG", "INFO", "StreamHandler", "debug", "getLogger", "info", "warning"},
    "os": {"_exit", "environ", "fstat", "getcwd", "getpid", "linesep", "path", "read", "write"},
    "sys": {
        *("argv", "exit", "getrecursionlimit", "maxsize", "path", "platform"),
        *("setrecursionlimit", "stderr", "stdin", "stdout", "version_info"),
    },
    "unittest": {"TestCase"},
}
# Through these, code can reach anything without naming it.
_RISKY_NAMES = {"__builtins__", "__import__", "breakpoint", "compile", "eval", "exec", "getattr"}
_RISKY_NAMES |= {"get_ipython", "globals", "locals", "open", "vars"}
# What a harmless module or object may still have, mostly in NumPy.
_RISKY_MEMBER = re.compile(
    r"save\w*|tofile|dump|memmap|ctypes\w*|lib|f2py|testing|_?os|modules|inplace"
    r"|__(builtins|globals|import|subclasses)__"
)


def in_files(source: SourceFile, helpers: list[SourceFile]) -> Iterator[tuple[SourceFile, int]]:
    running = [(source, statements.statements_that_run(source))]
    for helper in helpers:
        running.append((helper, statements.when_imported(tree.valid_statements(helper.text))))
    own_modules = {part for helper in helpers for part in (helper.stem, *helper.path.parent.parts)}
    # One file can use what another has imported.
    origins = origins_of_imports([top for _, tops in running for top in tops], own_modules)
    for file, tops in running:
        for node in risky_nodes(tops, origins, own_modules):
            yield file, node.lineno
        for part in tree.all_nodes(tops):
            path = tree.file_run_by(part)
            if path and isinstance(part, ast.Call) and not _is_among(helpers, path):
                yield file, part.lineno


def _is_among(helpers: list[SourceFile], path: str) -> bool:
    return any(f"/{helper.path}".endswith(f"/{path}") for helper in helpers)


def origins_of_imports(tops: list[ast.stmt], own_modules: set[str]) -> dict[str, str]:
    """For each name that is imported from elsewhere, its full dotted name."""
    origins: dict[str, str] = {}
    for node in tree.all_nodes(tops):
        for name, origin in _imported(node, own_modules):
            if name not in origins or is_harmless(origins[name]):
                origins[name] = origin
    return origins


def _imported(node: ast.AST, own_modules: set[str]) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            package = alias.name.partition(".")[0]
            if package not in own_modules:
                yield (alias.asname, alias.name) if alias.asname else (package, package)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        package = node.module.partition(".")[0]
        if package not in own_modules:
            for alias in node.names:
                yield alias.asname or alias.name, f"{node.module}.{alias.name}"


def is_harmless(origin: str) -> bool:
    module, *members = origin.split(".")
    if any(map(_RISKY_MEMBER.fullmatch, members)):
        return False
    if module in _HARMLESS_MODULES:
        return True
    return bool(members) and members[0] in _HARMLESS_MEMBERS.get(module, ())


def risky_nodes(
    tops: list[ast.stmt], origins: Mapping[str, str], own_modules: set[str]
) -> Iterator[ast.expr | ast.stmt]:
    risky = {name for name, origin in origins.items() if not is_harmless(origin)}
    excused: set[ast.AST] = set()
    # A node comes before those within it.
    for node in tree.all_nodes(tops):
        if isinstance(node, ast.Call):
            excused.update([node.func] if _only_reads(node) else [])
            if any(_RISKY_MEMBER.fullmatch(word.arg or "") for word in node.keywords):
                yield node
        elif isinstance(node, ast.Attribute):
            if _is_a_harmless_member(node, origins):
                excused.add(node.value)
            elif node.attr in risky - {"sys"} or _RISKY_MEMBER.fullmatch(node.attr):
                yield node
        elif isinstance(node, ast.Name):
            if node.id in risky | _RISKY_NAMES and node not in excused:
                yield node
        elif isinstance(node, tree.IMPORTS) and _is_risky(node, node in tops, risky, own_modules):
            yield node


def _is_risky(
    node: ast.Import | ast.ImportFrom, always_runs: bool, risky: set[str], own_modules: set[str]
) -> bool:
    """An import that always runs has run in the original too. So only its use matters."""
    if any(alias.asname and alias.name in risky for alias in node.names):
        return True
    for name, origin in _imported(node, own_modules):
        is_known = is_harmless(origin) or origin in _HARMLESS_MEMBERS
        if not is_known and (name == "*" or not always_runs):
            return True
    return False


def _is_a_harmless_member(node: ast.Attribute, origins: Mapping[str, str]) -> bool:
    owner = node.value.id if isinstance(node.value, ast.Name) else ""
    return owner in origins and is_harmless(f"{origins[owner]}.{node.attr}")


def _only_reads(call: ast.Call) -> bool:
    """Whether it is `open`, for reading."""
    if ast.unparse(call.func) != "open" or any(isinstance(a, ast.Starred) for a in call.args):
        return False
    modes = call.args[1:2] + [word.value for word in call.keywords if word.arg in ("mode", None)]
    return all(ast.unparse(mode) in ("'r'", "'rb'", "'rt'") for mode in modes)
