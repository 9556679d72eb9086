"""Python. `harness` and `tracer` run in the solution's process, and the other modules in ours."""

import marshal
import re
import sys
from pathlib import Path

from ...facts import Fact, Note
from ...outcome import Outcome, Verdict
from ..program import FUEL, Build, Bundling, Language, Program, SourceFile, State
from ..syntax import Syntax
from . import statements


def harness_for(stored: dict[str, object], folder: Path) -> list[str]:
    (folder / "stored").write_bytes(marshal.dumps(stored))
    return [sys.executable, str(Path(__file__).with_name("harness.py")), str(folder / "stored")]


def _prepare(source: SourceFile, folder: Path) -> Build:
    steps = statements.compiled(source)
    if source.cells:  # any cell may be scratch work
        steps = [(line, code, True, is_import) for line, code, _, is_import in steps]
        steps.insert(0, (0, compile("display = print", "", "exec"), False, False))
    file = {"path": str(source.path), "text": source.text, "steps": steps}
    return Build(harness_for({**file, "reads_input": source.reads_input}, folder))


def _note(source: SourceFile, outcome: Outcome) -> Fact | None:
    missing = re.match(r"NameError: name '(\w+)'", str(outcome.value))
    if missing and statements.set_only_as_a_script(source.text, missing[1]):
        return Note.MAIN_BLOCK()
    if source.reads_input and outcome.failure == (Verdict.RAISED, "EOFError"):
        return Note.END_OF_INPUT()
    if source.reads_input and isinstance(said := outcome.value, Fact):
        prompts = re.findall(r"""\binput\(f?["'](?:\\n| )*([^"'\\{]{1,20})""", source.text)
        if any(prompt in str(said.values.get("text", "")) for prompt in prompts):
            return Note.PROMPT()
    return None


def _join(program: Program, variants: dict[int, str]) -> str:
    if program.reads_input:
        return f"""m, index = friends4block_request
n = index % 100
exec({variants!r}[index // 100], {{**globals(), "_fuel": iter(range({FUEL}))}})"""
    return f"""VARIANTS = {variants!r}
def solution(m, index, board):
    n = index % 100
    names = {{"__name__": __name__, "__file__": __file__, "_fuel": iter(range({FUEL}))}}
    exec(VARIANTS[index // 100], names)
    return names["solution"](m, n, board)"""


PYTHON = Language(
    (".py", ".ipynb"),
    Syntax(
        "tree_sitter_python",
        loops=("for_statement", "while_statement"),
        functions=("function_definition",),
        block="block",
        subscript="subscript",
        number="integer",
        repeat="for _ in range({}):",
        operations=(
            *("binary_operator", "comparison_operator", "boolean_operator"),
            *("assignment", "augmented_assignment"),
        ),
    ),
    Bundling(statements.without_demos, "_fuel.__next__()", _join),
    State(
        statements.kept,
        "\ndef solution(m_, n_, b_):\n{resets}    return solution_(m_, n_ % 100, b_)",
        "    if n_ // 100 & {bit}: exec({reset!r}, globals())\n",
    ),
    _prepare,
    r"\binput\s*\(|stdin|\bfileinput\b|\b(open|read)\s*\(\s*0\b",
    "assert {callee}({m}, {n}, [{rows}]) == {answer}",
    note=_note,
    can_trace=True,
)
