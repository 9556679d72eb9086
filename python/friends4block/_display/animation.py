"""A game as one looping SVG: squares light up, vanish, and blocks fall."""

from __future__ import annotations

from html import escape
from itertools import pairwise

from .._support.language import width, wrapped
from . import svg
from .blocks import Block, follow
from .film import Film, Frame
from .svg import CELL, MARGIN

# Time is counted in rounds. Within one, these are the moments when each thing starts.
_OUTLINE = 0.15
_FADE = 0.55
_FALL = 0.7
_REST = 0.95
_PAUSE = 1.5
_CAPTION_PIXELS = 13
# Notes are wrapped to no fewer letters than this.
_SHORTEST_LINE = 40
# A game with more rounds goes faster, and has no veil, which would make the whole board flash.
_FEW_ROUNDS = 20
# No style can stop an animation, so a still picture takes its place.
_STYLE = (
    "<style>.f4b-still{display:none}@media (prefers-reduced-motion:reduce)"
    "{.f4b-still{display:inline}.f4b-moving{display:none}}</style>"
)


def document(film: Film) -> str:
    return film.fit(lambda frames, notes: _draw(film.to_its_end(frames), film.summary, notes))


def _draw(frames: list[Frame], summary: str, notes: list[str]) -> str:
    m, n = frames[0].shape
    clock = _Clock(len(frames) - 1)
    scale = svg.scale(m, n)
    font = _CAPTION_PIXELS / scale
    line_height = round(1.5 * font)
    letter_width = 0.65 * font
    longest_caption = max(width(frame.caption) for frame in frames)
    letters_across = max(longest_caption, _SHORTEST_LINE if notes else 0)
    across = round(max(n * CELL, letter_width * letters_across))
    lines = [part for note in notes for part in wrapped(note, int(across / letter_width))]
    down = m * CELL + 3 + line_height * (1 + len(lines))

    full_width = across + 2 * MARGIN
    full_height = down + 2 * MARGIN
    box = f"{-MARGIN} {-MARGIN} {full_width} {full_height}"
    opening = svg.opening(round(full_width * scale), round(full_height * scale), box)
    words = _captions(frames, clock, line_height)
    for number, line in enumerate(lines, 2):
        words += f"<text y='{line_height * number}'>{escape(line)}</text>"
    return (
        f"{opening}<title>{summary}</title>{_STYLE}{svg.panel(across, down)}"
        f"<g transform='translate({(across - n * CELL) / 2:g})'>{_board(frames, clock)}</g>"
        f"<g transform='translate({across / 2:g} {m * CELL + 1})' {svg.FONT} "
        f"font-size='{font:.1f}' fill='{svg.INK}'>{words}</g></svg>\n"
    )


def _board(frames: list[Frame], clock: _Clock) -> str:
    first = frames[0]
    m, n = first.shape
    blocks = follow(frames)
    definitions = svg.definitions(first.kinds, "".join(block.letter for block in blocks))
    tiles = "".join(_tile(block, clock) for block in blocks)
    return (
        f"{definitions}"
        f"<clipPath id='window'><rect width='{n * CELL}' height='{m * CELL}'/></clipPath>"
        f"{svg.sockets(m, n)}<g class='f4b-still'>{svg.blocks(first)}</g>"
        f"<g class='f4b-moving'><g clip-path='url(#window)' {svg.FONT} font-weight='700'>"
        f"{tiles}</g>{_outlines(frames[:-1], clock)}</g>"
    )


def _outlines(rounds: list[Frame], clock: _Clock) -> str:
    is_veiled = len(rounds) <= _FEW_ROUNDS
    drawn = ""
    for time, frame in enumerate(rounds):
        timing = clock.shown(time + _OUTLINE, time + _FADE)
        drawn += f"<g opacity='0'>{timing}{svg.outline(frame, is_veiled)}</g>"
    return drawn


def _captions(frames: list[Frame], clock: _Clock, y: int) -> str:
    ends = [*range(1, len(frames)), clock.end]
    moving = ""
    for time, frame in enumerate(frames):
        opacity = 1 if time == 0 else 0
        timing = clock.shown(time, ends[time])
        moving += (
            f"<text y='{y}' font-weight='700' opacity='{opacity}'>{frame.caption}{timing}</text>"
        )
    still = f"<text class='f4b-still' y='{y}' font-weight='700'>{frames[0].caption}</text>"
    return f"<g class='f4b-moving'>{moving}</g>{still}"


def _tile(block: Block, clock: _Clock) -> str:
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
        self.seconds = self.end * (1.8 if rounds <= _FEW_ROUNDS else 0.9)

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
