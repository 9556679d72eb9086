"""C++, with GCC or Clang."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from ...._case import Case
from ...model import SourceFile
from ...sentences import WINDOWS_CRASHES, Fact, Part, Refusal, Sentence
from ..language import (
    OWN_FILES,
    VARIANT,
    Build,
    Kept,
    Language,
    Purpose,
    Sanitizer,
    quoted_rows,
    tool,
    write_text,
)
from ..syntax import above, inserting, line_of, text_of
from . import effects, tree, undefined
from .tree import SYNTAX

HARNESS = Path(__file__).with_name("harness.cpp")
_COPY = "submitted.cpp"
# macOS makes globals in the order of the files, and the harness must be first.
_WITH_THE_HARNESS = [HARNESS.name, "call.cpp"]
# For the library of GCC, and for that of Clang.
_BOUNDS = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"]
# These checks need no library. Without them, what such a fault does is left to chance.
_TRAPS = ["-fsanitize=return,bounds", "-fsanitize-undefined-trap-on-error"]
_SANITIZERS = ["-g", "-fsanitize=address,undefined"]
_OPTIONS = {
    Purpose.TESTING: ["-O1", *_TRAPS],
    Purpose.BUNDLE: _TRAPS,
    Purpose.SANITIZING: [*_SANITIZERS, "-DFRIENDS4BLOCK_SANITIZED"],
    Purpose.ERRORS: ["-fsyntax-only"],
}
# A MinGW program would load the first libstdc++-6.dll in PATH, which may be another compiler's.
_LINKING = ["-static"] if sys.platform == "win32" else []
_ENVIRONMENT = {
    "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:detect_leaks=0:color=never",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1:color=never",
}
_ILLEGAL_INSTRUCTION_ON_WINDOWS = 0xC000001D

_READS_INPUT = re.compile(r"\b(cin|stdin|scanf|scanf_s|getchar\w*|gets)\b|\bread\s*\(\s*0\b")
_A_GRID_OF_CELLS = re.compile(r"\bchar\b|\bint\s*\w*\s*\[|<int>")


class Cpp(Language):
    name = "C++"
    suffixes = (".cpp", ".cc", ".cxx")
    header_suffixes = (".h", ".hh", ".hpp")
    syntax = SYNTAX
    # C++17 is quicker to build, and some of its files break in C++20, which has more reserved
    # names. Compilers since 2018 know C++20 by this name.
    dialects = ("gnu++17", "gnu++2a")
    self_test = """#include <string>
        #include <vector>
        int solution(int m, int n, std::vector<std::string> board) { return 4; }"""
    can_refresh = hasattr(os, "fork")
    compiles_for_errors = True
    sanitizer = Sanitizer(" ".join(_SANITIZERS + _BOUNDS), " ".join(_TRAPS + _BOUNDS))
    traps = ("SIGILL", "SIGTRAP", WINDOWS_CRASHES[_ILLEGAL_INSTRUCTION_ON_WINDOWS]())

    def defines_solution(self, source: SourceFile) -> bool:
        for function in tree.definitions(source.text, "solution"):
            parameters = tree.parameters_of(function)
            if len(parameters) >= 3 and not _A_GRID_OF_CELLS.search(text_of(parameters[2])):
                return True
        return False

    def reads_input(self, source: SourceFile) -> bool:
        return bool(_READS_INPUT.search(SYNTAX.without_comments(source.text)))

    def has_main(self, source: SourceFile) -> bool:
        return bool(tree.definitions(source.text, "main"))

    def imports(self, source: SourceFile) -> set[str]:
        """The files that it includes, and the functions that it declares but does not define."""
        own = [PurePosixPath(path.strip('"')) for path in tree.included(source.text) if '"' in path]
        missing = tree.prototypes(source.text) - tree.defined_names(source.text)
        names = {name for path in own for name in (path.stem, path.name)}
        if own:
            names.add("include")  # where a project keeps its headers
        return names | {f"{name}()" for name in missing}

    def provides(self, source: SourceFile) -> set[str]:
        """`grid.cpp` goes with `grid.h`. A second `main` could never be linked."""
        if self.has_main(source) and not self.defines_solution(source):
            return set()
        functions = {f"{name}()" for name in tree.defined_names(source.text)}
        return {source.stem, source.path.name, *functions}

    def effects(self, source: SourceFile) -> Iterable[tuple[SourceFile, int]]:
        return effects.in_files(source)

    def build(self, source: SourceFile, folder: Path, purpose: Purpose) -> Build:
        write_text(folder / _COPY, source.text)
        # With these beside it, MinGW needs no path that could hold Hangul.
        not_cpp = shutil.ignore_patterns("*.py", "__*")
        shutil.copytree(HARNESS.parent, folder, ignore=not_cpp, dirs_exist_ok=True)

        compiler = [*_compiler(source), "-w", *_BOUNDS, *_OPTIONS[purpose], *_LINKING]
        own_folders = [above for file in (source, *source.helpers) for above in file.path.parents]
        for own_folder in dict.fromkeys(own_folders):
            compiler += ["-iquote", f"{OWN_FILES}/{own_folder}"]
        compiler += ["-idirafter", "include"]
        if source.reads_input:
            compiler.append("-DONLINE_JUDGE")  # many programs read a file of their own without it
        stands_alone = source.reads_input or purpose is Purpose.ERRORS
        compiler += [_COPY] if stands_alone else _WITH_THE_HARNESS
        compiler += [*self._compiled_apart(source), "-o", "solution.exe"]

        start = [str(folder / "solution.exe")]
        if source.reads_input:
            return Build(None, start, compiler, _COPY, env=_ENVIRONMENT)
        return Build(start, None, compiler, _COPY, env=_ENVIRONMENT)

    def _compiled_apart(self, source: SourceFile) -> list[str]:
        """The helpers that no file includes."""
        if not source.helpers:
            return []
        paths = [path for file in (source, *source.helpers) for path in tree.included(file.text)]
        included = {PurePosixPath(path.strip('"')).name for path in paths}
        return [
            f"{OWN_FILES}/{helper.path}"
            for helper in source.helpers
            if helper.suffix in self.suffixes and helper.path.name not in included
            if not (self.has_main(helper) or self._is_another_version(helper, source))
        ]

    def _is_another_version(self, other: SourceFile, source: SourceFile) -> bool:
        return self.defines_solution(other) and self.defines_solution(source)

    def refusal(self, source: SourceFile, messages: str) -> Fact | None:
        misfit = re.search(r"(?m)^call\.cpp:.*error: (.*)", messages)
        return Refusal.NO_CPP_FUNCTION(name=source.name, cause=misfit[1]) if misfit else None

    def own_prints(self, text: str) -> tuple[str, Fact | None]:
        return undefined.own_prints(text)

    def sanitizer_lines(self, messages: str) -> list[tuple[int, str]]:
        return undefined.frames(messages)

    def test_line(self, callee: str, case: Case) -> str:
        m, n = case.board.shape
        return f"assert({callee}({m}, {n}, {{{quoted_rows(case)}}}) == {case.answer});"

    def recipe(self, has_main: bool, tests: list[str]) -> tuple[Sentence, str]:
        if has_main:
            return Part.PASTE_IN_CPP, "\n".join(tests)
        return Part.PASTE_BELOW, "\n    ".join(["#include <cassert>\nint main() {", *tests]) + "\n}"

    def kept(self, source: SourceFile) -> Iterable[Kept]:
        """Globals, and the static variables of functions."""
        for declaration in SYNTAX.nodes(source.text, "declaration"):
            words = {text_of(part) for part in declaration.children}
            is_global = {outer.type for outer in above(declaration)} == {"translation_unit"}
            if words & {"const", "constexpr", "extern"} or not (is_global or "static" in words):
                continue
            for declarator in declaration.children_by_field_name("declarator"):
                if declarator.type == "function_declarator":
                    continue
                name = tree.declared_name(declarator)
                kept = Kept(text_of(name), line_of(name), _reset(text_of(name)))
                yield kept if is_global else _deferred(kept, name.start_byte, declaration.end_byte)

    def resetting_solution(self, resets: list[str]) -> str:
        chosen = [f"if (chosen_ >> {k} & 1) {{ {reset}; }}" for k, reset in enumerate(resets)]
        return f"""
            long long solution(signed m_, signed n_, std::vector<std::string> &board_) {{
                const signed chosen_ = std::stoi(getenv("{VARIANT}"));
                {" ".join(chosen)}
                return solution_(m_, n_, board_);
            }}"""


CPP = Cpp()


def _compiler(source: SourceFile) -> list[str]:
    """The one that CXX names, with its options, and then the standard."""
    chosen = shlex.split(os.environ.get("CXX", ""), posix=os.name == "posix")
    names = [chosen[0].strip('"')] if chosen else ["g++", "clang++"]
    command = [tool(source, Refusal.NO_CPP_COMPILER, *names), *chosen[1:]]
    if not any(word.startswith("-std=") for word in chosen):
        command.append(f"-std={source.dialect}")
    return command


def _reset(name: str) -> str:
    """A struct can copy even an array."""
    box = f"struct Box_ {{ decltype({name}) all; }};"
    return f"{box} static Box_ first_ = (Box_ &){name}; (Box_ &){name} = first_;"


def _deferred(kept: Kept, place: int, end_of_declaration: int) -> Kept:
    """Only its own function can reach a static variable, so a flag asks that one to reset it."""
    flag = f"due_{place}"
    when_due = f"if ({flag}) {{ {flag} = false; {kept.reset} }}"
    patches = inserting(0, f"bool {flag};\n"), inserting(end_of_declaration, when_due)
    return kept._replace(reset=f"{flag} = true", patches=patches)
