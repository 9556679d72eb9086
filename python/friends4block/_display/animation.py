"""A game as one looping SVG: squares light up, vanish, and blocks fall."""

from __future__ import annotations

from html import escape
from itertools import pairwise

from .._language import width, wrapped
from . import svg
from .blocks import Block, follow
from .film import Film, Frame
from .svg import CELL, MARGIN

# Time is counted in rounds. Within one, these are the moments when each thing starts.
_OUTLINE, _FADE, _FALL, _REST = 0.15, 0.55, 0.7, 0.95
_PAUSE = 1.5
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
    clock, blocks = _Clock(len(frames) - 1), follow(frames)
    scale = svg.pixels(m, n)[0] / (n * CELL + 2 * MARGIN)
    # Captions are 13 pixels high at any scale.
    font = 13 / scale
    line, char = round(1.5 * font), 0.65 * font
    inner = round(
        max(n * CELL, char * max(40 if notes else 0, *(width(f.caption) for f in frames)))
    )
    lines = [part for note in notes for part in wrapped(note, int(inner / char))]
    height = m * CELL + 3 + line * (1 + len(lines))
    outer = inner + 2 * MARGIN, height + 2 * MARGIN

    letters = "".join(block.letter for block in blocks)
    box = f"{-MARGIN} {-MARGIN} {outer[0]} {outer[1]}"
    outlines = "".join(
        f"<g opacity='0'>{clock.shown(time + _OUTLINE, time + _FADE)}"
        f"{svg.outline(frame, len(frames) - 1 <= _FEW_ROUNDS)}</g>"
        for time, frame in enumerate(frames[:-1])
    )
    captions = "".join(
        f"<text y='{line}' font-weight='700' opacity='{int(time == 0)}'>{frame.caption}"
        f"{clock.shown(time, time + 1 if time < len(frames) - 1 else clock.end)}</text>"
        for time, frame in enumerate(frames)
    )
    captions = f"<g class='f4b-moving'>{captions}</g>"
    captions += f"<text class='f4b-still' y='{line}' font-weight='700'>{frames[0].caption}</text>"
    captions += "".join(
        f"<text y='{line * y}'>{escape(part)}</text>" for y, part in enumerate(lines, 2)
    )
    return (
        f"{svg.opening(round(outer[0] * scale), round(outer[1] * scale), box)}"
        f"<title>{summary}</title>{_STYLE}{svg.definitions(frames[0].kinds, letters)}"
        f"<clipPath id='window'><rect width='{n * CELL}' height='{m * CELL}'/></clipPath>"
        f"{svg.panel(inner, height)}<g transform='translate({(inner - n * CELL) / 2:g})'>"
        f"{svg.sockets(m, n)}<g class='f4b-still'>{svg.blocks(frames[0])}</g>"
        f"<g class='f4b-moving'><g clip-path='url(#window)' {svg.FONT} font-weight='700'>"
        f"{''.join(_tile(block, clock) for block in blocks)}</g>{outlines}</g></g>"
        f"<g transform='translate({inner / 2:g} {m * CELL + 1})' {svg.FONT} "
        f"font-size='{font:.1f}' fill='#e8ebf5'>{captions}</g></svg>\n"
    )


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
