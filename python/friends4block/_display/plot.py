"""A frame on matplotlib's Axes, as the player draws it. A cell is one unit, and row 0 is on top.

Letters are drawn as shapes, so that they keep their size against the tiles in any figure.
"""

from collections import defaultdict
from functools import cache
from textwrap import fill

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font
from matplotlib.patches import BoxStyle, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from .._core import Board
from . import svg, tiles
from .film import Film, Frame, of_board

# In cells.
_MARGIN = svg.MARGIN / svg.CELL
_TILE_SIDE = 0.88
_RING_SIDE = 1.1
_DOT_SIDE = 0.12
_LETTER_SIZE = 0.55
_WIDEST_LABEL = 0.72
# How much of a tile shows while others vanish.
_VEILED = 0.55
_NOTE_WIDTH = 44

Cell = tuple[int, int]


def board(board: Board, ax: Axes | None) -> Axes:
    """The words of a plot are English, as matplotlib's own font has no Hangul."""
    frame, notes = of_board(board, "en")
    return _draw(frame, notes, ax)


def first_round(film: Film, ax: Axes | None) -> Axes:
    frame = film.frames()[0]
    ax = _draw(frame, film.window.notes(film.lang, "round.before"), ax)
    ax.set_title(frame.caption)
    return ax


def _draw(frame: Frame, notes: list[str], ax: Axes | None) -> Axes:
    if ax is None:
        from matplotlib import pyplot

        _, ax = pyplot.subplots()
    m, n = frame.shape
    width = n + 2 * _MARGIN
    height = m + 2 * _MARGIN
    middle = (m - 1) / 2, (n - 1) / 2
    _stamp(ax, _rounded(width, height, 0.4), [middle], svg.PANEL)
    _draw_cells(ax, frame)
    ax.set_xlim(-0.5 - _MARGIN, n - 0.5 + _MARGIN)
    ax.set_ylim(m - 0.5 + _MARGIN, -0.5 - _MARGIN)
    ax.set_aspect("equal")
    ax.set_axis_off()
    for note in notes:
        ax.text(0.5, -0.01, fill(note, _NOTE_WIDTH), transform=ax.transAxes, ha="center", va="top")
    return ax


def _draw_cells(ax: Axes, frame: Frame) -> None:
    groups: dict[tuple[str, bool], list[Cell]] = defaultdict(list)
    for row, letters in enumerate(frame.rows):
        for column, letter in enumerate(letters):
            groups[letter, (row, column) in frame.marked].append((row, column))
    dot = _rounded(_DOT_SIDE, _DOT_SIDE, _DOT_SIDE / 2)
    _stamp(ax, dot, groups.pop((tiles.EMPTY, False), []), svg.SOCKET)
    vanishing = [cell for cell in sorted(frame.marked) if cell[0] < len(frame.rows)]
    _stamp(ax, _rounded(_RING_SIDE, _RING_SIDE, 0.28), vanishing, "white")

    palette = tiles.palette(frame.kinds, "".join(frame.rows))
    for (letter, vanishes), cells in groups.items():
        colour, ink = (f"#{digits}" for digits in palette[letter])
        if vanishing and not vanishes:
            colour = _veiled(colour)
            ink = _veiled(ink)
        _stamp(ax, _rounded(_TILE_SIDE, _TILE_SIDE, 0.2), cells, colour)
        _stamp(ax, _shape_of(letter), cells, ink)


def _veiled(colour: str) -> str:
    """Mixed with the panel's. With transparency, a letter would fade into its tile."""
    channels = zip(to_rgb(colour), to_rgb(svg.PANEL), strict=True)
    red, green, blue = (_VEILED * own + (1 - _VEILED) * panel for own, panel in channels)
    return to_hex((red, green, blue))


def _stamp(
    ax: Axes, shape: Path, cells: list[Cell] | list[tuple[float, float]], colour: str
) -> None:
    """Draws a shape on each cell, all as one patch."""
    if not cells:
        return
    copies = [Affine2D().translate(column, row).transform_path(shape) for row, column in cells]
    path = Path.make_compound_path(*copies)
    # `add_patch` would measure every curve, to find limits that we set ourselves.
    ax.add_artist(PathPatch(path, facecolor=colour, linewidth=0))


def _rounded(width: float, height: float, radius: float) -> Path:
    box = BoxStyle.Round(pad=0, rounding_size=radius)
    return box(-width / 2, -height / 2, width, height, 1)


@cache
def _shape_of(letter: str) -> Path:
    """Around the origin. A letter that no font has is shown by its code point."""
    font = _font_with(letter) if tiles.glyph(letter) == letter else None
    label = letter if font else f"{ord(letter):04X}"
    text = TextPath((0, 0), label, _LETTER_SIZE, font or FontProperties(weight="bold"))
    box = text.get_extents()
    scale = min(1, _WIDEST_LABEL / max(box.width, box.height))
    centred = Affine2D().translate(-(box.x0 + box.x1) / 2, -(box.y0 + box.y1) / 2)
    return centred.scale(scale, -scale).transform_path(text)


def _font_with(letter: str) -> FontProperties | None:
    """The user's own font if it has the letter, or else the boldest upright one that does."""
    own = font_manager.findfont(FontProperties(weight="bold"))
    upright = [font for font in font_manager.fontManager.ttflist if font.style == "normal"]
    upright.sort(key=lambda font: ("Serif" in font.name, font.weight != 700, font.fname))
    # That one has a box for every character.
    others = [font.fname for font in upright if not font.name.startswith("Last Resort")]
    for file in [own, *others]:
        if FT2Font(file).get_char_index(ord(letter)):
            return FontProperties(fname=file)
    return None
