"""Boards and players as HTML, with nothing to fetch.

An untrusted notebook drops scripts, `<style>`, inline SVG and unknown tags, but keeps `<img>` and
inline styles. So the markup alone is a filmstrip, and `player.js` puts a player in its place.
"""

import json
from base64 import b64encode
from html import escape
from pathlib import Path

from .._core import Board
from .._support.language import chosen
from . import svg, tiles
from .blocks import Block, apart, follow
from .film import Film, Frame, of_board
from .labels import Label

# Saved notebooks hold the script of their day, so a change to the data needs a new name.
_ELEMENT = "friends4block-player-2"
_FILMSTRIP_BYTES = 130_000
# A page with more on it keeps the other keys, to scroll with.
ARROW_KEYS = "ArrowLeft", "ArrowRight"
_ALL_KEYS = (*ARROW_KEYS, "Home", "End", " ")

_PAGE = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<body style="margin:12px;font:14px/1.4 system-ui,sans-serif">
{body}
</body>
</html>
"""


def board(board: Board, lang: str | None = None) -> str:
    frame, notes = of_board(board, chosen(lang))
    return f"<div>{_image(frame)}{_paragraphs(notes)}</div>"


def page(title: str, body: str, lang: str) -> str:
    return _PAGE.format(title=escape(title), body=body, lang=lang)


def document(film: Film) -> str:
    return page(f"{Label.TITLE(film.lang)}: {film.summary}", player(film, _ALL_KEYS), film.lang)


def player(film: Film, page_keys: tuple[str, ...] = ()) -> str:
    """It takes the `page_keys` with no click, so it must then be the only one on its page."""
    script = Path(__file__).with_name("player.js").read_text("utf-8")

    def draw(frames: list[Frame], notes: list[str]) -> str:
        frames = film.to_its_end(frames)
        notes = [film.summary, *notes]
        data = {**_game(frames, film.rounds.step == 1, notes), "pageKeys": page_keys}
        game = json.dumps(data, separators=(",", ":"))
        return (
            f'<div><{_ELEMENT} data-game="{escape(game)}">{_filmstrip(frames, notes)}</{_ELEMENT}>'
            f"<script>{script}</script></div>"
        )

    return film.fit(draw)


def _game(frames: list[Frame], in_order: bool, notes: list[str]) -> dict[str, object]:
    blocks = follow(frames) if in_order else apart(frames)
    letters = sorted({block.letter for block in blocks})
    first = frames[0]
    palette = tiles.palette(first.kinds, "".join(letters))
    labels = Label.BACK, Label.NEXT, Label.PLAY, Label.PAUSE, Label.SLIDER, Label.KEYS
    width, _ = svg.pixels(*first.shape)
    looks = [(tiles.label(letter), *palette[letter]) for letter in letters]
    return {
        "labels": {label.name: label(first.lang) for label in labels},
        "shape": first.shape,
        "width": width,
        "captions": [frame.caption for frame in frames],
        "notes": notes,
        "tiles": looks,
        "blocks": [_as_numbers(block, letters) for block in blocks],
    }


def _as_numbers(block: Block, letters: list[str]) -> list[int | None]:
    """Its tile, column, last frame and first row. Then a frame and a row for each fall."""
    numbers = [letters.index(block.letter), block.column, block.vanishes, block.rows[0]]
    for time, row in zip(block.falls, block.rows[1:], strict=True):
        numbers += [time + 1, row]
    return numbers


def _filmstrip(frames: list[Frame], notes: list[str]) -> str:
    """The first rounds and the end."""
    *rounds, ending = frames
    shown = rounds[: max(1, _FILMSTRIP_BYTES // len(stills(frames[:1])) - 1)]
    if left := len(rounds) - len(shown):
        notes = [*notes, Label.UNTRUSTED(ending.lang, rounds=left)]
    return stills([*shown, ending]) + _paragraphs(notes)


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
