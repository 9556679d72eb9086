"""Each part imports only what stands below it, and the solver needs no more than tqdm."""

import ast
import graphlib
import importlib.metadata
import importlib.util
import re
import sys
from pathlib import Path

import pytest

import friends4block as fb
from support.process import installed_only, python

PACKAGE = Path(fb.__file__).parent
BINDING = Path(__file__).parents[2] / "src" / "python"

VALUES = {"_core", "_support", "_text", "_display", "_case", "_game", "cases", "reference"}
MODEL = {"_check.model", "_check.sentences", "_check.rows", *VALUES}
RUN = {"_check.run", "_check.languages", *MODEL}
ENTRY_POINTS = {"_check.checker", "_check.examiner", "_check.extra", "_check.report"}
# What each part may import. docs/design.md draws the same.
ALLOWED = {
    "_support": set(),
    "_text": {"_core", "_support"},
    "_display": {"_core", "_support"},
    "_case": {"_core", "_support", "_text"},
    "_game": {"_core", "_support", "_display"},
    "cases": {"_core", "_case"},
    "reference": set(),
    "_adapt": {"_core", "_display"},
    "_batch": {"_core", "_support", "_adapt", "_case"},
    "_check.rows": set(),
    "_check.sentences": {"cases"},
    "_check.model": {"_core", "_case", "_check.sentences", "_check.rows"},
    "_check.extra": {"_core"},
    "_check.languages": MODEL,
    "_check.run": RUN,
    "_check.search": RUN,
    "_check.explain": {"_check.search", *RUN},
    "_check.fix": {"_check.search", *RUN},
    "_check.report": {"_check.languages", *MODEL},
    "_check.examiner": {"_check.search", *RUN},
    "_check.checker": {"_check.search", "_check.explain", "_check.fix", "_check.report", *RUN},
    "_check.check": {*ENTRY_POINTS, *MODEL},
    "_classroom": {"_check.languages", *ENTRY_POINTS, *MODEL},
    "_cli": {"_classroom", "_check.languages", *ENTRY_POINTS, *MODEL},
    "__main__": {"_cli"},
}
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports_of(module, only_at_the_top=False):
    """Ours by their names within the package, with `from .. import name` too, and then others."""
    path = MODULES[module]
    package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    tree = ast.parse(path.read_text("utf-8"))
    names = set()
    for node in tree.body if only_at_the_top else ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            home = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                inner = f"{home}.{alias.name}"
                is_a_module = inner.removeprefix("friends4block.") in {*MODULES, "_core"}
                names.add(inner if is_a_module else home)
    ours = {name for name in names if name.split(".")[0] == "friends4block"}
    others = {name.split(".")[0] for name in names - ours}
    return {name.partition(".")[2] or "__init__" for name in ours}, others


def part_of(module):
    words = module.split(".")
    return ".".join(words[:2]) if words[0] == "_check" else words[0]


def test_every_part_has_a_rule():
    assert {*map(part_of, MODULES)} == {*ALLOWED, "__init__", "_check"}


@pytest.mark.parametrize("part", ALLOWED)
def test_a_part_imports_only_what_it_may(part):
    for module in MODULES:
        if part_of(module) == part:
            ours, others = imports_of(module)
            assert {*map(part_of, ours)} <= {part, *ALLOWED[part]}, module
            assert part == "_check.run" or not others & {"subprocess", "psutil"}, module


def test_no_modules_import_each_other():
    graph = {module: imports_of(module)[0] for module in MODULES}
    assert "_display.html" in graph["_adapt"]
    graphlib.TopologicalSorter(graph).prepare()


@pytest.mark.skipif(not BINDING.exists(), reason="needs the Rust source")
def test_the_binding_has_no_circle_and_keeps_unsafe_code_in_one_folder():
    graph = {}
    for path in BINDING.rglob("*.rs"):
        code = re.sub("//.*", "", path.read_text("utf-8"))
        is_inside = path.parent.name == "objects"
        assert is_inside or not re.search(r"\bunsafe\b", code), path
        assert not (is_inside and re.search("super::super|crate::python", code)), path
        used = re.findall(r"use super::(?:\{([^}]*)\}|(\w+))", code)
        names = re.findall(r"\w+", " ".join(map(" ".join, used)))
        graph[path.with_suffix("")] = {path.parent / name for name in names}
    assert BINDING / "adapt" in graph[BINDING / "input"]
    graphlib.TopologicalSorter(graph).prepare()


@installed_only
def test_the_base_install_needs_only_tqdm():
    needs = importlib.metadata.requires("friends4block")
    assert [need for need in needs if "extra" not in need] == ["tqdm>=4.60"]


WITHOUT_THE_EXTRA = """
    for name in "psutil tree_sitter tree_sitter_java tree_sitter_python jinja2 xlsxwriter".split():
        sys.modules[name] = None
"""


def test_without_the_extra_only_check_and_grade_fail():
    script = """
    import base64, contextlib, io, json, pathlib, pickle
    from friends4block import *
    from friends4block._cli import main
    for line in pathlib.Path(sys.argv[1]).read_bytes().splitlines():
        str(pickle.loads(base64.b64decode(json.loads(line)["pickle"])))
    for call in lambda: check(solution), lambda: grade(["a.py"]):
        try:
            call()
        except ImportError as error:
            print(str(error).splitlines()[-1])
    for sys.argv[1:] in ["check", "a.py"], ["grade", "a.py"]:
        with contextlib.redirect_stderr(io.StringIO()) as message:
            assert main() == 2
        print(message.getvalue().splitlines()[-1])
    """
    stored = Path(__file__).parents[1] / "released" / "f7f16ac" / "pickles.jsonl"
    lines = python(WITHOUT_THE_EXTRA + script, stored).splitlines()
    command = f'{sys.executable} -m pip install "friends4block[check]=={fb.__version__}"'
    assert [line.strip() for line in lines] == [command] * 4


def test_writing_cases_loads_no_checker(tmp_path):
    script = """
        import contextlib, io
        from friends4block._cli import main
        sys.argv[1:] = ["cases", sys.argv[1]]
        with contextlib.redirect_stderr(io.StringIO()):
            print(main(), [name for name in sys.modules if "._check" in name or name == "psutil"])
    """
    assert python(script, tmp_path) == "0 []"
