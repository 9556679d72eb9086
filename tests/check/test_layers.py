"""The checker's layers import one way, and its catalogue has words for every fact."""

import ast
import importlib.util
import string
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check import explain
from friends4block._check.explain import hints, messages, observe
from support.checking import check, few
from support.process import python
from support.sentences import GROUPS
from support.wrong import changed, function

CHECKER = Path(fb.__file__).with_name("_check")
FLOW = ["languages", "run", "search", "explain", "fix", "report"]
SAFETY_NET = explain._with_failure


def nodes(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            yield path, node


@pytest.mark.parametrize("layer", FLOW)
def test_a_layer_imports_no_later_one_and_only_run_touches_a_process(layer):
    imported = set()
    for path, node in nodes(CHECKER / layer):
        if isinstance(node, ast.ImportFrom):
            package = ".".join(path.relative_to(CHECKER.parents[1]).parts[:-1])
            name = "." * node.level + (node.module or "")
            imported.update(importlib.util.resolve_name(name, package).split("."))
        elif isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
    assert "_check" in imported
    assert not imported & {*FLOW[FLOW.index(layer) + 1 :]}
    assert bool(imported & {"subprocess", "psutil"}) == (layer == "run")


def test_writing_cases_loads_no_checker(tmp_path):
    script = """
        import contextlib, io
        from friends4block._cli import main
        sys.argv[1:] = ["cases", sys.argv[1]]
        with contextlib.redirect_stderr(io.StringIO()):
            print(main(), [name for name in sys.modules if "._check" in name or name == "psutil"])
    """
    assert python(script, tmp_path) == "0 []"


def test_every_kind_is_given_the_values_that_its_words_need():
    calls = [
        (getattr(GROUPS[node.func.value.id], node.func.attr), {word.arg for word in node.keywords})
        for _, node in nodes(CHECKER)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        if getattr(node.func.value, "id", None) in GROUPS
    ]
    assert len(calls) > 35
    for kind, given in calls:
        wanted = {field for _, field, _, _ in string.Formatter().parse(kind.english) if field}
        assert wanted <= given or None in given, kind


@pytest.mark.parametrize(
    ("module", "name"),
    [
        (hints, "_hint"),
        (messages, "with_prints"),
        (messages, "with_note"),
        (messages, "with_sanitizer_lines"),
        (observe, "find_grid"),
    ],
)
def test_a_failing_explanation_costs_neither_the_verdict_nor_the_board(
    brief, no_hints, monkeypatch, module, name
):
    monkeypatch.setattr(module, name, lambda *_: 1 / 0)
    wrong = function(changed("total = 0", "total = 1"))
    with pytest.raises(ZeroDivisionError):  # as it does in every other test
        check(wrong, few(6))
    monkeypatch.setattr(explain, "_with_failure", SAFETY_NET)
    report = check(wrong, few(6))
    assert (report.verdict, report.board.rows, report.actual) == ("wrong", ("AA", "AA"), 5)
    assert "ZeroDivisionError" in report.notes[0]
