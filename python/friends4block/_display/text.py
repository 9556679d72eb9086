"""Rounds as text, side by side, with the vanishing cells in brackets."""

from __future__ import annotations

from functools import cache

from .._core import Board
from .._support.language import padded, width, wrapped
from . import tiles
from .film import Film, Frame, of_board

_GAP = 3


def filmstrip(film: Film, columns: int = 80, colour: bool = False) -> str:
    ending = film.ending()

    def draw(frames: list[Frame], notes: list[str]) -> str:
        strips = side_by_side([*frames, ending], columns, colour)
        words = ("\n".join(wrapped(line, columns)) for line in [film.summary, *notes])
        return "\n\n".join([strips, *words])

    return film.fit(draw)


def side_by_side(frames: list[Frame], columns: int, colour: bool) -> str:
    """As many to a strip as fit."""
    letters = set().union(*(row for frame in frames for row in frame.rows))
    palette = tiles.palette(frames[0].kinds, "".join(letters)) if colour else {}
    wide = any(map(tiles.is_wide, letters))
    cell_width = 3 if wide else 2
    grid_width = cell_width * frames[0].shape[1] + 1
    captions = [f" {words}" for frame in frames for words in (frame.title, frame.detail)]
    span = max(grid_width, *map(width, captions))
    padding = " " * (span - grid_width)

    def panel(frame: Frame) -> list[str]:
        lines = [padded(f" {words}", span) for words in (frame.title, frame.detail) if words]
        for row in range(len(frame.rows)):
            lines.append(_row(frame, row, wide, palette) + padding)
        return lines

    panels = [panel(frame) for frame in frames]
    across = max(1, (columns + _GAP) // (span + _GAP))
    strips = [panels[start : start + across] for start in range(0, len(panels), across)]
    return "\n\n".join(map(_beside, strips))


def short_repr(board: Board) -> str:
    """`repr`, unless that is too long for a notebook to keep beside the picture."""
    frame, notes = of_board(board, "en")
    return f"<Board of {frame.detail}; print it for every cell>" if notes else repr(board)


def _beside(panels: list[list[str]]) -> str:
    return "\n".join((" " * _GAP).join(parts).rstrip() for parts in zip(*panels, strict=True))


def _row(frame: Frame, row: int, wide: bool, palette: dict[str, tuple[str, str]]) -> str:
    """` C C[B B]F `: a bracket takes the place of the space at each end of a vanishing run."""
    parts = []
    inside = False
    for column, letter in enumerate(frame.rows[row]):
        marked = (row, column) in frame.marked
        bracket = "[" if marked else "]"
        parts.append(" " if marked == inside else bracket)
        parts.append(_cell(letter, wide, palette.get(letter), marked))
        inside = marked
    return "".join(parts) + ("]" if inside else " ")


@cache
def _cell(letter: str, wide: bool, colours: tuple[str, str] | None, marked: bool) -> str:
    text = tiles.glyph(letter) or "\ufffd"
    if wide and not tiles.is_wide(letter):
        text += " "
    if colours is None:
        return text
    # The nearest of the 6×6×6 colours that every terminal has. Vanishing cells are reversed.
    red, green, blue = (max(0, (level - 35) // 40) for level in bytes.fromhex(colours[0]))
    number = 16 + 36 * red + 6 * green + blue
    bold_and_reversed = "1;7;" if marked else ""
    return f"\x1b[{bold_and_reversed}38;5;{number}m{text}\x1b[m"
