"""C++, with GCC or Clang."""

import os
import re
import shlex
from functools import partial
from pathlib import Path

from ...facts import Ending, Fact, Part, Refusal
from ..program import FUEL, Build, Bundling, Language, Program, Sanitizer, SourceFile, tool, written
from ..syntax import Syntax, blanking, patched, text_of, walk

HARNESS = Path(__file__).with_name("harness.cpp")
_BOUNDS = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"]
# These checks need no library. Without them, what such a fault does is left to chance.
_TRAPS = ["-O1", "-fsanitize=return,bounds", "-fsanitize-undefined-trap-on-error"]
_SANITIZERS = ["-g", "-fsanitize=address,undefined", "-DFRIENDS4BLOCK_SANITIZED"]
_SYNTAX = Syntax(
    "tree_sitter_cpp",
    loops=("for_statement", "for_range_loop", "while_statement", "do_statement"),
    functions=("function_definition",),
    block="compound_statement",
    subscript="subscript_expression",
    number="number_literal",
)
_CAUSE = re.compile(r"runtime error: (.*)|AddressSanitizer: ([a-z][\w-]+)")
_FRAME = re.compile(r"^ *#\d+ \S+ in ([^\s(]+).*solution\.cpp:(\d+)", re.MULTILINE)
_LIBRARY_CHECK = re.compile(
    r"(?:[A-Za-z]:)?/.{0,200}include/c\+\+/\S+:\d+: .*[Aa]ssertion '?(.*?)'? failed.*\n?"
)


def _prepare(checks: list[str], source: SourceFile, folder: Path) -> Build:
    chosen = shlex.split(os.environ.get("CXX", ""), posix=os.name == "posix")
    names = [chosen[0].strip('"')] if chosen else ["g++", "clang++"]
    compiler = tool(source, Refusal.NO_CPP_COMPILER, *names)
    before = "#define main friends4block_main\n#line 1\n"
    after = '\n\n#define FRIENDS4BLOCK_CALL\n#include "harness.cpp"\n'
    copy = written(folder / "solution.cpp", before + source.text + after)
    # The standard goes after a wrapper such as ccache and its compiler, and so does all the rest.
    standard = [] if any(word.startswith("-std") for word in chosen) else ["-std=gnu++17"]
    headers = ["-iquote", HARNESS.parent, "-iquote", source.path.parent]
    headers += ["-idirafter", HARNESS.with_name("include")]
    # macOS makes globals in the order of the files, and the harness must be first.
    files = [HARNESS, copy, "-o", program := copy.with_suffix(".exe")]
    command = [compiler, *chosen[1:], *standard, "-w", *_BOUNDS, *checks, *headers, *files]
    return Build([str(program)], [str(word) for word in command], copy)


def _refusal(source: SourceFile, messages: str) -> Fact | None:
    """If the first error is in our call, the file has no function that fits it."""
    if "friends4block_call" not in messages or "error:" in messages.split("harness.cpp")[0]:
        return None
    cause = "".join(re.findall("error: (.*)", messages)[:1])
    return Refusal.NO_CPP_FUNCTION(name=source.name, cause=cause)


def _own_prints(text: str) -> tuple[str, Fact | None]:
    check = _LIBRARY_CHECK.search(text)
    return _LIBRARY_CHECK.sub("", text), Ending.LIBRARY_CHECK(check=check[1]) if check else None


def _read_sanitizers(messages: str) -> tuple[str, list[tuple[int, str]]]:
    frames = _FRAME.findall(re.split(r"is located|allocated by|freed by", messages)[0])
    cause = _CAUSE.search(messages)
    return cause[1] or cause[2] if cause else "", [(int(n), name) for name, n in reversed(frames)]


def _essence(source: SourceFile) -> str:
    blanks = [
        blanking(node)
        for node in walk(_SYNTAX.parse(source.text))
        if node.type == "preproc_include"
        or (node.type == "function_definition" and re.match(r"\w+\s+main\b", text_of(node)))
    ]
    return patched(source.text, blanks)


def _join(program: Program, variants: dict[int, str]) -> str:
    """The call comes first, before any macro of the solution's."""
    assert program.source
    nodes = walk(_SYNTAX.parse(program.source.text))
    head = "\n".join(text_of(node) for node in nodes if node.type == "preproc_include")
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
    Bundling(
        _essence, "if (--fuel_ < 0) throw 0;", _join, True, partial(_prepare, [*_TRAPS, "-O0"])
    ),
    partial(_prepare, _TRAPS),
    "assert({callee}({m}, {n}, {{{rows}}}) == {answer});",
    Part.PASTE_IN_CPP,
    env={
        "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:detect_leaks=0:color=never",
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1:color=never",
    },
    refusal=_refusal,
    own_prints=_own_prints,
    sanitizer=Sanitizer(partial(_prepare, _SANITIZERS), _read_sanitizers),
)
