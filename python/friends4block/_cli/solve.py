"""`friends4block solve`."""

import sys

from .._core import BoardError
from .._windows import expanded
from .console import FINE, WRONG, Unusable, complain, differs, name_of, opened, warner
from .source import Source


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
    answers, complaints = bytearray(), []
    with opened(path) as file:
        source = Source(file)
        for _, some, _ in source.runs():
            answers += b"%d\n" * len(some) % tuple(some)
        for line, answer, stated, _, _ in source.the_rest(warner(path)):
            answers += b"%d\n" % answer
            if stated is not None and stated != answer:
                complaints.append(differs(path, line, stated, answer))
    return answers, complaints
