"""How each kind of block looks."""

import colorsys
import unicodedata
from functools import lru_cache
from itertools import count

EMPTY = "."

# A to Z take turns at being middling, light and deep, so that they differ in grey as well.
_FILLS = """
    fc7a73 f6da6f 2466c3  4ec36f 56f4fd a83876  b88efc ffcbd5 027e47
    eb8f13 b5ee96 b23b1d  06bdcd d9d5fe 7f4bb1  ec7abf fed0b2 097689
    afaf08 75f7ce 896105  5aadfe bddffe 4d7705  9ba6b1 fcc5ff
""".split()  # noqa: SIM905  # a table reads better than 26 lines
_DARK_INK, _LIGHT_INK = "171b29", "ffffff"


@lru_cache(64)
def _palette(letters: str) -> dict[str, tuple[str, str]]:
    own = {ord(letter) - ord("A") for letter in letters if "A" <= letter <= "Z"}
    free = (index for index in count() if index not in own)
    return {
        letter: _colours(ord(letter) - ord("A") if "A" <= letter <= "Z" else next(free))
        for letter in letters
    }


def palette(kinds: str, more: str = "") -> dict[str, tuple[str, str]]:
    """The colour of each tile, and that of the letter on it, as six hex digits each.

    A to Z are the same on every board. Others take the colours left: a game's `kinds`, then `more`.
    """
    return _palette("".join(dict.fromkeys([*kinds, *sorted(set(more))])).replace(EMPTY, ""))


def _colours(index: int) -> tuple[str, str]:
    if index < len(_FILLS):
        return _FILLS[index], _LIGHT_INK if index % 3 == 2 else _DARK_INK
    # Steps of the golden ratio keep hues apart.
    levels = colorsys.hls_to_rgb(index * 0.618 % 1, (0.65, 0.75, 0.85)[index % 3], 0.7)
    return bytes(round(255 * level) for level in levels).hex(), _DARK_INK


def label(letter: str) -> str:
    """What a tile says: its letter, or else its code point."""
    return glyph(letter) or f"{ord(letter):04X}"


def glyph(letter: str) -> str | None:
    """A letter as it can stand alone, or None if it has no shape or would act on its neighbours."""
    if not letter.isprintable():
        return None
    return "◌" + letter if unicodedata.category(letter).startswith("M") else letter


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF" and glyph(letter) == letter
