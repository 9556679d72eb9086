"""`friends4block solve`."""

import sys

from .._core import BoardError, solution
from .._support.windows import expanded
from .._text import all_good, read_bytes
from .._text.file import pieces_of
from .._text.runs import JudgeRuns
from .console import FINE, WRONG, Unusable, complain, differs, name_of, opened, warner


def run(files: list[str], as_json: bool = False) -> int:
    paths = expanded(files) or ["-"]
    if as_json:
        from .regrade import regrade

        return regrade(paths)
    status = FINE
    for path in paths:
        # Nothing is printed for a file until all of it has been read and found good.
        try:
            answers, complaints = _solved(path)
        except BoardError as error:
            raise Unusable(f"{name_of(path)}: {error}") from None
        sys.stdout.write(answers.decode())
        for complaint in complaints:
            complain(complaint)
            status = WRONG
    return status


def _solved(path: str) -> tuple[bytearray, list[str]]:
    """The lines to print, and a complaint about each stated answer that is wrong."""
    answers = bytearray()
    complaints = []
    with opened(path) as file:
        runs = JudgeRuns(pieces_of(file))
        for run in runs:
            answers += b"%d\n" * len(run.answers) % tuple(run.answers)
        if runs.took_everything:
            return answers, []
        for case in all_good(read_bytes(runs.rest(), warner(path), runs.line)):
            answer = solution(*case.board.shape, case.board)
            answers += b"%d\n" % answer
            if case.stated not in (None, answer):
                complaints.append(differs(path, case, answer))
    return answers, complaints
