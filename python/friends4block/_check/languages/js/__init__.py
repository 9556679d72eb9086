"""JavaScript, on Node.js."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from ...facts import Refusal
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
from ..syntax import field, line_of, replacing, text_of
from .statements import SYNTAX, function_body, without_demos

HARNESS = Path(__file__).with_name("harness.cjs")


def _prepare(source: SourceFile, folder: Path) -> Build:
    node = tool(source, Refusal.NO_NODE, "node")
    is_module = source.suffix == ".mjs"
    if source.reads_input and re.search("readSync|writeSync|create(Read|Write)Stream", source.text):
        # It goes round the streams that the harness lends, so it needs a process for each board.
        name = "solution.mjs" if re.search(r"(?m)^import\b", source.text) else "solution.cjs"
        return Build([node, str(written(folder / name, source.text))], has_harness=False)
    copy = written(
        folder / "solution.js", function_body(source.text, is_module, source.reads_input)
    )
    role = "program" if source.reads_input else "solution"
    return Build([node, str(HARNESS), str(copy), str(source.path), role])


def _essence(source: SourceFile) -> str:
    return without_demos(source.text, source.reads_input)[1]


def _join(program: Program, variants: dict[int, str]) -> str:
    assert program.source
    head = f"{without_demos(program.source.text)[0]}\nconst $variants = {json.dumps(variants)};"
    if program.reads_input:
        return f"""{head}
            let $fuel = ((m, n) => {FUEL})($request[0], $request[1] % 100);
            eval($variants[Math.floor($request[1] / 100)]);"""
    return f"""{head}
        const $run = ($text, $fuel) => eval(`(() => {{${{$text}}\\n;return solution}})()`);
        function solution(m, index, board) {{
            const n = index % 100;
            return $run($variants[(index - n) / 100], {FUEL})(m, n, board);
        }}"""


def _kept(source: SourceFile) -> Iterator[Kept]:
    """The variables at the top level."""
    for top in SYNTAX.parse(without_demos(source.text)[1]).children:
        opened = tuple(replacing(word, "let") for word in top.children if word.type == "const")
        for part in top.named_children:
            name, value = field(part, "name", "left"), field(part, "value", "right")
            is_variable = part.type in ("variable_declarator", "assignment_expression")
            if is_variable and value.type not in SYNTAX.functions:
                first = "undefined" if value == part else text_of(value)
                yield Kept(text_of(name), line_of(name), f"({text_of(name)} = {first})", opened)


JAVASCRIPT = Language(
    (".js", ".cjs", ".mjs"),
    SYNTAX,
    Bundling(_essence, "if (--$fuel < 0) throw 0;", _join),
    State(
        _kept, "\nfunction solution(m_, n_, b_) {{ {resets} return solution_(m_, n_ % 100, b_); }}"
    ),
    _prepare,
    r"stdin|\bread(File)?(Sync)?\s*\(\s*0\b",
    "console.assert({callee}({m}, {n}, [{rows}]) === {answer});",
)
