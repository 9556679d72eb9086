"""Edits that go by the text alone. One for another language fails to match, or to run."""

import re
from collections.abc import Callable

from ..languages.syntax import Patch
from ..model import Change
from .code import Code
from .edit import Suggestions

_Replacement = str | Callable[[re.Match[str]], str]

_ATOM = r"[\w.]+(?:\([^()]*\))?"
_FACTOR = rf"{_ATOM}|\([^()]*\)"
_IN_BRACKETS = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
_OPERAND = rf"(?:[\w.]|\[[^][]*\]|\({_IN_BRACKETS}\))+"

_ROWS_THAT_ARE_ONE_LIST = rf"\[(\[[^][]*\] *\* *(?:{_FACTOR}))\] *\* *({_FACTOR})"
_FILLED_WITH_ONE_ARRAY = rf"\.fill\(((?:new )?Array\b{_IN_BRACKETS}|\[\])\)"
_SHALLOW_COPY_OF_A_LIST = r"(?<== )(\w+)(?:\[:\]|\.copy\(\))"
_SHALLOW_COPY_OF_AN_ARRAY = r"(?<== )(?:\[\.\.\.(\w+)\]|(\w+)\.slice\(\))"
# In a key of joined digits, 1, 11 and 11, 1 are alike.
_JOINED_AFTER_A_CONVERSION = (
    rf"((?:str|to_string|String|valueOf|toString)\({_IN_BRACKETS}\)) *\+(?! *['\"])"
)
_JOINED_IN_A_TEMPLATE = r"(?<=\})(?=\$?\{[^{}\n]*\}['\"`])"
_JOINED_BY_AN_EMPTY_STRING = r"(?<=[\w)])( *\+ *)(['\"])\2(?= *\+)"
_JOINED_AFTER_AN_EMPTY_STRING = r"((['\"])\2 *\+ *(?:\w+|\([^()]*\))) *\+"
_REMOVAL_BY_VALUE = r"([\w\[\]]+)\.remove\(\1\[([^][]*)\]\)"
_REPLACEMENT_OF_THE_FIRST = r"\.replace\((?=['\"])"
_REGEX_THAT_IS_NOT_GLOBAL = r"(\.(?:replace|match)\(/[^/\n]+/)(?!g)"
_MATCH_THAT_MAY_BE_NULL = rf"({_OPERAND}\.match\({_IN_BRACKETS}\))(?=\.)"
_SORT_AS_TEXT = r"\.sort\(\)"
_COUNTER_OF_ONE_BYTE = r"\b(?:byte|(?:unsigned )?char|u?int8_t)(?= \w+ *= *0)"
_LEN_OF_THE_GRID = r"\blen\((\w+)\)"
_SIZE_OF_THE_GRID = r"\b(\w+)(\.length\b|\.size\(\))"
_INDEX_OF_THE_FIRST_ROW = r"\[0\](?=\.length\b|\.size\(\))|(?<=\w)\[0\](?=\)[-+ \d]*\):)"
# A scan that goes by one column's length reads past the end of the next.
_LEN_OF_A_COLUMN = r"\blen\((\w+\[[a-z]\w*)\]\)"
_SIZE_OF_A_VECTOR = r"\b(\w+\[[a-z]\w*)(\]\.(?:size|length)\(\))"
_SIZE_OF_A_LIST = r"\b(\w+(?:\[|\.get\()[a-z]\w*)([])]\.(?:size|length)\b(?:\(\))?)"
_ELSE_IF = r"\b(?:else +if|elif)\b"

_IDIOMS: list[tuple[str, _Replacement]] = [
    (_ROWS_THAT_ARE_ONE_LIST, r"[\1 for _ in range(\2)]"),
    (_FILLED_WITH_ONE_ARRAY, r".fill().map(() => \1)"),
    (_SHALLOW_COPY_OF_A_LIST, r"[row[:] for row in \1]"),
    (_SHALLOW_COPY_OF_AN_ARRAY, r"\1\2.map((row) => [...row])"),
    (_JOINED_AFTER_A_CONVERSION, r'\1 + "," +'),
    (_JOINED_IN_A_TEMPLATE, ","),
    (_JOINED_BY_AN_EMPTY_STRING, r"\1\2,\2"),
    (_JOINED_AFTER_AN_EMPTY_STRING, r'\1 + "," +'),
    (_REMOVAL_BY_VALUE, r"\1.pop(\2)"),
    (_REPLACEMENT_OF_THE_FIRST, ".replaceAll("),
    (_REGEX_THAT_IS_NOT_GLOBAL, r"\1g"),
    (_MATCH_THAT_MAY_BE_NULL, r"(\1 || [])"),
    (_SORT_AS_TEXT, ".sort((a, b) => a - b)"),
    (_COUNTER_OF_ONE_BYTE, "int"),
    (_LEN_OF_THE_GRID, r"len(\1[0])"),
    (_SIZE_OF_THE_GRID, r"\1[0]\2"),
    (_INDEX_OF_THE_FIRST_ROW, ""),
    (_LEN_OF_A_COLUMN, r"min(\g<0>, len(\1 + 1]))"),
    (_SIZE_OF_A_VECTOR, r"min(\g<0>, \1 + 1\2)"),
    (_SIZE_OF_A_LIST, r"Math.min(\g<0>, \1 + 1\2)"),
    (_ELSE_IF, "if"),
]

_FOR_IN = rf"(for [\w, ()]+ in )({_OPERAND})"
_FOR_OF = rf"(for *\([\w, \[\]]+ of )({_OPERAND})"
_COUNTING = r"for\s*\((?P<start>[\w ]*?\b(?P<i>\w+))\s*=\s*(?P<first>[^;,]+);\s*(?P=i)\s*"
_COUNTING_UP = _COUNTING + r"<(?P<equal>=?)(?P<bound>[^;&]+);[^;)]*\+\+\w*\s*\)"
_COUNTING_DOWN = _COUNTING + r">(?P<equal>=?)(?P<bound>[^;&]+);[^;)]*--\w*\s*\)"
_HASHED_IN_JAVA = r"\bHash(?=(Set|Map)\b *<[^;]*\()"
_HASHED_IN_CPP = r"\bunordered_(?=set|map)"
_LIST_THAT_IS_COUNTED = r"(?<=len\()(\w+)(?=\))"
_LAST_STEP = re.compile(r"(?:^|[+-]) *\d+$")
_LETTER_IN_QUOTES = re.compile(rb"""(['"/])(?P<run>(?P<letter>[A-Z])(?P=letter)*)\+?\1""")


def _plus(expression: str, step: int) -> str:
    """`m - 1` plus 1 is `m`."""
    expression = expression.strip()
    last = _LAST_STEP.search(expression)
    rest = expression[: last.start()].strip() if last else expression
    number = step + (int(last[0].replace(" ", "")) if last else 0)
    if not rest:
        return str(number)
    sign = "+" if number > 0 else "-"
    return f"{rest} {sign} {abs(number)}" if number else rest


def _counting_down(loop: re.Match[str]) -> str:
    last = _plus(loop["bound"], 0 if loop["equal"] else -1)
    return f"for ({loop['start']} = {last}; {loop['i']} >= {loop['first']}; {loop['i']}--)"


def _counting_up(loop: re.Match[str]) -> str:
    first = _plus(loop["bound"], 0 if loop["equal"] else 1)
    end = _plus(loop["first"], 1)
    return f"for ({loop['start']} = {first}; {loop['i']} < {end}; {loop['i']}++)"


_ORDERS: list[tuple[str, _Replacement]] = [
    (_FOR_IN, r"\1reversed(\2)"),
    (_FOR_IN, r"\1sorted(\2)"),
    (_FOR_IN, r"\1sorted(\2, reverse=True)"),
    (_FOR_IN, r"\1set(\2)"),
    (_FOR_OF, r"\1[...\2].reverse()"),
    (_FOR_OF, r"\1[...\2].sort((a, b) => (a[0] ?? a) - (b[0] ?? b))"),
    (_COUNTING_UP, _counting_down),
    (_COUNTING_DOWN, _counting_up),
    (_HASHED_IN_JAVA, "Tree"),
    (_HASHED_IN_CPP, ""),
    (_LIST_THAT_IS_COUNTED, r"set(\1)"),
]


def idioms(code: Code) -> Suggestions:
    """Each in one place, and everywhere at once."""
    for pattern, replacement in _IDIOMS:
        patches = _patches(code, pattern, replacement)
        for patch in patches:
            yield Change.IDIOM, [patch]
        yield Change.IDIOM, patches


def orders(code: Code) -> Suggestions:
    """Searching for squares in another order can only hide a fault, so those loops stay."""
    for pattern, replacement in _ORDERS:
        for start, end, new in _patches(code, pattern, replacement):
            if not code.is_in_a_scan(start):
                yield Change.ORDER, [(start, end, new)]


def _patches(code: Code, pattern: str, replacement: _Replacement) -> list[Patch]:
    one_character_a_byte = code.text.encode().decode("latin-1")
    patches = []
    for match in re.finditer(pattern, one_character_a_byte):
        new = replacement(match) if callable(replacement) else match.expand(replacement)
        patches.append((*match.span(), new.encode("latin-1").decode(errors="replace")))
    return patches


def marks(code: Code) -> Suggestions:
    """A letter that is used as a mark becomes a sign, everywhere."""
    unused = (sign for sign in "#@_" if f"'{sign}" not in code.text and f'"{sign}' not in code.text)
    sign = next(unused, "~")
    found = list(_LETTER_IN_QUOTES.finditer(code.text.encode()))
    for letter in dict.fromkeys(match["letter"] for match in found):
        runs = [match.span("run") for match in found if match["letter"] == letter]
        yield Change.MARK, [(start, end, sign * (end - start)) for start, end in runs]
