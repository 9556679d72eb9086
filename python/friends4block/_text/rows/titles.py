"""Lines that may be a title, and not a row."""

import re
from collections.abc import Callable

from ..._support.words import excerpt
from ..found import error_at
from ..header import is_header
from ..lines import Lines

# One cell, and then nothing but one kind of separator.
_ONLY_A_FIRST_CELL = re.compile(r'(?P<words>"[^"]*"|[^,;\t"]{2,200})(?P<mark>[,;\t])(?P=mark)* *')
_A_SIZE_OR_CODE = re.compile(r"[0-9 ]+|[\[{].*|.*=.*")
_CAPITALS = re.compile("[A-Z.]+")
# Such as CASE2, #1 or 10.
_NUMBERED = re.compile(r"\W?[^\W\d]*[0-9]+\W?")


def is_a_title(text: str, lines: Lines) -> bool:
    """Whether the next line is words in a sheet's first cell, over a header or single cells."""
    title = _ONLY_A_FIRST_CELL.fullmatch(text)
    if title is None or _A_SIZE_OR_CODE.fullmatch(title["words"]):
        return False
    mark = title["mark"]
    # The sheet may leave one row empty.
    below = next((row for row in lines.peek(3)[1:] if not row or row.strip(mark)), "")
    cells = [cell.strip('" ') for cell in below.split(mark)]
    row = "".join(cells)
    are_single_cells = max(map(len, cells)) == 1 and len(row) > 1
    return is_header(cells) or (are_single_cells and _look(title["words"].strip('"')) != _look(row))


def is_a_title_of_a_table(text: str) -> bool:
    return bool(_ONLY_A_FIRST_CELL.fullmatch(text.rstrip("\r\n")))


def _look(row: str) -> tuple[int, bool, bool]:
    return len(row), row.isupper(), row.isascii()


def refuse_titles(rows: list[str], numbers: list[int]) -> None:
    """A title, an answer or a line of stars that happens to be as wide as the rows."""
    if len(set(map(len, rows))) > 1 or len(rows[0]) == 1:
        return
    for is_usual in _CAPITALS.fullmatch, str.isalpha, str.isdigit:
        odd = [index for index, row in enumerate(rows) if not is_usual(row)]
        usual = len(rows) - len(odd)
        if odd and usual >= max(2, len(odd)) and _are_titles(rows, odd, is_usual):
            raise error_at(
                numbers[odd[0]],
                f"{excerpt(rows[odd[0]])} is unlike the other rows, so it could be a title or an "
                "answer; if so, put '# ' before it and a blank line above it, "
                "and if it is a row, put a line 'm n' above the board",
            )


def _are_titles(rows: list[str], odd: list[int], is_usual: Callable[[str], object]) -> bool:
    texts = {rows[index] for index in odd}
    if all(map(_NUMBERED.fullmatch, texts)):
        return True
    if len(texts) > 1 or is_usual is str.isalpha:
        return False
    (text,) = texts
    is_a_word = odd[0] == 0 and len(set(text)) > 2 and not any(map(is_usual, text[1:]))
    is_a_rule = len(text) > 2 and not text.strip("*_~+")
    return is_a_word or is_a_rule
