"""Edits that go by the text alone. One for another language fails to match, or to run."""

import re
from collections.abc import Callable, Iterator

from ..languages.syntax import Patch

_ATOM = r"[\w.]+(?:\([^()]*\))?"
_INNER = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
_FOR = r"for\s*\((?P<start>[\w ]*?\b(?P<i>\w+))\s*=\s*(?P<a>[^;,]+);\s*(?P=i)\s*"


def _plus(value: str, step: int) -> str:
    base, last = re.fullmatch(r"(.*?)((?:^|[+-]) *\d+)?", value.strip(), re.DOTALL).groups("0")  # type: ignore[union-attr]
    number = int(last.replace(" ", "")) + step
    return (
        f"{base.strip()} {'-+'[number > 0]} {abs(number)}".removesuffix(" - 0")
        if base
        else str(number)
    )


def _backwards(m: re.Match[str]) -> str:
    last = _plus(m["b"], 0 if m["equal"] else -1)
    return f"for ({m['start']} = {last}; {m['i']} >= {m['a']}; {m['i']}--)"


def _forwards(m: re.Match[str]) -> str:
    first = _plus(m["b"], 0 if m["equal"] else 1)
    return f"for ({m['start']} = {first}; {m['i']} < {_plus(m['a'], 1)}; {m['i']}++)"


_Table = list[tuple[str, str | Callable[[re.Match[str]], str]]]
_IDIOMS: _Table = [
    # Rows that are all one list, or a copy that shares its rows.
    (
        rf"\[(\[[^][]*\] *\* *(?:{_ATOM}|\([^()]*\)))\] *\* *({_ATOM}|\([^()]*\))",
        r"[\1 for _ in range(\2)]",
    ),
    (rf"\.fill\(((?:new )?Array\b{_INNER}|\[\])\)", r".fill().map(() => \1)"),
    (r"(?<== )(\w+)(?:\[:\]|\.copy\(\))", r"[row[:] for row in \1]"),
    (r"(?<== )(?:\[\.\.\.(\w+)\]|(\w+)\.slice\(\))", r"\1\2.map((row) => [...row])"),
    # A key of joined digits, in which 1, 11 and 11, 1 are alike.
    (rf"((?:str|to_string|String|valueOf|toString)\({_INNER}\)) *\+(?! *['\"])", r'\1 + "," +'),
    (r"(?<=\})(?=\$?\{[^{}\n]*\}['\"`])", ","),
    (r"(?<=[\w)])( *\+ *)(['\"])\2(?= *\+)", r"\1\2,\2"),
    (r"((['\"])\2 *\+ *(?:\w+|\([^()]*\))) *\+", r'\1 + "," +'),
    # Removal by value, or of only the first.
    (r"([\w\[\]]+)\.remove\(\1\[([^][]*)\]\)", r"\1.pop(\2)"),
    (r"\.replace\((?=['\"])", ".replaceAll("),
    (r"(\.(?:replace|match)\(/[^/\n]+/)(?!g)", r"\1g"),
    # No match at all is null.
    (rf"((?:[\w.]|\[[^][]*\]|\({_INNER}\))+\.match\({_INNER}\))(?=\.)", r"(\1 || [])"),
    # Numbers that are sorted as text, or too small a type for them.
    (r"\.sort\(\)", ".sort((a, b) => a - b)"),
    (r"\b(?:byte|(?:unsigned )?char|u?int8_t)(?= \w+ *= *0)", "int"),
    # One side of the board for the other.
    (r"\blen\((\w+)\)", r"len(\1[0])"),
    (r"\b(\w+)(\.length\b|\.size\(\))", r"\1[0]\2"),
    (r"\[0\](?=\.length\b|\.size\(\))|(?<=\w)\[0\](?=\)[-+ \d]*\):)", ""),
    # A scan that goes by one column's length, and reads past the end of the next.
    (r"\blen\((\w+\[[a-z]\w*)\]\)", r"min(\g<0>, len(\1 + 1]))"),
    (r"\b(\w+\[[a-z]\w*)(\]\.(?:size|length)\(\))", r"min(\g<0>, \1 + 1\2)"),
    (
        r"\b(\w+(?:\[|\.get\()[a-z]\w*)([])]\.(?:size|length)\b(?:\(\))?)",
        r"Math.min(\g<0>, \1 + 1\2)",
    ),
    # A choice between things that may both be needed.
    (r"\b(?:else +if|elif)\b", "if"),
]
_IN = rf"(for [\w, ()]+ in )((?:[\w.]|\[[^][]*\]|\({_INNER}\))+)"
_OF = rf"(for *\([\w, \[\]]+ of )((?:[\w.]|\[[^][]*\]|\({_INNER}\))+)"
_ORDERS: _Table = [
    (_IN, r"\1reversed(\2)"),
    (_IN, r"\1sorted(\2)"),
    (_IN, r"\1sorted(\2, reverse=True)"),
    (_IN, r"\1set(\2)"),
    (_OF, r"\1[...\2].reverse()"),
    (_OF, r"\1[...\2].sort((a, b) => (a[0] ?? a) - (b[0] ?? b))"),
    (_FOR + r"<(?P<equal>=?)(?P<b>[^;&]+);[^;)]*\+\+\w*\s*\)", _backwards),
    (_FOR + r">(?P<equal>=?)(?P<b>[^;&]+);[^;)]*--\w*\s*\)", _forwards),
    (r"\bHash(?=(Set|Map)\b *<[^;]*\()", "Tree"),
    (r"\bunordered_(?=set|map)", ""),
    (r"(?<=len\()(\w+)(?=\))", r"set(\1)"),
]


def idioms(code: bytes) -> Iterator[tuple[bool, list[Patch]]]:
    """Each with whether it only changes an order. An idiom is also mended everywhere at once."""
    text = code.decode("latin-1")  # so that a character is a byte
    for pattern, new in _IDIOMS + _ORDERS:
        patches = [
            (
                *match.span(),
                (new(match) if callable(new) else match.expand(new))
                .encode("latin-1")
                .decode(errors="replace"),
            )
            for match in re.finditer(pattern, text)
        ]
        is_order = (pattern, new) in _ORDERS
        yield from ((is_order, [patch]) for patch in patches)
        if not is_order:
            yield False, patches


def marks(code: bytes) -> Iterator[list[Patch]]:
    """A letter that is used as a mark becomes a sign, everywhere."""
    sign = next((sign for sign in "#@_" if not re.search(f"['\"]{sign}".encode(), code)), "~")
    found = [*re.finditer(rb"""(['"/])(([A-Z])\3*)\+?\1""", code)]
    for letter in dict.fromkeys(match[3] for match in found):
        yield [(*match.span(2), sign * len(match[2])) for match in found if match[3] == letter]
