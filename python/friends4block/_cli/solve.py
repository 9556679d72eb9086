"""`friends4block solve`."""

import sys

from .._core import solution
from .._windows import expanded
from .console import FINE, WRONG, cases_in, complain, differs


def run(files: list[str]) -> int:
    status = FINE
    for path in expanded(files) or ["-"]:
        # Nothing is printed for a file until all of it has been read and found good.
        answers, complaints = bytearray(), []
        for line, board, stated in cases_in(path):
            m, n = board.shape
            answer = solution(m, n, board)
            answers += b"%d\n" % answer
            if stated is not None and stated != answer:
                complaints.append(differs(path, line, stated, answer))
        sys.stdout.write(answers.decode())
        for complaint in complaints:
            complain(complaint)
            status = WRONG
    return status
