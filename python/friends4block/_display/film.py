"""What a display shows: some rounds, through a window on the board, within a size limit."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from .._core import Board
from .._words import count

if TYPE_CHECKING:
    from .._game import Round, Rounds

MAX_BYTES = 950_000
MAX_SIDE = 64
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

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0]) if self.rows else 0

    @property
    def caption(self) -> str:
        return f"{self.title}: {self.detail}"


class Window:
    """The part of a board that is drawn: all of a small one, and otherwise some around a cell."""

    def __init__(self, shape: tuple[int, int], row: int, column: int) -> None:
        self.shape = shape
        self.rows, self.columns = _around(row, shape[0]), _around(column, shape[1])

    def crop(self, board: Board) -> tuple[str, ...]:
        return tuple(board[row][self.columns.start : self.columns.stop] for row in self.rows)

    def marked(self, places: Iterable[int]) -> frozenset[tuple[int, int]]:
        width, top, left = self.shape[1], self.rows.start, self.columns.start
        near = (divmod(place, width) for place in places if place % width in self.columns)
        return frozenset((row - top, column - left) for row, column in near if row >= top)

    def notes(self, where: str) -> list[str]:
        if (len(self.rows), len(self.columns)) == self.shape:
            return []
        return [
            f"Only rows {self.rows.start}:{self.rows.stop} and columns {self.columns.start}:"
            f"{self.columns.stop} of {self.shape[0]}x{self.shape[1]} are shown; "
            f"the rest is left out. print({where}) gives every cell."
        ]


def _around(middle: int, length: int) -> range:
    start = max(0, min(middle - MAX_SIDE // 2, length - MAX_SIDE))
    return range(start, min(length, start + MAX_SIDE))


def of_board(board: Board) -> tuple[Frame, list[str]]:
    """A board's frame, and notes on what that leaves out."""
    m, n = board.shape
    window = Window(board.shape, m, 0)
    size = f"{count(m, 'row')} of {count(n, 'cell')}"
    return Frame(window.crop(board), "Board", size), window.notes("board")


class Film:
    """A frame for each of the first rounds, with the window where the first of them happens."""

    def __init__(self, rounds: Rounds, most: int = MAX_ROUNDS) -> None:
        self.rounds, self.game = rounds, rounds._game
        m, n = shape = self.game.start.shape
        self.window = Window(shape, *(divmod(rounds[0]._places[0], n) if rounds else (m, 0)))
        most = max(1, min(most, MAX_CELLS_MADE // max(1, m * n)))
        self.frames = [self._frame(round) for round in rounds[:most]]

    def _frame(self, round: Round) -> Frame:
        return Frame(
            self.window.crop(round.before),
            f"Round {round._index + 1:,}",
            f"+{round.removed:,}, total {round._total:,}",
            self.window.marked(round._places),
        )

    def ending(self, rounds: Rounds) -> Frame:
        """The board that these rounds leave."""
        if rounds and rounds[-1] != self.game.rounds[-1]:
            last = rounds[-1]
            title = f"After round {last._index + 1:,}"
            return Frame(self.window.crop(last.after), title, f"{last._total:,} removed")
        return Frame(self.window.crop(self.game.final), "End", f"{self.game.removed:,} removed")

    @property
    def summary(self) -> str:
        (m, n), rounds = self.window.shape, count(len(self.game.rounds), "round")
        return f"{m}x{n} board: {count(self.game.removed, 'block')} removed in {rounds}"

    def fit(self, draw: Callable[[list[Frame], list[str]], str]) -> str:
        """Draws as many frames as the size limit allows, with notes on what is left out."""
        shown = len(self.frames)
        while True:
            drawn = draw(self.frames[:shown], self._notes(shown))
            size = len(drawn.encode())
            if size <= MAX_BYTES or shown <= 1:
                return drawn
            shown = max(1, shown * MAX_BYTES // size - 1)

    def _notes(self, shown: int) -> list[str]:
        notes = self.window.notes("game.rounds[k].before" if self.rounds else "game.final")
        if rest := self.rounds[shown:]:
            first, last = rest[0]._index, rest[-1]._index
            which = f"Rounds {first + 1:,} to {last + 1:,} are"
            which = f"Round {first + 1:,} is" if first == last else which
            step = "" if rest._indices.step == 1 else f":{rest._indices.step}"
            notes.append(f"{which} left out. game.rounds[{first}:{step}] shows what follows.")
        return notes
