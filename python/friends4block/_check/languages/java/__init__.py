"""Java."""

import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from ...._case import Case
from ...model import Line, Outcome, SourceFile, Verdict, innermost
from ...sentences import Ending, Part, Refusal, Sentence
from ..language import (
    OWN_FILES,
    VARIANT,
    Build,
    Kept,
    Language,
    Purpose,
    quoted_rows,
    tool,
    write_text,
)
from ..syntax import blanking, field, line_of, name_of, patched, text_of
from . import effects, tree
from .tree import SYNTAX

HARNESS = Path(__file__).with_name("Harness.java")
_COPY = f"{tree.FILE_CLASS}.java"
# These start quickly, and leave room for the JVM itself within our memory limit.
_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx800m"]
_IN_UTF8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
# A bundle needs all its errors at once. JDK 8 spells the last option in the second way.
_ALL_ERRORS = ["-Xmaxerrs", "999", "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW"]
# Without it, the first `+` of two strings adds half to the time in which a JVM starts.
_QUICK_STRINGS = "-XDstringConcat=inline"
# Java turns class names into file names by the locale, which must be able to spell Korean ones.
_ENVIRONMENT = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}

_READS_INPUT = re.compile(r"System\s*\.\s*(in\b|\*)|FileDescriptor\.in|/dev/stdin|\breadln\s*\(")
# Such as `model.Grid`, which needs no import.
_FULL_NAME = re.compile(r"(?<![\w.])(?!javax?\.)(?:[a-z_]\w*\.)+[A-Z]\w*")
_THROWN = re.compile(r'(?m)^(?:Exception in thread ".*?" |Caused by: )(?:[\w$]+[.$])*(\S.*)')
_FRAME = re.compile(rf"(?m)^\tat \S*\.([^.\s]+)\({_COPY}:(\d+)\)")
_ZEROS = dict.fromkeys(["byte", "char", "short", "int", "long", "double"], "0")
_ZEROS["boolean"] = "false"


class Java(Language):
    name = "Java"
    suffixes = (".java",)
    syntax = SYNTAX
    self_test = "class Solution { int solution(int m, int n, String[] board) { return 4; } }"
    seconds_to_start = 0.4

    def defines_solution(self, source: SourceFile) -> bool:
        return bool(tree.solutions(source.text))

    def reads_input(self, source: SourceFile) -> bool:
        return bool(_READS_INPUT.search(SYNTAX.without_comments(source.text)))

    def has_main(self, source: SourceFile) -> bool:
        return bool(tree.methods(source.text, "main"))

    def imports(self, source: SourceFile) -> set[str]:
        """The full name that each of its types may have, by the rules of Java."""
        imported = tree.imports_in(source.text)
        own = [name for name in imported if not name.startswith(("java.", "javax."))]
        packages = [name.removesuffix("*") for name in own if name.endswith("*")]
        packages.append(tree.package_of(source.text))
        names = {text_of(node) for node in SYNTAX.nodes(source.text, *tree.NAMES)}
        names -= tree.declared_types(source.text)
        names -= {name.rpartition(".")[2] for name in imported}
        types = {package + name for package in packages for name in names if not name[0].islower()}
        types |= set(_FULL_NAME.findall(SYNTAX.without_comments(source.text)))
        # A static import names a member of its class.
        return types | set(own) | {name.rpartition(".")[0] for name in own}

    def provides(self, source: SourceFile) -> set[str]:
        package = tree.package_of(source.text)
        tops = SYNTAX.parse(source.text).children
        return {package + name_of(top) for top in tops if top.type in tree.TYPES}

    def effects(self, source: SourceFile) -> Iterable[tuple[SourceFile, int]]:
        return effects.in_files(source)

    def build(self, source: SourceFile, folder: Path, purpose: Purpose) -> Build:
        javac = tool(source, Refusal.NO_JDK, "javac")
        # The first `java` in PATH may be too old for what this `javac` writes.
        beside_it = Path(javac).resolve().with_name("java" + Path(javac).suffix)
        java = shutil.which(beside_it) or tool(source, Refusal.NO_JDK, "java")
        write_text(folder / _COPY, _without_public_types(source.text))
        files = [_COPY, str(HARNESS), *(f"{OWN_FILES}/{file.path}" for file in source.helpers)]
        compiler = [javac, *(f"-J{option}" for option in _JVM + _IN_UTF8), *_ALL_ERRORS]
        compiler += ["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", _QUICK_STRINGS]
        compiler += ["-cp", "classes", "-d", "classes", *files]

        classes = folder / "classes"
        if purpose is Purpose.BUNDLE:  # which is too long to search
            entries = [
                tree.package_of(source.text) + ("Main" if source.reads_input else "Solution")
            ]
        elif source.reads_input:
            entries = tree.classes_of(tree.methods(source.text, "main"), source.text, "Main")
        else:
            entries = tree.classes_of(tree.solutions(source.text), source.text, "Solution")
        write_text(classes / "entries", "\n".join(entries))
        _add_resources(source, classes)
        jvm = [java, *_JVM, *_IN_UTF8, "-cp", str(classes)]
        role = "program" if source.reads_input else "solution"
        harness = [*jvm, "friends4block.Harness", str(classes), role]
        whole = [*jvm, entries[0]] if source.reads_input and entries else None
        return Build(harness, whole, compiler, _COPY, env=_ENVIRONMENT)

    def exception_in(self, source: SourceFile, messages: str) -> Outcome | None:
        thrown = list(_THROWN.finditer(messages))
        if not thrown:
            return None
        first_cause = thrown[-1]
        error = first_cause[1].rstrip()[:200]
        if error.startswith("OutOfMemoryError") and "native thread" not in error:
            return Outcome(Verdict.MEMORY, Ending.JAVA_HEAP())
        frames = _FRAME.findall(messages, first_cause.end())
        lines = [Line(int(number), method, source.line(int(number))) for method, number in frames]
        return Outcome(Verdict.RAISED, error, innermost(reversed(lines)))

    def test_line(self, callee: str, case: Case) -> str:
        m, n = case.board.shape
        call = f"{callee}({m}, {n}, new String[] {{{quoted_rows(case)}}})"
        return f"System.out.println({call}); // should be {case.answer}"

    def recipe(self, has_main: bool, tests: list[str]) -> tuple[Sentence, str]:
        if has_main:
            return Part.PASTE_IN_JAVA, "\n".join(tests)
        start = "public static void main(String[] args) throws Exception {"
        return Part.PASTE_A_METHOD, "\n    ".join([start, *tests]) + "\n}"

    def kept(self, source: SourceFile) -> Iterable[Kept]:
        """Static fields, other than constants."""
        for declaration in SYNTAX.nodes(source.text, "field_declaration"):
            modifiers = {word.type: word for word in declaration.children[0].children}
            kind = text_of(field(declaration, "type"))
            is_constant = "final" in modifiers and kind in (*_ZEROS, "String")
            if "static" not in modifiers or is_constant:
                continue
            owner = ".".join(tree.enclosing_types(declaration))
            in_the_way = [modifiers[word] for word in ("final", "private") if word in modifiers]
            for variable in declaration.children_by_field_name("declarator"):
                name = name_of(variable)
                full_kind = kind + text_of(variable.child_by_field_name("dimensions"))
                value = text_of(variable.child_by_field_name("value"))
                first = value or _ZEROS.get(full_kind, "null")
                reset = f"{full_kind} first_ = {first}; {owner}.{name} = first_"
                yield Kept(name, line_of(variable), reset, tuple(map(blanking, in_the_way)))

    def resetting_solution(self, resets: list[str]) -> str:
        chosen = [
            f"if ((chosen_ >> {k} & 1) != 0) {{ {reset}; }}" for k, reset in enumerate(resets)
        ]
        return f"""Object solution(int m_, int n_, String[] board_) throws Exception {{
            int chosen_ = Integer.getInteger("{VARIANT}");
            {" ".join(chosen)}
            return solution_(m_, n_, board_);
        }}"""

    def end_of_solution(self, source: SourceFile) -> int:
        return min((method.end_byte for method in tree.solutions(source.text)), default=0)


JAVA = Java()


def _add_resources(source: SourceFile, classes: Path) -> None:
    """As Maven and Gradle do."""
    for path, real in source.other_files.items():
        _, _, name = f"/{path}".partition("/resources/")
        if name and real.is_file():
            (classes / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(real, classes / name)


def _without_public_types(text: str) -> str:
    """A class that is not public may be in a file of any name."""
    tops = [top for top in SYNTAX.parse(text).children if top.type in tree.TYPES]
    modifiers = [word for top in tops for word in top.children[0].children]
    return patched(text, [blanking(word) for word in modifiers if word.type == "public"])
