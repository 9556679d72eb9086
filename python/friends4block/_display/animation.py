"""A game as one looping SVG: squares light up, vanish, and blocks fall."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass, field
from html import escape
from itertools import pairwise

from . import svg, tiles
from .film import Film, Frame
from .svg import CELL, MARGIN

# Time is counted in rounds. Within one, these are the moments when each thing starts.
_OUTLINE, _FADE, _FALL, _REST = 0.15, 0.55, 0.7, 0.95
_PAUSE = 1.5


@dataclass
class _Block:
    letter: str
    column: int
    # The row that it is in after each time that it falls, and the round of that.
    rows: list[int]
    falls: list[int] = field(default_factory=list)
    vanishes: int | None = None


def document(film: Film) -> str:
    return film.fit(
        lambda frames, notes: _draw([*frames, film.ending(len(frames))], film.summary, notes)
    )


def _draw(frames: list[Frame], summary: str, notes: list[str]) -> str:
    m, n = frames[0].shape
    clock, blocks = _Clock(len(frames) - 1), _follow(frames)
    scale = svg.pixels(m, n)[0] / (n * CELL + 2 * MARGIN)
    # Captions are 13 pixels high at any scale.
    font = 13 / scale
    line, char = round(1.5 * font), 0.65 * font
    inner = round(max(n * CELL, char * max(40 if notes else 0, *(len(f.caption) for f in frames))))
    lines = [part for note in notes for part in textwrap.wrap(note, int(inner / char))]
    height = m * CELL + 3 + line * (1 + len(lines))
    outer = inner + 2 * MARGIN, height + 2 * MARGIN

    outlines = "".join(
        f"<g opacity='0'>{clock.shown(time + _OUTLINE, time + _FADE)}{svg.outline(frame)}</g>"
        for time, frame in enumerate(frames[:-1])
    )
    captions = "".join(
        f"<text y='{line}' font-weight='700' opacity='{int(time == 0)}'>{frame.caption}"
        f"{clock.shown(time, time + 1 if time < len(frames) - 1 else clock.end)}</text>"
        for time, frame in enumerate(frames)
    )
    captions += "".join(
        f"<text y='{line * y}'>{escape(part)}</text>" for y, part in enumerate(lines, 2)
    )
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' role='img' width='{outer[0] * scale:.0f}' "
        f"height='{outer[1] * scale:.0f}' viewBox='{-MARGIN} {-MARGIN} {outer[0]} {outer[1]}'>"
        f"<title>{summary}</title>{svg.definitions(block.letter for block in blocks)}"
        f"<clipPath id='window'><rect width='{n * CELL}' height='{m * CELL}'/></clipPath>"
        f"{svg.panel(inner, height)}<g transform='translate({(inner - n * CELL) / 2:g})'>"
        f"{svg.sockets(m, n)}<g clip-path='url(#window)' {svg.FONT} font-weight='700'>"
        f"{''.join(_tile(block, clock) for block in blocks)}</g>{outlines}</g>"
        f"<g transform='translate({inner / 2:g} {m * CELL + 1})' {svg.FONT} "
        f"font-size='{font:.1f}' fill='#e8ebf5'>{captions}</g></svg>\n"
    )


def _follow(frames: list[Frame]) -> list[_Block]:
    """Every block that is ever in the window, with its fate."""
    m, n = frames[0].shape
    blocks = []
    for column in range(n):
        # A block that is first seen after a round has fallen in from above the window.
        standing: list[_Block] = []
        gone: list[int] = []
        for time, frame in enumerate(frames):
            for row in reversed(range(standing[-1].rows[-1] if standing else m)):
                if (letter := frame.rows[row][column]) != tiles.EMPTY:
                    path = ([min(-1, row - len(gone)), row], [time - 1]) if time else ([row], [])
                    standing.append(_Block(letter, column, *path))
                    blocks.append(standing[-1])
            gone = [row for row, x in frame.marked if x == column]
            for block in standing:
                row = block.rows[-1]
                if (row, column) in frame.marked:
                    block.vanishes = time
                elif drop := sum(below > row for below in gone):
                    block.rows.append(row + drop)
                    block.falls.append(time)
            standing = [
                block for block in standing if block.vanishes is None and block.rows[-1] < m
            ]
    return blocks


def _tile(block: _Block, clock: _Clock) -> str:
    heights = [row * CELL for row in block.rows]
    moves = ""
    if block.falls:
        keys = []
        for time, (start, end) in zip(block.falls, pairwise(heights), strict=True):
            keys += [(time + _FALL, start), (time + _REST, end)]
        moves += clock.animate("y", keys)
    if block.vanishes is not None:
        moves += clock.animate(
            "opacity", [(block.vanishes + _FADE, 1), (block.vanishes + _FALL, 0)]
        )
    place = f"x='{block.column * CELL}' y='{heights[0]}'"
    return f"<use href='#{svg.name(block.letter)}' {place}>{moves}</use>"


class _Clock:
    """One loop of the animation, which goes quicker when it has many rounds."""

    def __init__(self, rounds: int) -> None:
        self.end = rounds + _PAUSE
        self.seconds = self.end * (1.8 if rounds <= 20 else 0.7)

    def animate(self, attribute: str, keys: list[tuple[float, int]], mode: str = "") -> str:
        """Takes an attribute through each (time, value), and holds it before and after them."""
        keys = [(0, keys[0][1]), *keys, (self.end, keys[-1][1])]
        return (
            f"<animate attributeName='{attribute}' dur='{self.seconds:g}s' {mode}"
            "repeatCount='indefinite' "
            f"keyTimes='{';'.join(f'{round(time / self.end, 4):g}' for time, _ in keys)}' "
            f"values='{';'.join(str(value) for _, value in keys)}'/>"
        )

    def shown(self, start: float, end: float) -> str:
        return self.animate("opacity", [(0, 0), (start, 1), (end, 0)], "calcMode='discrete' ")
