"""Python. `harness` and `tracer` run in the solution's process, and the other modules in ours."""

import ast
import marshal
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from ...._case import Case
from ...model import Line, Outcome, SourceFile, Verdict, innermost
from ...sentences import Fact, Note
from ..language import VARIANT, Build, Kept, Language, Purpose, quoted_rows
from ..syntax import Syntax
from . import effects, statements, tree

_HARNESS = Path(__file__).with_name("harness.py")
_READS_INPUT = re.compile(r"\binput\b|stdin|\bfileinput\b|\b(open|read|FileIO)\(0\b")
_PROMPT = re.compile(r"""\binput\(f?["'](?:\\n| )*([^"'\\{]{1,20})""")
_ENCODING_DECLARATION = re.compile(r"\A(.*\n)?([ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
_TRACEBACK = re.compile(r"(?m)^Traceback \(most recent call last\):\n((?: .*\n)+)(?:\w+\.)*(.+)")
_FRAME = re.compile(r'(?m)^  File "(?:.*[/\\])?(.*)", line (\d+), in (.*)')
# A plot must open no window, and what is printed must be read as it was meant.
ENVIRONMENT = {"MPLBACKEND": "Agg", "PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1"}


class Python(Language):
    name = "Python"
    suffixes = (".py", ".ipynb")
    syntax = Syntax(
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
    )
    self_test = "def solution(m, n, board): return 4"
    seconds_to_start = 0.05
    can_trace = True

    def defines_solution(self, source: SourceFile) -> bool:
        return tree.defines_solution(source.text)

    def imports_solution(self, source: SourceFile) -> bool:
        names = tree.names_imported(source.text)
        return "solution" in names or ("*" in names and self._has_a_solution(source.helpers))

    def _has_a_solution(self, helpers: Iterable[SourceFile]) -> bool:
        return any(map(self.defines_solution, helpers))

    def reads_input(self, source: SourceFile) -> bool:
        return bool(_READS_INPUT.search(tree.code_only(source.text)))

    def has_main(self, source: SourceFile) -> bool:
        return any(map(tree.is_an_action, tree.valid_statements(source.text)))

    def imports(self, source: SourceFile) -> set[str]:
        nodes = tree.all_nodes(tree.valid_statements(source.text))
        run = {f"%run {PurePosixPath(path).name}" for path in map(tree.file_run_by, nodes) if path}
        return tree.modules_imported(source.text) | run

    def provides(self, source: SourceFile) -> set[str]:
        to_run = f"%run {source.path.name}"
        if source.cells:
            return {to_run}
        return {to_run, source.path.parent.name if source.stem == "__init__" else source.stem}

    def effects(self, source: SourceFile) -> Iterable[tuple[SourceFile, int]]:
        helpers = [helper for helper in source.helpers if helper.suffix in self.suffixes]
        return effects.in_files(source, helpers)

    def build(self, source: SourceFile, folder: Path, purpose: Purpose) -> Build:
        steps = statements.steps(source)
        path = _runnable_path(source)
        texts = {file.path: _in_utf8(file.text) for file in source.helpers}
        if not source.cells:
            texts[path] = _in_utf8(source.text)
        package_depth = tree.depth_of_relative_imports(source.text)
        stored = {
            "name": path.name,
            "text": source.text,
            "steps": [tuple(step) for step in steps],
            "reads_input": source.reads_input,
            "is_a_notebook": bool(source.cells),
            "package_depth": package_depth,
        }
        module = [*path.parent.parts[-package_depth:], path.stem]
        how = ["-m", ".".join(module)] if package_depth else [f".{os.sep}{path.name}"]
        whole = [sys.executable, *how] if source.reads_input else None
        env = {**ENVIRONMENT, "PYTHONPATH": _module_path(source)}
        return Build(harness_for(stored, folder), whole, texts=texts, env=env)

    def exception_in(self, source: SourceFile, messages: str) -> Outcome | None:
        tracebacks = _TRACEBACK.findall(messages.replace("\r\n", "\n"))
        if not tracebacks:
            return None
        frames, error = tracebacks[-1]
        lines = [
            Line(int(number), function, source.line(int(number)))
            for file, number, function in _FRAME.findall(frames)
            if file == _runnable_path(source).name
        ]
        return Outcome(Verdict.RAISED, error[:200], innermost(lines))

    def remark(self, source: SourceFile, outcome: Outcome) -> Fact | None:
        missing = re.match(r"NameError: name '(\w+)'", str(outcome.value))
        if missing and not source.cells and statements.set_only_as_a_script(source, missing[1]):
            return Note.MAIN_BLOCK()
        if source.reads_input and outcome.failure == (Verdict.RAISED, "EOFError"):
            return Note.END_OF_INPUT()
        if source.reads_input and isinstance(outcome.value, Fact):
            printed = str(outcome.value.values.get("text", ""))
            if any(prompt in printed for prompt in _PROMPT.findall(source.text)):
                return Note.PROMPT()
        return None

    def test_line(self, callee: str, case: Case) -> str:
        m, n = case.board.shape
        return f"assert {callee}({m}, {n}, [{quoted_rows(case)}]) == {case.answer}"

    def kept(self, source: SourceFile) -> Iterable[Kept]:
        """Globals, the attributes of classes, and default arguments."""
        for top in tree.parse(statements.without_demos(source)):
            if isinstance(top, ast.ClassDef):
                for member in top.body:
                    yield from _kept_by(member, f"{top.name}.")
            else:
                yield from _kept_by(top, "")

    def resetting_solution(self, resets: list[str]) -> str:
        return f"""
def solution(m_, n_, board_):
    chosen_ = int(__import__("os").environ["{VARIANT}"])
    for bit_, reset_ in enumerate({resets!r}):
        if chosen_ >> bit_ & 1:
            exec(reset_, globals())
    return solution_(m_, n_, board_)"""


PYTHON = Python()


def harness_for(stored: dict[str, object], folder: Path) -> list[str]:
    (folder / "stored").write_bytes(marshal.dumps(stored))
    return [sys.executable, str(_HARNESS), str(folder / "stored")]


def _runnable_path(source: SourceFile) -> PurePosixPath:
    """A download may name a file for its student, and `copy.py` would hide a standard module."""
    hides_a_module = source.stem in sys.stdlib_module_names
    return source.path.with_name(f"{source.stem}{'_' if hides_a_module else ''}.py")


def _in_utf8(text: str) -> str:
    return _ENCODING_DECLARATION.sub(r"\1\2utf-8", text)


def _module_path(source: SourceFile) -> str:
    """As an IDE does, this lets a file import from the folders above it."""
    depth = len(source.path.parent.parts)
    above = [os.path.join(*[os.pardir] * steps) for steps in range(1, depth + 1)]
    inherited = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return os.pathsep.join(above + [os.path.abspath(path) for path in inherited if path])


def _kept_by(statement: ast.stmt, owner: str) -> Iterable[Kept]:
    if isinstance(statement, ast.FunctionDef):
        yield from _defaults_of(statement, owner)
    elif isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
        for target in tree.targets_of(statement):
            name = owner + ast.unparse(target).strip("()")
            yield Kept(name, statement.lineno, f"{name} = {ast.unparse(statement.value)}")


def _defaults_of(function: ast.FunctionDef, owner: str) -> Iterable[Kept]:
    name = "solution_" if function.name == "solution" else function.name
    defaults = f"{owner}{name}.__defaults__"
    from_the_last = zip(function.args.args[::-1], function.args.defaults[::-1], strict=False)
    for back, (parameter, value) in enumerate(from_the_last, 1):
        reset = f"_all = [*{defaults}]; _all[-{back}] = {ast.unparse(value)}; {defaults} = (*_all,)"
        yield Kept(parameter.arg, value.lineno, reset)
