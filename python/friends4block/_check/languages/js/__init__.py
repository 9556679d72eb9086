"""JavaScript, on Node.js."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

from ...._case import Case
from ...model import Line, Outcome, SourceFile, Verdict, innermost
from ...sentences import Fact, Refusal
from ..language import VARIANT, Build, Kept, Language, Purpose, quoted_rows, tool, write_text
from ..syntax import above, field, line_of, replacing, text_of, walk
from . import effects, statements
from .statements import SYNTAX

if TYPE_CHECKING:
    from tree_sitter import Node

HARNESS = Path(__file__).with_name("harness.cjs")
AS_ON_A_JUDGE = HARNESS.with_name("as_on_a_judge.cjs")

# A file that is not named on the spot may be descriptor 0, as in `onTheJudge ? 0 : "input.txt"`.
_READS_INPUT = re.compile(r"""stdin|\bread(File)?(Sync)?\s*\(\s*[\w(]|\bfd\s*:\s*0\b""")
_THROWN = re.compile(r"(?m)^(\w*Error)(?: \[\w+\])?(.*)\n(?:.*\n){0,20}?( +at (?s:.*))")
_FRAME = re.compile(r"(?m)^ +at (?:(?:new |async )?(\S+) \()?.*[/\\](.*?)(?:\?\d+)?:(\d+):\d+")
_SYNTAX_ERROR = re.compile(r"(?ms):(\d+)\r?$.*^(SyntaxError: [^\r\n]*)")


class JavaScript(Language):
    name = "JavaScript"
    suffixes = (".js", ".cjs", ".mjs")
    syntax = SYNTAX
    self_test = "function solution(m, n, board) { return 4; }"
    seconds_to_start = 0.1

    def defines_solution(self, source: SourceFile) -> bool:
        return any(map(_defines_a_solution, _uses_of_the_name(source)))

    def imports_solution(self, source: SourceFile) -> bool:
        around = [outer for name in _uses_of_the_name(source) for outer in above(name)]
        return any(outer.type == "import_statement" for outer in around)

    def reads_input(self, source: SourceFile) -> bool:
        return bool(_READS_INPUT.search(SYNTAX.without_comments(source.text)))

    def has_main(self, source: SourceFile) -> bool:
        tops = SYNTAX.parse(source.text).named_children
        actions = [top for top in tops if top.type.endswith("_statement")]
        return any(not re.match(r"import|export|module\.|.use ", text_of(top)) for top in actions)

    def imports(self, source: SourceFile) -> set[str]:
        modules = effects.modules_imported(source.text)
        own = {PurePosixPath(module).stem for module in modules if module.startswith(".")}
        # These say how a module is written, and hold the packages.
        return own | {"package.json", "node_modules"} if modules else set()

    def provides(self, source: SourceFile) -> set[str]:
        return {source.stem, source.path.parent.name} if source.stem == "index" else {source.stem}

    def effects(self, source: SourceFile) -> Iterable[tuple[SourceFile, int]]:
        return effects.in_files(source)

    def build(self, source: SourceFile, folder: Path, purpose: Purpose) -> Build:
        node = [tool(source, Refusal.NO_NODE, "node")]
        path = _runnable_path(source)
        # Only its own syntax check gives the line of an error in a module.
        checked = f"submitted{path.suffix}"
        write_text(folder / checked, source.text)
        compiler = [*node, "--check", checked]
        if source.reads_input and sys.platform != "linux":
            node += ["--require", str(AS_ON_A_JUDGE)]
        file = f".{os.sep}{path.name}"
        if source.reads_input:
            harness = [*node, str(HARNESS), file, "program"]
            return Build(harness, [*node, file], compiler, checked, {path: source.text})
        harness = [*node, str(HARNESS), file, "solution"]
        texts = {path: statements.for_the_harness(source.text)}
        return Build(harness, None, compiler, checked, texts)

    def refusal(self, source: SourceFile, messages: str) -> Fact | None:
        if not (error := _SYNTAX_ERROR.search(messages)):
            return None
        line = int(error[1])
        reason = Refusal.NOT_JAVASCRIPT(name=source.name, cause=error[2])
        return Refusal.AT_LINE(
            reason=reason, place=source.place(line), code=source.line(line).strip()
        )

    def exception_in(self, source: SourceFile, messages: str) -> Outcome | None:
        if not (thrown := _THROWN.search(messages)):
            return None
        kind, words, stack = thrown.groups()
        own_name = _runnable_path(source).name
        lines = [
            Line(int(number), function or "<anonymous>", source.line(int(number)))
            for function, file, number in _FRAME.findall(stack)
            if own_name in (file, unquote(file))
        ]
        return Outcome(Verdict.RAISED, f"{kind}{words.rstrip()}"[:200], innermost(reversed(lines)))

    def test_line(self, callee: str, case: Case) -> str:
        m, n = case.board.shape
        return f"console.assert({callee}({m}, {n}, [{quoted_rows(case)}]) === {case.answer});"

    def kept(self, source: SourceFile) -> Iterable[Kept]:
        """The variables at the top level."""
        for top in SYNTAX.parse(statements.without_demos(source.text)).children:
            as_let = tuple(replacing(word, "let") for word in top.children if word.type == "const")
            for part in top.named_children:
                if part.type not in ("variable_declarator", "assignment_expression"):
                    continue
                name = field(part, "name", "left")
                value = field(part, "value", "right")
                if value.type not in SYNTAX.functions:
                    first = "undefined" if value == part else text_of(value)
                    yield Kept(text_of(name), line_of(name), f"({text_of(name)} = {first})", as_let)

    def resetting_solution(self, resets: list[str]) -> str:
        chosen = [f"if (chosen_ >> {k} & 1) {{ {reset}; }}" for k, reset in enumerate(resets)]
        return f"""
            function solution(m_, n_, board_) {{
                const chosen_ = Number(process.env.{VARIANT});
                {" ".join(chosen)}
                return solution_(m_, n_, board_);
            }}"""


JAVASCRIPT = JavaScript()


def _runnable_path(source: SourceFile) -> PurePosixPath:
    """With this suffix, every version of Node.js knows how it is written."""
    is_a_module = source.suffix == ".mjs" or statements.is_a_module(source.text)
    return source.path.with_name(source.stem + (".mjs" if is_a_module else ".cjs"))


def _uses_of_the_name(source: SourceFile) -> list[Node]:
    nodes = walk(SYNTAX.parse(source.text))
    return [node for node in nodes if "identifier" in node.type and text_of(node) == "solution"]


def _defines_a_solution(name: Node) -> bool:
    """Whether the name is given a function here that may take three arguments."""
    definition = name.parent
    if definition is None or name != field(definition, "name", "left", "property"):
        return False
    if definition.type == "member_expression":  # as in `exports.solution = ...`
        definition = definition.parent or definition
    if definition.type == "method_definition":
        return False
    value = field(definition, "value", "right")
    if parameters := value.child_by_field_name("parameters"):
        takes_any = any(part.type == "rest_pattern" for part in parameters.children)
        return takes_any or parameters.named_child_count >= 3
    return value != definition and value.type == "identifier"
