"""How a file in each language is built and started, and how its author would call it."""

import marshal
import os
import re
import shlex
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from . import statements
from .process import Keeper
from .tools import Source, compile_copy, tool
from .verdict import CannotRun

HARNESSES = Path(__file__).with_name("harness")

# Gives the arguments that start a harness.
Build = Callable[[Source, Keeper], list[str]]


class Language(NamedTuple):
    suffixes: tuple[str, ...]
    build: Build
    # The line to paste, in which `rows` are quoted and have commas between them, and where it goes.
    paste: str
    paste_where: str = "under your solution"
    env: Mapping[str, str] = {}
    # A slower build, whose messages name the line of a crash.
    build_sanitized: Build | None = None


def _copy(name: str, text: str, keeper: Keeper) -> Path:
    copy = keeper.new_folder() / name
    copy.write_bytes(text.encode(errors="replace"))
    return copy


def _python(source: Source, keeper: Keeper) -> list[str]:
    steps = statements.compiled(source.text, str(source.path), source.name)
    return python_harness({"path": str(source.path), "text": source.text, "steps": steps}, keeper)


def python_harness(stored: Mapping[str, object], keeper: Keeper) -> list[str]:
    path = keeper.new_folder() / "stored"
    path.write_bytes(marshal.dumps(dict(stored)))
    return [sys.executable, str(HARNESSES / "python.py"), str(path)]


# Java turns class names into file names by the locale, which must be able to spell Korean ones.
_JAVA_ENV = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}
_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx800m"]


def _java(source: Source, keeper: Keeper) -> list[str]:
    javac, java = (tool(source, "a JDK, such as Temurin", name) for name in ("javac", "java"))
    # A class that is not public may be in a file of any name.
    kind = r"(?=(\s+(final|abstract|static))*\s+(class|interface|enum|record)\s)"
    copy = _copy("Solution.java", re.sub(rf"\bpublic{kind}", " " * 6, source.text), keeper)
    classes = str(keeper.new_folder())
    options = ["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-cp", classes, "-d", classes]
    files = [str(copy), str(HARNESSES / "Harness.java")]
    quick = [f"-J{option}" for option in _JVM]
    compile_copy(source, copy, [javac, *quick, *options, *files], keeper, _JAVA_ENV)
    return [java, *_JVM, "-cp", classes, "friends4block.Harness", classes]


_BOUNDS = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"]
# These checks need no library. Without them, what such a fault does is left to chance.
_TRAPS = ["-O1", "-fsanitize=return,bounds", "-fsanitize-undefined-trap-on-error"]
_SANITIZERS = ["-g", "-fsanitize=address,undefined", "-DFRIENDS4BLOCK_SANITIZED"]
_SANITIZER_ENV = {
    "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:detect_leaks=0:color=never",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1:color=never",
}


def _cpp(source: Source, keeper: Keeper, checks: list[str] = _TRAPS) -> list[str]:
    chosen = shlex.split(os.environ.get("CXX", ""), posix=os.name == "posix")
    names = [chosen[0].strip('"')] if chosen else ["g++", "clang++"]
    compiler = tool(source, "GCC (on Windows, MinGW-w64) or Clang, or set CXX to one", *names)
    before = "#define main friends4block_main\n#line 1\n"
    after = '\n\n#define FRIENDS4BLOCK_CALL\n#include "harness.cpp"\n'
    copy = _copy("solution.cpp", before + source.text + after, keeper)
    # The standard goes after a wrapper such as ccache and its compiler, and so does all the rest.
    standard = [] if any(word.startswith("-std") for word in chosen) else ["-std=gnu++17"]
    headers = ["-iquote", HARNESSES, "-iquote", source.path.parent]
    headers += ["-idirafter", HARNESSES / "include"]
    # macOS makes globals in the order of the files, and the harness must be first.
    files = [HARNESSES / "harness.cpp", copy, "-o", program := copy.with_suffix(".exe")]
    command = [compiler, *chosen[1:], *standard, "-w", *_BOUNDS, *checks, *headers, *files]
    try:
        compile_copy(source, copy, [str(word) for word in command], keeper)
    except CannotRun as error:
        if "friends4block_call" not in str(error) or "error:" in str(error).split("harness.cpp")[0]:
            raise
        wanted = "int solution(int m, int n, vector<string> board)"
        words = re.findall("error: (.*)", str(error))
        raise CannotRun(f"{source.name} has no function {wanted}: {''.join(words[:1])}") from None
    return [str(program)]


def _javascript(source: Source, keeper: Keeper) -> list[str]:
    node, copy = tool(source, "Node.js", "node"), _copy("solution.js", source.text, keeper)
    return [node, str(HARNESSES / "harness.cjs"), str(copy), str(source.path)]


PYTHON = Language((".py",), _python, "assert {callee}({m}, {n}, [{rows}]) == {answer}")
_OTHERS = [
    Language(
        (".java",),
        _java,
        "System.out.println({callee}({m}, {n}, new String[] {{{rows}}})); // should be {answer}",
        "in a main method",
        _JAVA_ENV,
    ),
    Language(
        (".cpp", ".cc", ".cxx"),
        _cpp,
        "assert({callee}({m}, {n}, {{{rows}}}) == {answer});",
        "in main, with #include <cassert>",
        _SANITIZER_ENV,
        lambda source, keeper: _cpp(source, keeper, _SANITIZERS),
    ),
    Language(
        (".js", ".cjs", ".mjs"),
        _javascript,
        "console.assert({callee}({m}, {n}, [{rows}]) === {answer});",
    ),
]


def language_of(path: Path) -> Language:
    return next((other for other in _OTHERS if path.suffix.lower() in other.suffixes), PYTHON)
