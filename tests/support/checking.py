"""Checks on a few boards. The whole suite runs once for each language, and once for each peer."""

import contextlib
import functools
from math import prod

import friends4block as fb
from friends4block._check.check import check_on
from friends4block._check.languages import read_source
from friends4block._check.run.build import first_built
from friends4block._check.run.children import ChildProcesses
from friends4block._check.run.harnessed import HarnessSession


@functools.cache
def few(area=48):
    return [case for case in fb.cases.suite() if prod(case.board.shape) <= area]


def check(solution, cases=None, timeout=5):
    return check_on(cases or few(), solution, 0, timeout)


@contextlib.contextmanager
def session_with(path):
    with (
        ChildProcesses(lambda: None) as children,
        HarnessSession(first_built(read_source(path), children), children, 9) as session,
    ):
        yield session


def flat(report):
    """Its text, however that is wrapped."""
    return " ".join(str(report).split())
