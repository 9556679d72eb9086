"""How each kind of block looks. That depends on its letter alone, so it is the same everywhere."""

import unicodedata

EMPTY = "."

# A to Z take turns at being middling, light and deep, so that they differ in grey as well.
_FILLS = """
    fc7a73 f6da6f 2466c3  4ec36f 56f4fd a83876  b88efc ffcbd5 027e47
    eb8f13 b5ee96 b23b1d  06bdcd d9d5fe 7f4bb1  ec7abf fed0b2 097689
    afaf08 75f7ce 896105  5aadfe bddffe 4d7705  9ba6b1 fcc5ff
""".split()  # noqa: SIM905  # a table reads better than 26 lines
_DARK_INK, _LIGHT_INK = "171b29", "ffffff"


def colours(letter: str) -> tuple[str, str]:
    """The colour of a tile, and that of the letter on it, as six hex digits each."""
    index = (ord(letter) - ord("A")) % len(_FILLS)
    return _FILLS[index], _LIGHT_INK if index % 3 == 2 else _DARK_INK


def glyph(letter: str) -> str | None:
    """A letter as it can stand alone, or None if it has no shape or would act on its neighbours."""
    if not letter.isprintable():
        return None
    return "◌" + letter if unicodedata.category(letter).startswith("M") else letter


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF" and glyph(letter) == letter
