"""Java."""

import sys
from pathlib import Path

from ...facts import Part, Refusal
from ..program import FUEL, Build, Bundling, Language, Program, SourceFile, tool, written
from ..syntax import Syntax, blanking, patched, text_of, walk

HARNESS = Path(__file__).with_name("Harness.java")
_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx800m"]
_SYNTAX = Syntax(
    "tree_sitter_java",
    loops=("for_statement", "enhanced_for_statement", "while_statement", "do_statement"),
    functions=("method_declaration", "constructor_declaration"),
    block="block",
    subscript="array_access",
    number="decimal_integer_literal",
)


def _prepare(source: SourceFile, folder: Path) -> Build:
    javac, java = (tool(source, Refusal.NO_JDK, name) for name in ("javac", "java"))
    # A class that is not public may be in a file of any name.
    tops = [top.children[0] for top in _SYNTAX.parse(source.text).children if top.children]
    public = [blanking(word) for first in tops for word in first.children if word.type == "public"]
    copy = written(folder / "Solution.java", patched(source.text, public))
    (folder / "classes").mkdir()
    classes, quick = str(folder / "classes"), [f"-J{option}" for option in _JVM]
    options = ["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-cp", classes, "-d", classes]
    options += ["-Xmaxerrs", "999", "-XDshould-stop.ifError=FLOW"]  # all of a bundle's errors
    start = [java, *_JVM, "-cp", classes, "friends4block.Harness", classes]
    return Build(start, [javac, *quick, *options, str(copy), str(HARNESS)], copy)


def _essence(source: SourceFile) -> str:
    mains = [
        blanking(node)
        for node in walk(_SYNTAX.parse(source.text))
        if node.type in ("package_declaration", "import_declaration")
        or (
            node.type == "method_declaration"
            and text_of(node.child_by_field_name("name")) == "main"
        )
    ]
    return patched(source.text, mains)


def _join(program: Program, variants: dict[int, str]) -> str:
    assert program.source
    tops, cases = _SYNTAX.parse(program.source.text).children, ""
    parts = [text_of(top) for top in tops if top.type == "import_declaration"]
    head = "Object call(int m, int n, String[] b) throws Exception"
    for k, text in variants.items():
        classes = [top for top in _SYNTAX.parse(text).children if top.type == "class_declaration"]
        nested = patched(text, [(top.start_byte, top.start_byte, "static ") for top in classes])
        call = f"{head} {{ return {program.callee}(m, n, b); }}"
        parts.append(f"class friends4block_{k} {{ {nested}\n static {call} }}")
        cases += f"case {k}: return friends4block_{k}.call(m, n, board);"
    return (
        "\n".join(parts)
        + f"""
        class Fuel$ {{ static int left; }}
        class Solution {{ Object solution(int m, int index, String[] board) throws Exception {{
            int n = index % 100;
            Fuel$.left = {FUEL};
            switch (index / 100) {{ {cases} default: return null; }}
        }} }}"""
    )


JAVA = Language(
    (".java",),
    _SYNTAX,
    Bundling(_essence, "if (--Fuel$.left < 0) throw new Error();", _join, is_compiled=True),
    _prepare,
    "System.out.println({callee}({m}, {n}, new String[] {{{rows}}})); // should be {answer}",
    Part.PASTE_IN_JAVA,
    # Java turns class names into file names by the locale, which must be able to spell Korean ones.
    env={"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {},
)
