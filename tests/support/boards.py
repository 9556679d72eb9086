"""Boards with known answers, and a Hypothesis strategy for more."""

import unicodedata
from string import ascii_uppercase
from unittest import mock

from hypothesis import strategies as st

import friends4block as fb

FIRST = ["CCBDE", "AAADE", "AAABF", "CCBBF"]
SECOND = ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]

# The official examples, and then a board for each mistake seen in public solutions.
KNOWN = [
    (FIRST, 14),
    (SECOND, 15),
    (["XX", "XX"], 4),
    (["AAA", "AAB", "BBB", "ABB", "AAA"], 8),
    (["ABB", "ABA", "BAA", "BAA"], 8),
    (["AA", "AA", "BB"], 4),
    (["AAA", "BAA"], 4),
    (["AA", "AA"], 4),
    (["A" * 24] * 24, 576),
]

LETTERS = st.sampled_from(ascii_uppercase)
# What can be a block: nothing that joins a neighbour, or that a text would turn into another.
UNICODE = (
    st.characters(
        categories=["Lu", "Ll", "Nd", "Ps", "Pe", "Po", "Sm", "Sc"], exclude_characters="@."
    )
    | st.characters(min_codepoint=0x4E00, max_codepoint=0x9FFF)
    | st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3)
    | st.characters(min_codepoint=0x1F400, max_codepoint=0x1F64F)
    | st.sampled_from("\xad\u200e\u202e\ue000\uffff\U0010ffff")
).filter(lambda block: unicodedata.is_normalized("NFC", block))


@st.composite
def boards(draw, blocks=LETTERS, smallest=2, largest=12):
    """Rows of few kinds of block, so that they hold squares."""
    kinds = draw(st.lists(blocks, min_size=1, max_size=4))
    m, n = draw(st.integers(smallest, largest)), draw(st.integers(smallest, largest))
    cells = draw(st.binary(min_size=m * n, max_size=m * n))
    return ["".join(kinds[cell % len(kinds)] for cell in cells[r * n :][:n]) for r in range(m)]


def size(rows):
    return len(rows), len(rows[0]) if len(rows) else 0


def reference_rounds(rows):
    """Each board that `rotate_filter` searches, and the cells that it marks there."""
    m, n = size(rows)
    seen, search = [], fb.reference._marked_cells

    def watched(height, width, columns):
        marked = search(height, width, columns)
        board = tuple("".join(column[y] for column in columns) for y in reversed(range(m)))
        seen.append((board, tuple(sorted((m - 1 - y, x) for x, y in marked))))
        return marked

    with mock.patch.object(fb.reference, "_marked_cells", watched):
        fb.reference.rotate_filter(m, n, rows)
    return seen
