"""Finds the code that is not known to be harmless: it might write, delete or start something."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from ...model import SourceFile
from ..syntax import blanking, field, line_of, patched, text_of, walk
from . import statements
from .statements import SYNTAX

if TYPE_CHECKING:
    from tree_sitter import Node

_HARMLESS_MODULES = {"assert", "assert/strict", "os", "path", "perf_hooks", "process", "readline"}
_HARMLESS_MODULES |= {"readline/promises", "url", "util", "fs", "fs/promises"}
# Through these, code can reach outside with no import.
_RISKY_NAMES = {"eval", "Function", "fetch", "WebSocket", "createRequire", "getBuiltinModule"}
_RISKY_MEMBER_OF_PROCESS = re.compile(r"kill|binding|dlopen|execve|mainModule|report|chdir")
# All of `fs` that changes a file. `write` needs one of these first, or else only prints.
_RISKY_MEMBER_OF_FS = re.compile(
    r"(appendFile|l?ch(mod|own)|copyFile|cp|(sym|un)?link|mkdir|mkdtemp|open|rename|rm|rmdir"
    r"|truncate|l?utimes|writeFile)(Sync)?|(create|File)?WriteStream"
)


def in_files(source: SourceFile) -> Iterator[tuple[SourceFile, int]]:
    files = [source, *source.helpers]
    own_modules = {name for file in files for name in (file.stem, file.path.parent.name)}
    has_fs = any(name.startswith("fs") for file in files for name in modules_imported(file.text))
    for file in files:
        text = file.text
        if file is source and not source.reads_input:
            left_out = [demo.statement for demo in statements.demos(text) if demo.calls_solution]
            text = patched(text, map(blanking, left_out))
        for node in walk(SYNTAX.parse(text)):
            if _is_risky(node, own_modules, has_fs):
                yield file, line_of(node)


def modules_imported(text: str) -> set[str]:
    found = map(_module_imported, walk(SYNTAX.parse(text)))
    return {module for module in found if module is not None}


def _module_imported(node: Node) -> str | None:
    """If a name is computed, this gives the code for it, which is no module that we know."""
    if node.type in ("import_statement", "export_statement"):
        name = node.child_by_field_name("source")
    elif node.type == "call_expression" and text_of(field(node, "function")) in (
        "require",
        "import",
    ):
        name = field(node, "arguments")
    else:
        name = None
    return None if name is None else text_of(name).strip("()'\"` ").removeprefix("node:")


def _is_risky(node: Node, own_modules: set[str], has_fs: bool) -> bool:
    if (module := _module_imported(node)) is not None:
        path = PurePosixPath(module)
        is_own = module.startswith(".") and (path.stem in own_modules or path.suffix == ".json")
        return not (is_own or module in _HARMLESS_MODULES)
    if not (node.type.endswith(("identifier", "identifier_pattern", "string_fragment"))):
        return False
    word = text_of(node)
    if has_fs and _RISKY_MEMBER_OF_FS.fullmatch(word):
        return True
    is_of_process = "process" in text_of(node.parent)
    return word in _RISKY_NAMES or bool(is_of_process and _RISKY_MEMBER_OF_PROCESS.fullmatch(word))
