"""JavaScript, on Node.js."""

import json
from pathlib import Path

from ...facts import Refusal
from ..program import FUEL, Build, Bundling, Language, Program, SourceFile, tool, written
from .statements import SYNTAX, function_body, without_demos

HARNESS = Path(__file__).with_name("harness.cjs")


def _prepare(source: SourceFile, folder: Path) -> Build:
    node = tool(source, Refusal.NO_NODE, "node")
    copy = written(folder / "solution.js", function_body(source.text, source.path.suffix == ".mjs"))
    return Build([node, str(HARNESS), str(copy), str(source.path)])


def _join(program: Program, variants: dict[int, str]) -> str:
    assert program.source
    return f"""{without_demos(program.source.text)[0]}
        const $variants = {json.dumps(variants)};
        const $run = ($text, $fuel) => eval(`(() => {{${{$text}}\\n;return solution}})()`);
        function solution(m, index, board) {{
            const n = index % 100;
            return $run($variants[(index - n) / 100], {FUEL})(m, n, board);
        }}"""


JAVASCRIPT = Language(
    (".js", ".cjs", ".mjs"),
    SYNTAX,
    Bundling(lambda source: without_demos(source.text)[1], "if (--$fuel < 0) throw 0;", _join),
    _prepare,
    "console.assert({callee}({m}, {n}, [{rows}]) === {answer});",
)
