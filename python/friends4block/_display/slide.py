"""A game's rounds side by side in one SVG, with no animation: for a slide or a blog."""

from html import escape
from math import ceil

from .._support.language import width, wrapped
from . import svg
from .film import Film, Frame

_SHAPE_OF_A_SLIDE = 16 / 9
# A letter's width and a line's height, as parts of the font's size.
_LETTER = 0.58
_LINE = 1.3
# On a phone, two boards stand side by side if they have no more columns than this.
_NARROW_BOARD = 10


def document(film: Film) -> str:
    return film.fit(lambda frames, notes: _Still(film.to_its_end(frames), notes).draw(film.summary))


class _Still:
    """Lengths are in pixels. Captions grow with the boards, so both can be read at any scale."""

    def __init__(self, frames: list[Frame], notes: list[str]) -> None:
        self._frames = frames
        self._notes = notes
        board_width, board_height = svg.pixels(*frames[0].shape)
        letters = max(width(words) for frame in frames for words in (frame.title, frame.detail))
        self._font = max(14, round(board_width / 11))
        self._line = round(_LINE * self._font)
        self._gap = self._font
        self._step_across = max(board_width, round(_LETTER * self._font * letters)) + self._gap
        self._step_down = board_height + 2 * self._line + self._gap

    def draw(self, summary: str) -> str:
        across = min(range(1, len(self._frames) + 1), key=self._size_of_the_slide)
        right = self._right(across)
        bottom = self._bottom(across)
        frames = [self._frame(index, across) for index in range(len(self._frames))]
        letters = "".join(row for frame in self._frames for row in frame.rows)
        return (
            f"{svg.opening(right, bottom, f'0 0 {right} {bottom}')}<title>{summary}</title>"
            f"{self._for_a_phone(across)}{svg.definitions(self._frames[0].kinds, letters)}"
            f"<rect width='{right}' height='{bottom}' rx='10' fill='{svg.BACKGROUND}'/>"
            f"<g {svg.FAMILY} font-size='{self._font}' fill='{svg.INK}'>"
            f"{''.join(frames)}{self._drawn_notes(across)}</g></svg>\n"
        )

    def _size_of_the_slide(self, across: int) -> float:
        """The width of the smallest slide that holds it."""
        return max(self._right(across), _SHAPE_OF_A_SLIDE * self._end_of_the_frames(across))

    def _right(self, across: int) -> int:
        return across * self._step_across + self._gap

    def _end_of_the_frames(self, across: int) -> int:
        return ceil(len(self._frames) / across) * self._step_down + self._gap

    def _bottom(self, across: int) -> int:
        lines = len(self._lines_of_notes(across))
        return self._end_of_the_frames(across) + lines * self._line + (self._gap if lines else 0)

    def _corner(self, index: int, across: int) -> tuple[int, int]:
        row, column = divmod(index, across)
        return self._gap + column * self._step_across, self._gap + row * self._step_down

    def _frame(self, index: int, across: int) -> str:
        frame = self._frames[index]
        x, y = self._corner(index, across)
        picture = svg.picture(frame, defined=True)
        return (
            f"<g id='frame{index}' transform='translate({x} {y})'>"
            f"<text y='{self._font}' font-weight='700'>{frame.title}</text>"
            f"<text y='{0.85 * self._font + self._line:g}'>{frame.detail}</text>"
            f"<g transform='translate(0 {2 * self._line})'>{picture}</g></g>"
        )

    def _lines_of_notes(self, across: int) -> list[str]:
        letters = int((self._right(across) - 2 * self._gap) / (_LETTER * self._font))
        return [line for note in self._notes for line in wrapped(note, letters)]

    def _drawn_notes(self, across: int) -> str:
        top = self._end_of_the_frames(across)
        return "".join(
            f"<text x='{self._gap}' y='{top + self._line * number}'>{escape(line)}</text>"
            for number, line in enumerate(self._lines_of_notes(across), 1)
        )

    def _for_a_phone(self, across: int) -> str:
        """Opened on an upright screen, the frames run down the page.

        In an `<img>`, the screen is the picture itself, so a wide picture keeps its layout there.
        """
        right = self._right(across)
        fewer = 2 if self._frames[0].shape[1] <= _NARROW_BOARD else 1
        if across <= fewer or right <= self._bottom(across) or self._notes:
            return ""
        scale = right / self._right(fewer)
        height = 100 * self._bottom(fewer) / self._right(fewer)
        rules = [
            f"svg:root{{width:100vw;height:{height:.1f}vw!important;background:{svg.BACKGROUND}}}"
        ]
        for index in range(len(self._frames)):
            x, y = self._corner(index, fewer)
            place = f"scale({scale:.4f}) translate({x}px,{y}px)"
            rules.append(f"svg:root #frame{index}{{transform:{place}}}")
        return f"<style>@media (orientation:portrait){{{''.join(rules)}}}</style>"
