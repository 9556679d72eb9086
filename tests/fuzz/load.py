"""The atheris target: any bytes give cases or a `BoardError`, and what is read reads back."""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["friends4block"]):
    import friends4block._text.reader

import friends4block as fb
from support.boards import FIRST
from support.forms import FORMS

FOLDER = tempfile.TemporaryDirectory()
FILE = Path(FOLDER.name, "input")


def one_input(data):
    FILE.write_bytes(data)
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


if __name__ == "__main__":
    seed(Path(sys.argv[1]))
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
