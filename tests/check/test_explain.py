"""Every sentence gets its values, and a fault in an explanation loses nothing else."""

import ast
import string
from pathlib import Path

import pytest

import friends4block as fb
from friends4block._check import explain
from friends4block._check.explain import hints, messages, observe
from support.checking import check, few
from support.sentences import GROUPS
from support.wrong import changed, function

CHECKER = Path(fb.__file__).with_name("_check")
CLASSROOM = CHECKER.with_name("_classroom")
SAFETY_NET = explain._with_failure


def nodes(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            yield path, node


def test_every_kind_is_given_the_values_that_its_words_need():
    calls = [
        (getattr(GROUPS[node.func.value.id], node.func.attr), {word.arg for word in node.keywords})
        for _, node in [*nodes(CHECKER), *nodes(CLASSROOM)]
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
        (hints, "_with_hint"),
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
