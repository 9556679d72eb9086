"""The cases that a class is graded on, each with a name and the right answer."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

from .._case import Case, load
from .._check.sentences import Fact, Marking
from .._core import Board, Decoder, solution
from .._support.words import excerpt, printable
from ..cases._compact import DEFAULT_COUNT, compact
from .unpack import natural
from .values import Cases

_LONGEST_ANSWER_FILE = 1 << 18


def named_cases(given: Cases) -> list[tuple[str | Fact, Case]]:
    named: list[tuple[str | Fact, Case]]
    if isinstance(given, str | os.PathLike):
        named = [(name, _checked(name, case)) for name, case in _in_folder(Path(given))]
    else:
        cases = enumerate(compact(0, DEFAULT_COUNT) if given is None else given, 1)
        named = [(Marking.CASE(number=k), _checked(f"case {k}", case)) for k, case in cases]
    if not named:
        raise ValueError("there are no cases to grade on")
    return named


def in_ascii(name: str, case: Case) -> Case:
    """With a spare letter for each other cell, which is not one `char` in every language."""
    cells = dict.fromkeys("".join(case.board))
    others = [cell for cell in cells if not cell.isascii()]
    spare = [letter for letter in ascii_uppercase + ascii_lowercase + digits if letter not in cells]
    if len(others) > len(spare):
        raise ValueError(f"{name} has too many kinds of block for Java, C++ or JavaScript")
    letters = str.maketrans(dict(zip(others, spare, strict=False)))
    return Case(Board([row.translate(letters) for row in case.board]), case.answer)


def _checked(name: str, stated: Case) -> Case:
    if not isinstance(stated, Case):
        raise TypeError(f"{name} has type {type(stated).__name__}; pass Case(board, answer)")
    board = Board(stated.board)
    case = Case(board, solution(*board.shape, board))
    if stated.answer not in (None, case.answer):
        raise ValueError(
            f"{name}: the stated answer is {stated.answer}, but the right one is {case.answer}"
        )
    return case


def _in_folder(folder: Path) -> Iterator[tuple[str, Case]]:
    """Every `.in` in it or below it, with 2.in before 10.in."""
    os.listdir(folder)  # for its error, if this is no folder
    inputs = sorted(folder.rglob("*.in"), key=lambda path: natural(str(path)))
    if not inputs:
        raise ValueError(f"{printable(str(folder))} holds no .in file")
    for path in inputs:
        name = printable(str(path))
        cases = load(path)
        if len(cases) > 1:
            raise ValueError(f"{name} holds {len(cases):,} boards, but a test has one")
        answers = [path.with_suffix(suffix) for suffix in (".out", ".ans")]
        if not (answers := [answer for answer in answers if answer.exists()]):
            raise ValueError(f"{name} has no .out or .ans file beside it")
        for answer in answers:
            _checked(printable(str(answer)), Case(cases[0].board, _number_in(answer)))
        yield name, cases[0]


def _number_in(path: Path) -> int:
    with path.open("rb") as file:
        text = Decoder().decode(file.read(_LONGEST_ANSWER_FILE), is_last=True).strip()
    if not re.fullmatch("[0-9]{1,20}", text):
        raise ValueError(f"{printable(str(path))} must hold one number, but has {excerpt(text)}")
    return int(text)
