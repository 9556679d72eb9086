"""Checks on a few boards. The whole suite runs once for each language, and once for each peer."""

import contextlib
import functools
from math import prod

import friends4block as fb
from friends4block._check.checker import Checker
from friends4block._check.languages.loose import read_loose
from friends4block._check.run import machine
from friends4block._check.run.children import ChildProcesses


@functools.cache
def few(area=48):
    return [case for case in fb.cases.suite() if prod(case.board.shape) <= area]


def check(solution, cases=None, timeout=5):
    return Checker(cases or few(), timeout).check(solution)


def check_and_fix(solution, cases=None, timeout=5):
    """Its fix must pass only these boards."""
    return Checker(cases or few(), timeout, more_cases=list).check(solution)


@contextlib.contextmanager
def session_with(path):
    with (
        ChildProcesses(lambda: None) as children,
        machine.session_with(read_loose(path, str(path)), children, 9) as session,
    ):
        yield session


def flat(report):
    """Its text, however that is wrapped."""
    return " ".join(str(report).split())
