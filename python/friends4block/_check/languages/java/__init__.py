"""Java."""

import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from ...facts import Part, Refusal
from ..program import (
    FUEL,
    Build,
    Bundling,
    Kept,
    Language,
    Program,
    SourceFile,
    State,
    tool,
    written,
)
from ..syntax import Syntax, above, blanking, field, line_of, patched, text_of, walk

HARNESS = Path(__file__).with_name("Harness.java")
_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx800m"]
_IN_UTF8 = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
_ZEROS = {"boolean": "false"} | dict.fromkeys(
    ["byte", "char", "short", "int", "long", "double"], "0"
)
_SYNTAX = Syntax(
    "tree_sitter_java",
    loops=("for_statement", "enhanced_for_statement", "while_statement", "do_statement"),
    functions=("method_declaration", "constructor_declaration"),
    block="block",
    subscript="array_access",
    number="decimal_integer_literal",
)


def _prepare(source: SourceFile, folder: Path) -> Build:
    javac = tool(source, Refusal.NO_JDK, "javac")
    # The first `java` in PATH may be too old for what this `javac` writes.
    java = shutil.which(Path(javac).resolve().with_name("java" + Path(javac).suffix))
    java = java or tool(source, Refusal.NO_JDK, "java")
    # A class that is not public may be in a file of any name.
    tops = [top.children[0] for top in _SYNTAX.parse(source.text).children if top.children]
    public = [blanking(word) for first in tops for word in first.children if word.type == "public"]
    copy = written(folder / "Solution.java", patched(source.text, public))
    (folder / "classes").mkdir()
    classes = str(folder / "classes")
    options = [f"-J{option}" for option in (*_JVM, *_IN_UTF8)]
    options += ["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none"]
    options += ["-cp", "classes", "-d", "classes"]
    options += ["-Xmaxerrs", "999", "-XDshould-stop.ifError=FLOW"]  # all of a bundle's errors
    # A program that goes round System.in or System.out needs a process for each board.
    is_direct = source.reads_input and bool(re.search("FileDescriptor|/dev/std", source.text))
    role = "once" if is_direct else "program" if source.reads_input else "solution"
    start = [java, *_JVM, "-cp", classes, "friends4block.Harness", classes, role]
    return Build(start, [javac, *options, copy.name, str(HARNESS)], copy.name, not is_direct)


def _kept(source: SourceFile) -> Iterator[Kept]:
    """Static fields, other than constants."""
    for node in walk(_SYNTAX.parse(source.text)):
        if node.type != "field_declaration":
            continue
        modifiers = {word.type: word for word in node.children[0].children}
        kind = text_of(field(node, "type"))
        if "static" not in modifiers or ("final" in modifiers and kind in (*_ZEROS, "String")):
            continue
        owner = [text_of(field(outer, "name")) for outer in above(node) if "class_d" in outer.type]
        opened = tuple(blanking(modifiers[word]) for word in {"final", "private"} & {*modifiers})
        for part in node.children_by_field_name("declarator"):
            name, size = (text_of(part.child_by_field_name(k)) for k in ("name", "dimensions"))
            first = text_of(part.child_by_field_name("value")) or _ZEROS.get(kind + size, "null")
            reset = f"{kind}{size} first_ = {first}; {'.'.join([*owner[::-1], name])} = first_"
            yield Kept(name, line_of(part), reset, opened)


def _beside_the_solution(source: SourceFile) -> int:
    methods = (n for n in walk(_SYNTAX.parse(source.text)) if n.type == "method_declaration")
    return next((n.end_byte for n in methods if text_of(field(n, "name")) == "solution"), 0)


def _essence(source: SourceFile) -> str:
    mains = [
        blanking(node)
        for node in walk(_SYNTAX.parse(source.text))
        if node.type in ("package_declaration", "import_declaration")
        or (
            node.type == "method_declaration"
            and text_of(node.child_by_field_name("name")) == "main"
            and not source.reads_input
        )
    ]
    return patched(source.text, mains)


def _join(program: Program, variants: dict[int, str]) -> str:
    assert program.source
    tops, cases = _SYNTAX.parse(program.source.text).children, ""
    parts = [text_of(top) for top in tops if top.type == "import_declaration"]
    head = "Object call(int m, int n, String[] b) throws Throwable"
    for k, text in variants.items():
        classes = [top for top in _SYNTAX.parse(text).children if top.type == "class_declaration"]
        nested = patched(text, [(top.start_byte, top.start_byte, "static ") for top in classes])
        call = f"{head} {{ return {program.callee}(m, n, b); }}"
        if program.reads_input:
            call = f"{head} {{ {program.callee}(new String[0]); return null; }}"
        parts.append(f"class friends4block_{k} {{ {nested}\n static {call} }}")
        cases += f"case {k}: return friends4block_{k}.call(m, n, board);"
    return (
        "\n".join(parts)
        + f"""
        class Fuel$ {{ static int left; }}
        class Solution {{ public static void main(String[] none) throws Throwable {{
            solution(Integer.getInteger("request.m"), Integer.getInteger("request.n"), none);
        }} static Object solution(int m, int index, String[] board) throws Throwable {{
            int n = index % 100;
            Fuel$.left = {FUEL};
            switch (index / 100) {{ {cases} default: return null; }}
        }} }}"""
    )


JAVA = Language(
    (".java",),
    _SYNTAX,
    Bundling(_essence, "if (--Fuel$.left < 0) throw new Error();", _join, is_compiled=True),
    State(
        _kept,
        "Object solution(int m_, int n_, String[] b_) throws Exception "
        "{{ {resets} return solution_(m_, n_ % 100, b_); }}",
        place=_beside_the_solution,
    ),
    _prepare,
    r"System\s*\.\s*(in\b|\*)|FileDescriptor\.in|/dev/stdin",
    "System.out.println({callee}({m}, {n}, new String[] {{{rows}}})); // {should_be}",
    Part.PASTE_IN_JAVA,
    # Java turns class names into file names by the locale, which must be able to spell Korean ones.
    env={"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {},
)
