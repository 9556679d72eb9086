"""JavaScript, on Node.js."""

from pathlib import Path

from ...facts import Refusal
from ..program import Build, Language, SourceFile, tool, written

HARNESS = Path(__file__).with_name("harness.cjs")


def _prepare(source: SourceFile, folder: Path) -> Build:
    node, copy = tool(source, Refusal.NO_NODE, "node"), written(folder / "solution.js", source.text)
    return Build([node, str(HARNESS), str(copy), str(source.path)])


JAVASCRIPT = Language(
    (".js", ".cjs", ".mjs"), _prepare, "console.assert({callee}({m}, {n}, [{rows}]) === {answer});"
)
