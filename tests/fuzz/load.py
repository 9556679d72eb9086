"""The atheris target: any bytes give cases or a `BoardError`, and what is read reads back.

`solve` must also give the same natively, and `solve --json` nothing but objects.
"""

import contextlib
import io
import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["friends4block"]):
    from friends4block._cli.regrade import regrade

import friends4block as fb
from support.boards import FIRST
from support.differential import cases_taken_natively
from support.forms import FORMS

FOLDER = tempfile.TemporaryDirectory()
FILE = Path(FOLDER.name, "input")


def one_input(data):
    FILE.write_bytes(data)
    for text in data, b"2 2\nAA\nAA\n1 2\r\nAB\r\n" + data:
        cases_taken_natively(text, 12 + len(data) % 90)
    with (
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()),
    ):
        regrade([str(FILE)])
    assert all("id" in json.loads(line) for line in out.getvalue().splitlines())
    try:
        cases = fb.load(FILE)
    except fb.BoardError as error:
        assert str(error).isprintable()
        return
    assert cases
    for board, answer in cases:
        assert answer is None or answer >= 0
        assert len(board) > 100 or fb.parse(repr(board)) == [(board, None)]


def seed(corpus):
    corpus.mkdir(parents=True, exist_ok=True)
    for index, write in enumerate(FORMS.values()):
        text, _ = write(FIRST, 14)
        (corpus / f"form-{index}").write_bytes(text.encode("utf-16" if index % 9 == 0 else "utf-8"))
    for path in Path(__file__).parents[1].glob("text/inputs/*"):
        (corpus / path.name).write_bytes(path.read_bytes())
    (corpus / "run").write_bytes(b"2 3\nAAB\nAAB\n\n1 1\r\n#\r\n2 2\n..\n11\n2 2\nab\nab")


if __name__ == "__main__":
    seed(Path(sys.argv[1]))
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
