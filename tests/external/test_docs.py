"""Every example in the README and the manual runs, and gives what the page says.

A `pycon` block is a doctest, a `console` block is run by the shell, and a block under
`<!-- file: NAME -->` is saved for those, as are those of the page in `<!-- files: PAGE -->`.
A last line `...` stands for the rest of a command's output. `sh` blocks install and test, and CI
runs the README's; `bat` blocks are for Windows.
"""

import doctest
import json
import os
import re
import subprocess
import sysconfig
import time
from pathlib import Path

import pytest

import friends4block as fb
from support.boards import SECOND
from support.process import need, unix_only

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
NEEDS = {"verifyproblem": "lualatex", ".java": "javac", ".cpp": "g++", ".js": "node"}
NEEDS |= {"class.zip": "javac"}
SCRIPTS = sysconfig.get_path("scripts")


def blocks(page):
    return BLOCK.findall(page.read_text("utf-8"))


def transcripts():
    for page in PAGES:
        for _, language, text in blocks(page):
            if language == "console":
                marks = [pytest.mark.wide] if page.name != "README.md" or " check " in text else []
                yield pytest.param(
                    page, text, marks=marks, id=f"{page.name}: {text.splitlines()[0]}"
                )


def offline(folder):
    """An environment in which `oj` has just looked for updates, so that it does not again."""
    seen = {"time": time.time(), "version": "0.0.0"}
    cache = folder / "cache" / "online-judge-tools" / "pypi.json"
    cache.parent.mkdir(parents=True)
    cache.write_text(
        json.dumps(dict.fromkeys(["online-judge-tools", "online-judge-api-client"], seen))
    )
    path = SCRIPTS + os.pathsep + os.environ["PATH"]
    return {**os.environ, "XDG_CACHE_HOME": str(folder / "cache"), "PATH": path, "COLUMNS": "80"}


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(text for _, language, text in blocks(page) if language == "pycon")
    example = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert (failed, tried) == (0, page.read_text("utf-8").count(">>> "))


def _as_anywhere(text):
    """Without seconds, a compiler's choice of quotes, and the counts that a slow machine cuts."""
    text = re.sub(r"(?ms)^(Hint|힌트):.*?\n$", lambda hint: re.sub(r"[\d,\s]+", " ", hint[0]), text)
    return re.sub(r"\b\d\.\d\d\b", "0.00", text).translate(str.maketrans("‘’", "''"))


@unix_only
@pytest.mark.parametrize(("page", "transcript"), list(transcripts()))
def test_shell_examples(page, transcript, tmp_path):
    for word, program in NEEDS.items():
        if word in transcript:
            need(program)
    others = re.findall(r"<!-- files: (\S+) -->", page.read_text("utf-8"))
    for name, _, text in blocks(page) + [
        block for other in others for block in blocks(ROOT / other)
    ]:
        if name:
            (tmp_path / name).write_text(text, "utf-8")
    env = offline(tmp_path)
    for line, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", transcript, re.MULTILINE):
        done = subprocess.run(
            line,
            shell=True,
            cwd=tmp_path,
            env=env,
            timeout=300,
            encoding="utf-8",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        if expected.endswith("\n...\n"):
            done.stdout = (
                "".join(done.stdout.splitlines(True)[: expected.count("\n") - 1]) + "...\n"
            )
        assert _as_anywhere(done.stdout) == _as_anywhere(expected)


def test_no_example_is_left_unrun():
    for page in PAGES:
        assert all(
            name or kind in ("pycon", "console", "sh", "bat", "text")
            for name, kind, _ in blocks(page)
        )


def test_docstring_examples():
    for function in fb, fb.solution, fb.solve_many, fb.play, fb.parse, fb.cases.random_boards:
        names = {name: getattr(fb, name) for name in fb.__all__} | vars(fb.cases)
        example = doctest.DocTestParser().get_doctest(function.__doc__, names, "", None, 0)
        assert tuple(doctest.DocTestRunner().run(example)) == (0, 1)


def test_the_table_of_forms():
    table = (ROOT / "docs" / "input.md").read_text("utf-8").split("## ")[1]
    examples = re.findall(r"\| `(.*)` \|$", table, re.MULTILINE)
    assert len(examples) == table.count("\n|") - 2
    for example in examples:
        (case,) = fb.parse(example.replace("⏎", "\n").replace("⇥", "\t"))
        assert case == (fb.Board(["AAB", "AAC"]), 4 if "4" in example else None)


def test_the_reference_names_everything_public():
    text = (ROOT / "docs" / "reference.md").read_text("utf-8")
    members = [
        f"{kind.__name__}.{name}"
        for kind in (fb.Game, fb.Round)
        for name in vars(kind)
        if name[0] != "_"
    ]
    for name in [*fb.__all__, *fb.cases.__all__, *fb.reference.__all__, *members]:
        assert re.search(rf"[`.]{re.escape(name)}\b", text), name


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            headings = re.findall(
                r"^#+ (.*)", (page.parent / (path or page.name)).read_text("utf-8"), re.MULTILINE
            )
            assert anchor in [
                "",
                *(re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings),
            ]


def test_the_animation_is_what_save_makes(tmp_path):
    fb.play(SECOND).save(tmp_path / "rounds.svg")
    assert (tmp_path / "rounds.svg").read_text() == (ROOT / "docs" / "rounds.svg").read_text()


def test_the_lines_that_install_a_release_have_this_version():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    (wheel,) = {*re.findall(r"(?m)^pip .*--no-index.*", text)}
    (rest,) = {*re.findall(r"(?m)^pip install .friends4block\[check.*", text)}
    assert wheel.endswith(f"/v{fb.__version__} friends4block=={fb.__version__}")
    assert "--no-deps" in wheel and rest.endswith(f'=={fb.__version__}"')
