"""`play`, and the views that it gives of the native game."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from ._core import Board, NativeGame
from ._support.words import count

if TYPE_CHECKING:
    from os import PathLike

    from matplotlib.axes import Axes

    from ._core import _BoardLike
    from ._display.film import Film


def play(board: _BoardLike) -> Game:
    """Plays a board and records its rounds. In a notebook, the result is a player.

    >>> play(["CCBDE", "AAADE", "AAABF", "CCBBF"])
    <Game: 4x5 board, 2 rounds, 14 removed>
    """
    return Game(board)


# Pickles hold a call of this and a board, so they name nothing private.
play.__module__ = "friends4block"


class Game:
    """The rounds of one board. It stores the removed cells, and makes boards when asked."""

    __slots__ = ("_equal_start", "_final", "_native", "_start")

    def __init__(self, board: _BoardLike) -> None:
        self._native = NativeGame(board)
        self._start = board if isinstance(board, Board) else self._native.after(0)
        self._final: Board | None = None
        # The last board found equal to `_start`. Comparing two games round by round reads it once.
        self._equal_start = self._start

    @property
    def start(self) -> Board:
        """The board before the first round."""
        return self._start

    @property
    def final(self) -> Board:
        """The board after the last round."""
        if self._final is None:
            self._final = self._native.after(self._native.rounds)
        return self._final

    @property
    def removed(self) -> int:
        """The answer: the number of blocks that all the rounds remove."""
        return self._native.removed_after(self._native.rounds)

    @property
    def rounds(self) -> Rounds:
        """The rounds in order. In a notebook, a slice of them is a player too."""
        return Rounds(self, range(self._native.rounds))

    def save(self, path: str | PathLike[str], *, still: bool = False) -> None:
        """Writes the player to an `.html` file, or an animation to an `.svg` file.

        With `still`, the `.svg` has the rounds side by side instead.
        """
        from ._display import animation, html, slide
        from ._support.files import write_all

        path = Path(path)
        suffix = path.suffix.lower()
        if still and suffix != ".svg":
            raise ValueError(f"cannot save a still as {path.name!r}: the name must end in .svg")
        if suffix not in (".html", ".svg"):
            raise ValueError(f"cannot save it as {path.name!r}: the name must end in .html or .svg")
        moving = animation.document if suffix == ".svg" else html.document
        draw = slide.document if still else moving
        write_all({path: draw(self.rounds._film())})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        if other._start is not self._equal_start and other._start != self._start:
            return False
        self._equal_start = other._start
        return True

    def __hash__(self) -> int:
        return hash(self._start)

    def __reduce__(self) -> tuple[Any, ...]:
        return play, (self._start,)

    def __repr__(self) -> str:
        m, n = self._start.shape
        rounds = count(self._native.rounds, "round")
        return f"<Game: {m}x{n} board, {rounds}, {self.removed:,} removed>"

    def __str__(self) -> str:
        return str(self.rounds)

    def _repr_html_(self) -> str:
        return self.rounds._repr_html_()


class Round:
    """One round of a game."""

    __slots__ = ("_game", "_index")

    def __init__(self, game: Game, index: int) -> None:
        self._game = game
        self._index = index

    @property
    def before(self) -> Board:
        """The board in which this round's squares stand."""
        return self._game._native.after(self._index)

    @property
    def after(self) -> Board:
        """The board once they have vanished and the blocks have fallen."""
        return self._game._native.after(self._index + 1)

    @property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """The (row, column) in `before` of each block that vanishes, sorted."""
        columns = self._game.start.shape[1]
        cells = memoryview(self._game._native.cells(self._index)).cast("I")
        return tuple([divmod(cell, columns) for cell in sorted(cells)])

    @property
    def removed(self) -> int:
        """The number of blocks that vanish."""
        record = self._game._native
        return record.removed_after(self._index + 1) - record.removed_after(self._index)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws `before` with matplotlib, with rings around `cells`, and returns the Axes."""
        from ._display import plot

        return plot.first_round(self._alone()._film("en"), ax)

    def _alone(self) -> Rounds:
        return self._game.rounds[self._index : self._index + 1]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Round):
            return NotImplemented
        return (self._index, self._game) == (other._index, other._game)

    def __hash__(self) -> int:
        return hash((self._index, self._game))

    def __reduce__(self) -> tuple[Any, ...]:
        return operator.getitem, (self._game.rounds, self._index)

    def __repr__(self) -> str:
        return (
            f"<Round {self._index + 1:,} of {len(self._game.rounds):,}: {self.removed:,} removed>"
        )

    def __str__(self) -> str:
        return str(self._alone())

    def _repr_html_(self) -> str:
        return self._alone()._repr_html_()


class Rounds(Sequence[Round]):
    """Some of a game's rounds, each made when it is asked for."""

    __slots__ = ("_game", "_indices")

    def __init__(self, game: Game, indices: range) -> None:
        self._game = game
        self._indices = indices

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Round: ...
    @overload
    def __getitem__(self, index: slice) -> Rounds: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Round | Rounds:
        if isinstance(index, slice):
            return Rounds(self._game, self._indices[index] or range(0))
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"rounds[{index}] is past the end of {count(len(self), 'round')}")
        return Round(self._game, self._indices[index])

    def __iter__(self) -> Iterator[Round]:
        return (Round(self._game, index) for index in self._indices)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Rounds):
            return self._indices == other._indices and (not self or self._game == other._game)
        if not isinstance(other, list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    def __reduce__(self) -> tuple[Any, ...]:
        whole = self._game.rounds
        part = self._indices
        if part == whole._indices:
            return getattr, (self._game, "rounds")
        stop = None if part.stop < 0 else part.stop
        return operator.getitem, (whole, slice(part.start, stop, part.step))

    def __repr__(self) -> str:
        return f"<{count(len(self), 'round')} of {self._game!r}>"

    def __str__(self) -> str:
        from ._display import text

        return text.filmstrip(self._film())

    def _repr_html_(self) -> str:
        from ._display import html

        return html.player(self._film())

    def _film(self, lang: str | None = None) -> Film:
        from ._display.film import Film
        from ._support.language import chosen

        return Film(self._game._native, self._indices, chosen(lang))
