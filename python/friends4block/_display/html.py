"""Boards and players as HTML, with no script and nothing to fetch.

An untrusted notebook drops `<style>` and inline SVG, but keeps `<img>` and inline styles. So the
markup alone is a filmstrip with its buttons hidden, and the style sheet makes it a player. Radio
buttons belong to their own `<form>` and nothing has an id, so players never affect each other.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from html import escape

from .._core import Board
from . import svg
from .film import Film, Frame, of_board

_ROUNDS_IN_A_NOTEBOOK = 40

# Each frame is a label and then a figure. "Back" and "Next" are parts of the labels on either side
# of the chosen one, moved to the top corner.
_STYLE = """<style>
.f4b{position:relative;display:flex;flex-wrap:wrap;gap:4px;max-width:60em;margin:0;padding-top:40px;
font:14px/1.4 system-ui,sans-serif}
.f4b>label{display:block!important;order:2;margin:0;cursor:pointer;user-select:none}
.f4b>label>input{position:absolute;opacity:0;margin:0}
.f4b>label>span{display:block;min-width:16px;padding:3px 6px;border-radius:7px;text-align:center;
background:#8883}
.f4b>label:hover>span{background:#8886}
.f4b>label>:checked+span{background:#2b62c4;color:#fff}
.f4b>label>:focus-visible+span{outline:2px solid;outline-color:#6a9bf4;outline-offset:1px}
.f4b>figure{display:none!important;order:1;width:100%;margin:0 0 4px!important}
.f4b>label:has(:checked)+figure{display:block!important}
.f4b figcaption{position:absolute;top:6px;left:168px;white-space:nowrap}
.f4b svg{display:block;max-width:100%;height:auto}
.f4b::before,.f4b::after,.f4b>label::before,.f4b>label::after{position:absolute;top:0;z-index:1;
width:76px;line-height:32px;border-radius:8px;text-align:center;background:#2b62c4;color:#fff}
.f4b::before,.f4b::after{z-index:0;background:#8883;color:#888}
.f4b::before,.f4b>label:has(+figure+label>:checked)::before{content:"\\2039  Back";left:0}
.f4b::after,.f4b>label:has(:checked)+figure+label::after{content:"Next \\203a";left:80px}
</style>"""

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Friends 4 Block: {title}</title>
<body style="margin:2em;font:14px/1.4 system-ui,sans-serif">
<svg width="0" height="0" style="position:absolute" aria-hidden="true">{tiles}</svg>
{player}
</body>
</html>
"""


def board(board: Board) -> str:
    frame, notes = of_board(board)
    return f"<div>{_image(frame)}{_paragraphs(notes)}</div>"


def player(film: Film) -> str:
    ending = film.ending()
    return film.fit(
        lambda frames, notes: _player([*frames, ending], [film.summary, *notes], _image),
        _ROUNDS_IN_A_NOTEBOOK,
    )


def page(film: Film) -> str:
    """A file is never stripped, so its frames share one set of tiles, and more of them fit."""
    ending = film.ending()

    def draw(frames: list[Frame], notes: list[str]) -> str:
        frames = [*frames, ending]
        return _PAGE.format(
            title=film.summary,
            tiles=svg.definitions("".join(row for frame in frames for row in frame.rows)),
            player=_player(frames, [film.summary, *notes], lambda frame: svg.picture(frame, True)),
        )

    return film.fit(draw)


def _player(frames: list[Frame], notes: list[str], draw: Callable[[Frame], str]) -> str:
    steps = "".join(
        f'<label style="display:none"><input type="radio" name="round"'
        f"{'' if index else ' checked'}>"
        f"<span>{frame.title.removeprefix('Round ')}</span></label>"
        '<figure style="display:inline-block;vertical-align:top;margin:0 12px 12px 0">'
        f"<figcaption><b>{frame.title}</b>&ensp;{frame.detail}</figcaption>{draw(frame)}</figure>"
        for index, frame in enumerate(frames)
    )
    form = f'<form class="f4b" autocomplete="off">{steps}</form>'
    return f"<div>{_STYLE}{form}{_paragraphs(notes)}</div>"


def stills(frames: list[Frame]) -> str:
    """Pictures side by side, each under its caption."""
    return "".join(
        '<figure style="display:inline-block;vertical-align:top;margin:0 12px 12px 0">'
        f"<figcaption><b>{frame.title}</b>&ensp;{frame.detail}</figcaption>{_image(frame)}</figure>"
        for frame in frames
    )


def _image(frame: Frame) -> str:
    source = b64encode(svg.picture(frame).encode()).decode()
    return (
        f'<img src="data:image/svg+xml;base64,{source}" alt="{escape(svg.describe(frame))}" '
        f'width="{svg.pixels(*frame.shape)[0]}" style="display:block;margin:0;max-width:100%">'
    )


def _paragraphs(lines: list[str]) -> str:
    return "".join(
        f'<p style="margin:8px 0 0;text-align:left">{escape(line)}</p>' for line in lines
    )
