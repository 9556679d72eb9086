"""C++, with GCC or Clang."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ...facts import Fact, Part, Refusal, WindowsCrash
from ..program import (
    FUEL,
    Build,
    Bundling,
    Kept,
    Language,
    Program,
    Sanitizer,
    SourceFile,
    State,
    tool,
    written,
)
from ..syntax import Syntax, above, blanking, field, line_of, patched, text_of, walk
from . import undefined

if TYPE_CHECKING:
    from tree_sitter import Node

HARNESS = Path(__file__).with_name("harness.cpp")
_BOUNDS = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"]
# These checks need no library. Without them, what such a fault does is left to chance.
_TRAPS = ["-fsanitize=return,bounds", "-fsanitize-undefined-trap-on-error"]
_SANITIZERS = ["-g", "-fsanitize=address,undefined"]
# macOS makes globals in the order of the files, and the harness must be first.
_SERVED = [HARNESS.name, "call.cpp"]
_SYNTAX = Syntax(
    "tree_sitter_cpp",
    loops=("for_statement", "for_range_loop", "while_statement", "do_statement"),
    functions=("function_definition",),
    block="compound_statement",
    subscript="subscript_expression",
    number="number_literal",
)


def _prepare(options: list[str], source: SourceFile, folder: Path) -> Build:
    chosen = shlex.split(os.environ.get("CXX", ""), posix=os.name == "posix")
    names = [chosen[0].strip('"')] if chosen else ["g++", "clang++"]
    compiler = tool(source, Refusal.NO_CPP_COMPILER, *names)
    copy = written(folder / "solution.cpp", source.text).name
    # With these beside it, MinGW needs no path that could hold Hangul.
    ignored = shutil.ignore_patterns("*.py", "__*")
    shutil.copytree(HARNESS.parent, folder, ignore=ignored, dirs_exist_ok=True)
    # The standard goes after a wrapper such as ccache and its compiler, and so does all the rest.
    standard = [] if any(word.startswith("-std") for word in chosen) else [f"-std={source.dialect}"]
    headers = ["-iquote", str(source.path.parent), "-idirafter", "include"]
    command = [compiler, *chosen[1:], *standard, "-w", *_BOUNDS, *headers, *options]
    # Many programs read a file of their own unless this is defined.
    command += ["-DONLINE_JUDGE"] if source.reads_input else []
    command += [copy] if source.reads_input or "-fsyntax-only" in options else _SERVED
    start = [str(folder / "solution.exe")]
    return Build(start, [*command, "-o", "solution.exe"], copy, not source.reads_input)


def _refusal(source: SourceFile, messages: str) -> Fact | None:
    misfit = re.search(r"(?m)^call\.cpp:.*error: (.*)", messages)
    return Refusal.NO_CPP_FUNCTION(name=source.name, cause=misfit[1]) if misfit else None


def _kept(source: SourceFile) -> Iterator[Kept]:
    """Globals, and the static variables of functions. A struct can copy even an array."""
    for node in walk(_SYNTAX.parse(source.text)):
        words = {text_of(part) for part in node.children}
        if node.type != "declaration" or words & {"const", "constexpr", "extern"}:
            continue
        is_global = {outer.type for outer in above(node)} == {"translation_unit"}
        for part in node.children_by_field_name("declarator"):
            if part.type == "function_declarator" or not (is_global or "static" in words):
                continue
            while (inner := field(part, "declarator")) != part:
                part = inner
            name, end = text_of(part), node.end_byte
            box = f"struct Box_ {{ decltype({name}) all; }}; static Box_ first_ = (Box_ &){name};"
            reset = f"{box} (Box_ &){name} = first_;"
            if is_global:
                yield Kept(name, line_of(part), reset)
            else:
                flag = f"due_{part.start_byte}"
                late = f"if ({flag}) {{ {flag} = false; {reset} }}"
                patches = (0, 0, f"bool {flag};\n"), (end, end, late)
                yield Kept(name, line_of(part), f"{flag} = true", patches)


def _essence(source: SourceFile) -> str:
    blanks = [
        blanking(node)
        for node in walk(_SYNTAX.parse(source.text))
        if node.type == "preproc_include" or (_is_main(node) and not source.reads_input)
    ]
    return patched(source.text, blanks)


def _is_main(node: "Node") -> bool:
    return node.type == "function_definition" and bool(re.match(r"\w+\s+main\b", text_of(node)))


def _join_programs(includes: str, variants: dict[int, str]) -> str:
    """In a namespace `main` is an ordinary function, which must return a value."""
    whole = f"""{includes}\n#include <cstdio>\n#include <cstdlib>
        long long fuel_; void (*variants_[{max(variants) + 1}])();
        void run_(int (*own)()) {{ exit(own()); }}
        void run_(int (*own)(int, char **)) {{ exit(own(0, nullptr)); }}
        int main() {{
            int m, index;
            sscanf(getenv("FRIENDS4BLOCK_REQUEST"), "%d %d", &m, &index);
            const int n = index % 100;
            fuel_ = {FUEL}, variants_[index / 100]();
        }}\n"""
    for k, text in variants.items():
        ends = [node.end_byte - 1 for node in _SYNTAX.parse(text).children if _is_main(node)]
        text = patched(text, [(end, end, "return 0;") for end in ends])
        whole += f"namespace friends4block_{k} {{\n{text}\n"
        whole += f"auto set_ = variants_[{k}] = [] {{ run_(main); }}; }}\n"
    return whole


def _join(program: Program, variants: dict[int, str]) -> str:
    """The call comes first, before any macro of the solution's."""
    assert program.source
    nodes = walk(_SYNTAX.parse(program.source.text))
    head = "\n".join(text_of(node) for node in nodes if node.type == "preproc_include")
    if program.reads_input:
        return _join_programs(head, variants)
    head += f"""\n#include <string>\n#include <vector>
        using Rows_ = std::vector<std::string>;
        long long fuel_, (*variants_[{max(variants) + 1}])(int, int, Rows_ &);
        long long solution(int m, int index, Rows_ &board) {{
            const int n = index % 100;
            return fuel_ = {FUEL}, variants_[index / 100](m, n, board);
        }}\n"""
    call = "[](signed m_, signed n_, Rows_ &b_) -> long long { return solution(m_, n_, b_); }"
    return head + "".join(
        f"namespace friends4block_{k} {{\n{text}\nauto set_ = variants_[{k}] = {call}; }}\n"
        for k, text in variants.items()
    )


CPP = Language(
    (".cpp", ".cc", ".cxx"),
    _SYNTAX,
    Bundling(_essence, "if (--fuel_ < 0) throw 0;", _join, True, partial(_prepare, _TRAPS)),
    State(
        _kept,
        "\nlong long solution(signed m_, signed n_, std::vector<std::string> &b_) "
        "{{ {resets} return solution_(m_, n_ % 100, b_); }}",
    ),
    partial(_prepare, ["-O1", *_TRAPS]),
    r"\b(cin|stdin|scanf|scanf_s|getchar|gets)\b",
    "assert({callee}({m}, {n}, {{{rows}}}) == {answer});",
    Part.PASTE_IN_CPP,
    env={
        "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:detect_leaks=0:color=never",
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1:color=never",
    },
    # C++17 is quicker to build, and some of its files break in C++20, which has more reserved
    # names. Compilers since 2018 know C++20 by this name.
    dialects=("gnu++17", "gnu++2a"),
    alone=partial(_prepare, ["-fsyntax-only"]),
    refusal=_refusal,
    traps=("SIGILL", "SIGTRAP", WindowsCrash.ILLEGAL_INSTRUCTION()),
    own_prints=undefined.own_prints,
    sanitizer=Sanitizer(
        partial(_prepare, [*_SANITIZERS, "-DFRIENDS4BLOCK_SANITIZED"]),
        undefined.frames,
        " ".join([*_SANITIZERS, _BOUNDS[0]]),
        " ".join([*_TRAPS, _BOUNDS[0]]),
    ),
)
