"""A game's rounds side by side in one SVG, with no animation: for a slide or a blog."""

from html import escape

from .._language import wrapped
from . import svg
from .film import Film, Frame

# In pixels.
_STRIP, _GAP, _LINE, _CAPTION = 1200, 12, 19, 130


def document(film: Film) -> str:
    return film.fit(lambda frames, notes: _draw(film.to_its_end(frames), film, notes))


def _draw(frames: list[Frame], film: Film, notes: list[str]) -> str:
    width, height = svg.pixels(*frames[0].shape)
    step_x, step_y = max(width, _CAPTION) + _GAP, height + 2 * _LINE + _GAP
    across = max(1, min(len(frames), _STRIP // step_x))
    right, bottom = across * step_x + _GAP, -(-len(frames) // across) * step_y + _GAP
    lines = [line for note in notes for line in wrapped(note, right // 8)]
    parts = []
    for index, frame in enumerate(frames):
        x, y = _GAP + index % across * step_x, _GAP + index // across * step_y
        parts.append(
            f"<g transform='translate({x} {y})'><text y='13' font-weight='700'>{frame.title}</text>"
            f"<text y='{11 + _LINE}'>{frame.detail}</text>"
            f"<g transform='translate(0 {2 * _LINE})'>{svg.picture(frame, defined=True)}</g></g>"
        )
    parts += [
        f"<text x='{_GAP}' y='{bottom + _LINE * index}'>{escape(line)}</text>"
        for index, line in enumerate(lines, 1)
    ]
    bottom += _LINE * len(lines) + (_GAP if lines else 0)
    letters = "".join(row for frame in frames for row in frame.rows)
    return (
        f"{svg.opening(right, bottom, f'0 0 {right} {bottom}')}<title>{film.summary}</title>"
        f"{svg.definitions(frames[0].kinds, letters)}"
        f"<rect width='{right}' height='{bottom}' rx='10' fill='#171b29'/>"
        f"<g {svg.FAMILY} font-size='13' fill='#e8ebf5'>{''.join(parts)}</g></svg>\n"
    )
