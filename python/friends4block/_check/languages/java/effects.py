"""Finds the code that is not known to be harmless: it might write, delete or start something."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...model import SourceFile
from ..syntax import blanking, field, line_of, patched, text_of, walk
from . import tree
from .tree import SYNTAX

if TYPE_CHECKING:
    from tree_sitter import Node

_HARMLESS_LIBRARY = re.compile(
    r"java\.(io|lang|math|text|util|util\.(function|regex|stream|concurrent(\.atomic)?))\.[A-Z*].*"
    r"|java\.awt\.(Point|\*).*"
)
_LIBRARY = re.compile(r"(java|javax|jdk|sun|com|org|net)\.\w+\..*")
# All that those packages have which reaches outside, and what Java 25 imports by itself.
_RISKY_NAMES = {
    *("File", "FileOutputStream", "FileWriter", "RandomAccessFile", "getChannel"),
    *("Formatter", "PrintStream", "PrintWriter"),
    *("Desktop", "Process", "ProcessBuilder", "ProcessHandle", "Robot", "Runtime", "loadLibrary"),
    *("Class", "ClassLoader", "ServiceLoader", "getClassLoader", "getDeclaredMethod", "getMethod"),
    *("FileChannel", "FileSystems", "Files", "Path", "Paths", "Socket", "URI", "URL"),
}
# These use one of those names, but only print or read.
_HARMLESS_USE = re.compile(
    r"new (Formatter|PrintStream|PrintWriter)\((System\.|new (?!File\())"
    r"|new FileOutputStream\(FileDescriptor\."
)


def in_files(source: SourceFile) -> Iterator[tuple[SourceFile, int]]:
    files = [source, *source.helpers]
    own_types = {name for file in files for name in tree.declared_types(file.text)}
    own_packages = tuple(filter(None, (tree.package_of(file.text) for file in files)))
    for file in files:
        text = file.text
        if not source.reads_input:
            text = patched(text, map(blanking, tree.methods(text, "main")))
        for node in walk(SYNTAX.parse(text)):
            if _is_risky(node, own_types, own_packages):
                yield file, line_of(node)


def _is_risky(node: Node, own_types: set[str], own_packages: tuple[str, ...]) -> bool:
    parent = node.parent or node
    if node.type == "import_declaration":
        (imported,) = tree.imports_in(text_of(node)) or [""]
        is_own = imported.startswith(own_packages)
        return not (is_own or _HARMLESS_LIBRARY.fullmatch(imported))
    if node.type in ("field_access", "scoped_type_identifier") and parent.type != node.type:
        name = "".join(text_of(node).split())
        is_a_library = _LIBRARY.fullmatch(name) and not name.startswith(own_packages)
        return bool(is_a_library) and not _HARMLESS_LIBRARY.fullmatch(name)
    if node.type not in tree.NAMES or text_of(node) not in _RISKY_NAMES - own_types:
        return False
    return not _is_a_harmless_use(node, parent)


def _is_a_harmless_use(name: Node, parent: Node) -> bool:
    """To import a type, or to declare a variable of it, makes nothing yet."""
    if parent.type == "object_creation_expression":
        return bool(_HARMLESS_USE.match(re.sub(r"\s*\(\s*", "(", text_of(parent))))
    is_a_declaration = "declaration" in parent.type or parent.type in (
        "formal_parameter",
        "resource",
    )
    is_a_plain_import = parent.type == "scoped_identifier" and _ends_an_import(parent)
    return is_a_plain_import or (is_a_declaration and name == field(parent, "type"))


def _ends_an_import(name: Node) -> bool:
    return name.parent is not None and "static" not in text_of(name.parent).split()
