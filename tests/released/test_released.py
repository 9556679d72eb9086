"""What each release stored still opens, and a program that follows the manual still runs.

Each folder here is one format version, named for its commit: 1 is 4b483fd, 2 is 1c46dba, and 3 is
f7f16ac. `record.py` says how to add the next.
"""

import base64
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import friends4block as fb
from released.record import facts

RELEASES = [path.parent for path in sorted(Path(__file__).parent.glob("*/pickles.jsonl"))]


def records(name):
    return [
        pytest.param(json.loads(line), id=f"{release.name}-{number}")
        for release in RELEASES
        for number, line in enumerate((release / f"{name}.jsonl").read_bytes().splitlines(), 1)
    ]


@pytest.mark.parametrize("record", records("pickles"))
def test_a_pickle_opens_whole_and_can_be_stored_again(record):
    opened = pickle.loads(base64.b64decode(record["pickle"]))
    for value in opened, pickle.loads(pickle.dumps(opened)):
        assert facts(value, record["facts"]) == record["facts"]
        for line in record["says"]:
            assert " ".join(line.split()) in " ".join(str(value).split())
        if hasattr(value, "_repr_html_"):
            assert value._repr_html_().startswith("<")


def upgrade_step(record):
    """For the texts that docs/changelog.md says are now refused."""
    if record["encoding"] in ("utf-32", "utf-16-le", "utf-16-be") and record["text"][0] != "\ufeff":
        return "save it as UTF-8"
    return "header" if record["text"].startswith("A,B,C\n") else None


@pytest.mark.filterwarnings("ignore:.*but is read as")
@pytest.mark.parametrize("record", records("texts"))
def test_a_text_reads_as_it_did(record, tmp_path):
    (tmp_path / "text").write_bytes(record["text"].encode(record["encoding"]))
    if advice := upgrade_step(record):
        with pytest.raises(fb.BoardError, match=advice):
            fb.load(tmp_path / "text")
        return
    assert facts(fb.parse(record["text"])) == facts(fb.load(tmp_path / "text")) == record["facts"]


@pytest.mark.parametrize("record", records("random"))
def test_a_seed_gives_the_board_that_it_did(record):
    *arguments, seed = record["arguments"]
    assert list(fb.cases.random(*arguments, seed=seed)) == record["rows"]


def test_a_program_that_uses_the_whole_interface_runs(tmp_path):
    program = Path(__file__).with_name("program.py")
    done = subprocess.run([sys.executable, program], cwd=tmp_path, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode(errors="replace")


def test_a_first_release_pickle_of_joining_code_points_opens():
    stored = (RELEASES[0].with_name("4b483fd") / "joining.pickle").read_bytes()
    for game, case in pickle.loads(stored), pickle.loads(pickle.dumps(pickle.loads(stored))):
        board = game.start
        assert (board.shape, len(game.rounds), game.removed) == ((3, 6), 1, 4)
        assert [fb.solution(3, 6, board)] == fb.solve_many([board]) == [4]
        assert board == eval(repr(board), vars(fb)) == fb.Board(board) == game.rounds[0].before
        assert "4 blocks removed" in str(game) and "4 blocks removed" in game._repr_html_()
        assert case == (fb.Board(["XY"]), 0)
    for refuses in fb.play, lambda rows: fb.parse("\n".join(["3 6", *rows])):
        with pytest.raises(fb.BoardError, match="several code points"):
            refuses(board.rows)
