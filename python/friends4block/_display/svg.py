"""A frame as an SVG picture. It brings its own dark panel, so it reads on any theme."""

from collections import defaultdict
from html import escape
from itertools import pairwise

from . import tiles
from .film import Frame
from .labels import Label

# A cell's side and the panel's margin, in the picture's own units.
CELL, MARGIN = 20, 6
PANEL = "#232838"
# The dot in an empty cell, and the edge of the panel.
SOCKET = "#4a526b"
# Behind the panels of a still, and the words on either.
BACKGROUND = "#171b29"
INK = "#e8ebf5"
FAMILY = "font-family='system-ui,Segoe UI,Helvetica,Arial,sans-serif'"
FONT = f"{FAMILY} text-anchor='middle'"
_BOARD_PIXELS = 540
_SMALLEST_CELL_PIXELS = 14
_LARGEST_CELL_PIXELS = 36
# Alt text spells out no more cells than this.
_MOST_CELLS_TO_SAY = 100


def opening(width: int, height: int, box: str) -> str:
    """The start of a file. A phone lays it out on a page 980 pixels wide, which it must fill."""
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' role='img' width='{width}' height='{height}' "
        f"viewBox='{box}' preserveAspectRatio='xMidYMin' style='max-width:100%;height:auto'>"
        "<style>@media (pointer:coarse),(max-width:600px){svg:root{width:100vw}}</style>"
    )


def picture(frame: Frame, defined: bool = False) -> str:
    """`defined` says that the page already holds the `definitions` of this frame's letters."""
    m, n = frame.shape
    width, height = pixels(m, n)
    across, down = with_margins(m, n)
    shared = "" if defined else definitions(frame.kinds, "".join(frame.rows))
    drawing = panel(n * CELL, m * CELL) + sockets(m, n) + blocks(frame)
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' role='img' "
        f"viewBox='{-MARGIN} {-MARGIN} {across} {down}'>"
        f"<title>{escape(describe(frame))}</title>{shared}{drawing}</svg>"
    )


def blocks(frame: Frame) -> str:
    cells = defaultdict(list)
    for row, letters in enumerate(frame.rows):
        for column, letter in enumerate(letters):
            cells[f"m{name(letter)}"].append((row, column))
    cells.pop(f"m{name(tiles.EMPTY)}", None)
    return _stamps(cells) + outline(frame)


def describe(frame: Frame) -> str:
    """Alt text, which spells out a board that is small enough to listen to."""
    m, n = frame.shape
    if not 0 < m * n <= _MOST_CELLS_TO_SAY:
        return frame.caption
    return f"{frame.caption}. {Label.ROWS(frame.lang, rows=', '.join(frame.rows))}"


def with_margins(m: int, n: int) -> tuple[int, int]:
    """The width and height of a board's panel, in the picture's own units."""
    return n * CELL + 2 * MARGIN, m * CELL + 2 * MARGIN


def scale(m: int, n: int) -> float:
    """Pixels for each unit. Cells shrink as boards grow."""
    fitting = _BOARD_PIXELS // max(m, n, 1)
    return max(_SMALLEST_CELL_PIXELS, min(_LARGEST_CELL_PIXELS, fitting)) / CELL


def pixels(m: int, n: int) -> tuple[int, int]:
    """The width and height to show a picture at."""
    across, down = with_margins(m, n)
    return round(across * scale(m, n)), round(down * scale(m, n))


def name(letter: str) -> str:
    """The id of a letter's tile."""
    return f"t{ord(letter):x}"


def definitions(kinds: str, letters: str) -> str:
    palette = tiles.palette(kinds, letters)
    parts = [
        f"<pattern id='sockets' width='{CELL}' height='{CELL}' patternUnits='userSpaceOnUse'>"
        f"<circle cx='10' cy='10' r='1.2' fill='{SOCKET}'/></pattern>"
        f"<rect id='ring' width='{CELL}' height='{CELL}' rx='4.5' fill='none'/>"
        "<marker id='shade' overflow='visible'>"
        f"<use href='#ring' stroke='{PANEL}' stroke-width='5'/></marker>"
        "<marker id='outline' overflow='visible'>"
        "<use href='#ring' stroke='#fff' stroke-width='3.4'/></marker>"
        "<rect id='tile' x='1.2' y='1.2' width='17.6' height='17.6' rx='4'/>"
    ]
    for letter in sorted(set(letters) - {tiles.EMPTY}):
        fill, ink = palette[letter]
        shown = tiles.label(letter)
        size_of_a_letter = 11 if letter.isascii() else 10.5
        is_a_code_point = len(shown) > 2
        size = 4.5 if is_a_code_point else size_of_a_letter
        parts.append(
            f"<marker id='m{name(letter)}' overflow='visible'><g id='{name(letter)}'>"
            f"<use href='#tile' fill='#{fill}'/><text x='10' y='{10 + 0.36 * size:.1f}' "
            f"font-size='{size}' fill='#{ink}'>{escape(shown)}</text></g></marker>"
        )
    return f"<defs {FONT} font-weight='700'>{''.join(parts)}</defs>"


def panel(width: int, height: int) -> str:
    return (
        f"<rect x='{0.5 - MARGIN}' y='{0.5 - MARGIN}' width='{width + 2 * MARGIN - 1}' "
        f"height='{height + 2 * MARGIN - 1}' rx='8' fill='{PANEL}' stroke='{SOCKET}'/>"
    )


def sockets(m: int, n: int) -> str:
    """A dot in every cell, which shows where it is empty."""
    return f"<rect width='{n * CELL}' height='{m * CELL}' fill='url(#sockets)'/>"


def outline(frame: Frame, veiled: bool = True) -> str:
    """A veil over all but the vanishing tiles, and a white ring on a dark one around each."""
    cells = sorted(cell for cell in frame.marked if cell[0] < len(frame.rows))
    if not cells:
        return ""
    rings = _stamps({"shade": cells, "outline": cells})
    if not veiled:
        return rings
    holes = "".join(f"M{x} {y}h1v1h-1z" for y, x in cells)
    return (
        f"<path transform='scale({CELL})' fill='{PANEL}' opacity='.55' fill-rule='evenodd' "
        f"d='M0 0h{frame.shape[1]}v{frame.shape[0]}H0z{holes}'/>{rings}"
    )


def _stamps(markers: dict[str, list[tuple[int, int]]]) -> str:
    """A marker is drawn at every point of a path, which costs far less than an element a cell.

    The paths count in cells, and a marker's size follows the stroke width, which undoes that scale.
    """
    paths = ""
    for marker, cells in markers.items():
        moves = pairwise([(0, 0), *cells])
        steps = " ".join(f"{x - from_x} {y - from_y}" for (from_y, from_x), (y, x) in moves)
        steps = steps.replace(" -", "-") + ("h0" if len(cells) == 1 else "")
        paths += f"<path style='marker:url(#{marker})' d='m{steps}'/>"
    return f"<g transform='scale({CELL})' stroke-width='{1 / CELL}' fill='none'>{paths}</g>"
