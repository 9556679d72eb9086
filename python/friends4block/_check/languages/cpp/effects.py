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

_STANDARD_HEADER = re.compile(
    r"\w+|bits/stdc\+\+\.h|(assert|ctype|float|limits|math|memory|std\w+|string|time)\.h"
)
# What the standard headers have that reaches outside, and what they bring along from the system.
_RISKY_NAME = re.compile(
    r"(basic_|w)?(ofstream|fstream|filebuf)|filesystem|(__)?asm(__)?|syscall|dlopen"
    r"|_?w?(system|remove|rename|unlink|rmdir|mkdir|chmod|creat|popen|exec[lv]\w?e?|spawn\w*)(at)?"
    r"|_?w?(f|fre|s)?open(at|64|_s)?|(sym)?link(at)?|f?truncate|v?fork|kill|tmpfile|mk[sd]temp"
)
_HARMLESS_CALL = re.compile(
    r'f(re)?open\([^,]+,"r[bt]?"[,)].*|system\("(pause|PAUSE|cls)"\)|remove\(\w+.*,.+,.+\)'
)
_NAMES = ("identifier", "type_identifier", "namespace_identifier", "asm")


def in_files(source: SourceFile) -> Iterator[tuple[SourceFile, int]]:
    files = [source, *source.helpers]
    own_headers = {file.path.name for file in files}
    for file in files:
        text = file.text
        if not source.reads_input:
            text = patched(text, map(blanking, tree.definitions(text, "main")))
        for node in walk(SYNTAX.parse(text)):
            if _is_risky(node, files, own_headers):
                yield file, line_of(node)


def _is_risky(node: Node, files: list[SourceFile], own_headers: set[str]) -> bool:
    if node.type == "preproc_include":
        header = text_of(field(node, "path")).strip('"<> ')
        return not (_STANDARD_HEADER.fullmatch(header) or header.split("/")[-1] in own_headers)
    if node.type == "preproc_arg":  # the body of a macro, which is not parsed
        return any(map(_RISKY_NAME.fullmatch, re.findall(r"\w+", text_of(node))))
    if node.type not in _NAMES or not _RISKY_NAME.fullmatch(text_of(node)):
        return False
    call = _call_of(node)
    if call is None:
        return not _is_declared_here(text_of(node), files)
    arguments = field(call, "arguments")
    if _HARMLESS_CALL.fullmatch(text_of(node) + "".join(text_of(arguments).split())):
        return False
    return not _calls_its_own(text_of(node), arguments, files)


def _call_of(name: Node) -> Node | None:
    if name.parent and name.parent.type == "qualified_identifier":
        name = name.parent
    is_called = name.parent and name == field(name.parent, "function")
    return name.parent if is_called else None


def _is_declared_here(name: str, files: list[SourceFile]) -> bool:
    """A solution may well have a variable or a function called `remove`."""
    for file in files:
        variables = SYNTAX.nodes(file.text, "declaration", "parameter_declaration")
        for declaration in variables:
            for declarator in declaration.children_by_field_name("declarator"):
                is_a_prototype = declarator.type == "function_declarator"
                if text_of(tree.declared_name(declarator)) == name and not is_a_prototype:
                    return True
        if name in tree.defined_names(file.text):
            return True
    return False


def _calls_its_own(name: str, arguments: Node, files: list[SourceFile]) -> bool:
    """The library's function of the same name would take a path."""
    if re.search(r'"|c_str|data\(', text_of(arguments)):
        return False
    own = [function for file in files for function in tree.definitions(file.text, name)]
    count = arguments.named_child_count
    return any(len(tree.parameters_of(function)) == count for function in own)
