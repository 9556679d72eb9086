"""What a display shows: some rounds, through a window on the board, within a size limit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import prod
from typing import NamedTuple

from .._core import Board, NativeGame
from .labels import Label

MAX_BYTES = 950_000
WINDOW_SIDE = 64
# Enough for any board within the official limits.
MAX_ROUNDS = 256
# Each frame is cut from a whole board, so a larger board gets fewer frames.
MAX_CELLS_MADE = 50_000_000


class Frame(NamedTuple):
    rows: tuple[str, ...]
    title: str
    detail: str
    # The cells about to vanish. Those below the window are here too, as they make blocks fall.
    marked: frozenset[tuple[int, int]] = frozenset()
    # The letters of the whole game, so that each keeps its colour.
    kinds: str = ""
    lang: str = "en"

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0]) if self.rows else 0

    @property
    def caption(self) -> str:
        return f"{self.title}: {self.detail}".removesuffix(": ")


class Window:
    """The part of a board that is drawn: all of a small one, and otherwise some around a cell."""

    def __init__(self, shape: tuple[int, int], row: int, column: int) -> None:
        self.shape = shape
        self.rows = _around(row, shape[0])
        self.columns = _around(column, shape[1])

    def crop(self, board: Board) -> tuple[str, ...]:
        return tuple(board[row][self.columns.start : self.columns.stop] for row in self.rows)

    def marked(self, cells: Iterable[int]) -> frozenset[tuple[int, int]]:
        width = self.shape[1]
        top = self.rows.start
        left = self.columns.start
        near = (divmod(cell, width) for cell in cells if cell % width in self.columns)
        return frozenset((row - top, column - left) for row, column in near if row >= top)

    def notes(self, lang: str, where: str) -> list[str]:
        if (len(self.rows), len(self.columns)) == self.shape:
            return []
        rows, columns = (f"{part.start}:{part.stop}" for part in (self.rows, self.columns))
        m, n = self.shape
        return [Label.CROPPED(lang, rows=rows, columns=columns, m=m, n=n, where=where)]


def _around(middle: int, length: int) -> range:
    start = max(0, min(middle - WINDOW_SIDE // 2, length - WINDOW_SIDE))
    return range(start, min(length, start + WINDOW_SIDE))


def _kinds(rows: tuple[str, ...]) -> str:
    return "".join(sorted(set().union(*rows)))


def of_board(board: Board, lang: str) -> tuple[Frame, list[str]]:
    """A board's frame, and notes on what that leaves out."""
    m, n = board.shape
    window = Window(board.shape, m, 0)
    rows = window.crop(board)
    size = Label.SIZE(lang, m=m, n=n)
    frame = Frame(rows, Label.BOARD(lang), size, kinds=_kinds(rows), lang=lang)
    return frame, window.notes(lang, "board")


class Film:
    """Some rounds of a recorded game, with the window where the first of them happens."""

    def __init__(self, native: NativeGame, rounds: range, lang: str) -> None:
        self._native = native
        self.rounds = rounds
        self.lang = lang
        m, n = native.shape
        first = divmod(self._cells(self.rounds[0])[0], n) if self.rounds else (m, 0)
        self.window = Window(native.shape, *first)
        self._kinds = _kinds(self.window.crop(native.after(0)))

    def _cells(self, round: int) -> Sequence[int]:
        return memoryview(self._native.cells(round)).cast("I")

    def frames(self) -> list[Frame]:
        """One for each of the first rounds."""
        most = max(1, min(MAX_ROUNDS, MAX_CELLS_MADE // max(1, prod(self.window.shape))))
        return [self._frame(round) for round in self.rounds[:most]]

    def _frame(self, round: int) -> Frame:
        cells = self._cells(round)
        total = self._native.removed_after(round + 1)
        return Frame(
            self.window.crop(self._native.after(round)),
            Label.ROUND(self.lang, round=round + 1),
            Label.SCORE(self.lang, removed=len(cells), total=total),
            self.window.marked(cells),
            self._kinds,
            self.lang,
        )

    def ending(self, shown: int | None = None) -> Frame:
        """The board that its rounds leave, or the first `shown` of them."""
        played = self.rounds[:shown][-1] + 1 if self.rounds else self._native.rounds
        title = Label.END if played == self._native.rounds else Label.AFTER
        return Frame(
            self.window.crop(self._native.after(played)),
            title(self.lang, round=played),
            Label.REMOVED(self.lang, total=self._native.removed_after(played)),
            kinds=self._kinds,
            lang=self.lang,
        )

    def to_its_end(self, frames: list[Frame]) -> list[Frame]:
        """Its first frames, and then the board that they leave."""
        return [*frames, self.ending(len(frames))]

    @property
    def summary(self) -> str:
        (m, n), rounds = self.window.shape, self._native.rounds
        total = self._native.removed_after(rounds)
        return Label.SUMMARY(self.lang, m=m, n=n, total=total, rounds=rounds)

    def fit(self, draw: Callable[[list[Frame], list[str]], str]) -> str:
        """Draws as many frames as the size limit allows, with notes on what is left out."""
        frames = self.frames()
        while True:
            drawn = draw(frames, self._notes(len(frames)))
            size = len(drawn.encode())
            if size <= MAX_BYTES or len(frames) <= 1:
                return drawn
            frames = frames[: max(1, len(frames) * MAX_BYTES // size - 1)]

    def _notes(self, shown: int) -> list[str]:
        notes = self.window.notes(self.lang, "round.before" if self.rounds else "game.final")
        if rest := self.rounds[shown:]:
            label = Label.ROUNDS_LEFT_OUT if rest[1:] else Label.ROUND_LEFT_OUT
            part = f"{rest[0]}:" + ("" if rest.step == 1 else f":{rest.step}")
            notes.append(label(self.lang, first=rest[0] + 1, last=rest[-1] + 1, rest=part))
        return notes
