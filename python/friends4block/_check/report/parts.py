"""The parts of a report, as text and as HTML. Each is a plain value, as pickles hold them."""

import re
import textwrap
from html import escape
from typing import Any

from ..._display import html, text
from ..._display.film import Frame
from ..._support.language import padded, width, wrapped

# Lines as they stand; a paragraph to wrap; a form's fields; or the fields of frames.
Part = str | tuple[str] | dict[str, str] | list[tuple[Any, ...]]
_WIDEST_PARAGRAPH = 80
_BETWEEN_BACKTICKS = re.compile("`([^`]+)`")
# Jupyter's own style would break a line in the middle of a word.
_STYLE = "margin:8px 0;text-align:left;word-break:keep-all;overflow-wrap:anywhere"


def as_text(part: Part, columns: int, colour: bool) -> str:
    if isinstance(part, tuple):
        return "\n".join(wrapped(part[0], min(columns, _WIDEST_PARAGRAPH)))
    if isinstance(part, dict):
        names = max(map(width, part))
        return "\n".join(f"    {padded(name, names)}  {value}" for name, value in part.items())
    if isinstance(part, list):
        frames = [Frame(*fields) for fields in part]
        return textwrap.indent(text.side_by_side(frames, columns - 3, colour), "   ")
    return part


def as_html(part: Part) -> str:
    if isinstance(part, tuple):
        return f'<p style="{_STYLE}">{_with_code(part[0])}</p>'
    if isinstance(part, dict):
        # One click selects a whole value.
        return "".join(
            f'<div style="display:flex;margin:4px 0"><b style="flex:none;width:5em">{name}</b>'
            f'<code style="user-select:all;white-space:pre-wrap">{escape(value)}</code></div>'
            for name, value in part.items()
        )
    if isinstance(part, list):
        return html.stills([Frame(*fields) for fields in part])
    # A long line scrolls, and so keeps its indentation on a phone.
    return f'<pre style="{_STYLE};white-space:pre;overflow-x:auto">{escape(part)}</pre>'


def _with_code(words: str) -> str:
    return _BETWEEN_BACKTICKS.sub(r"<code>\1</code>", escape(words))


def compares_two_grids(part: Part) -> bool:
    """Whether it is the solution's grid, with cells marked, beside the right one."""
    return isinstance(part, list) and len(part) == 2 and bool(Frame(*part[0]).marked)
