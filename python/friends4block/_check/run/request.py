"""What a solution is asked, and in which way."""

from enum import Enum
from typing import NamedTuple

from ..._core import Board
from ..languages.language import FUEL, VARIANT


class Mode(Enum):
    # A new process for this board alone, in a new copy of the author's files.
    PLAIN = "plain"
    # A fast run, in the state that earlier calls have left.
    SHARED = "shared"
    # A fast run, in a state that is as fresh as a shortcut can make it.
    FRESH = "fresh"
    # A plain run, with what it prints going to standard error.
    WATCHED = "watched"
    # A fresh one, which says `tracing` now and then, and gives a `trace`.
    TRACED = "traced"


class Request(NamedTuple):
    board: Board
    mode: Mode
    # Which variant to call, if the program is a bundle.
    variant: int | None = None

    @property
    def fuel(self) -> int:
        """The turns that a variant's loops may take: ten scans for each cell, and some to spare."""
        m, n = self.board.shape
        return 30_000 + 10 * (m * n) ** 2

    def as_input(self) -> bytes:
        """The judge format."""
        m, n = self.board.shape
        return "\n".join([f"{m} {n}", *self.board.rows, ""]).encode()

    def for_a_harness(self) -> bytes:
        for_a_bundle = "" if self.variant is None else f" {self.variant} {self.fuel}"
        return f"{self.mode.value}{for_a_bundle}\n".encode() + self.as_input()

    def environment(self) -> dict[str, str]:
        """What a harness would tell a bundle."""
        return {} if self.variant is None else {VARIANT: str(self.variant), FUEL: str(self.fuel)}
