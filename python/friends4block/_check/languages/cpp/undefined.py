"""Reads what the C++ library and the sanitizers say about undefined behaviour."""

import re

from ...sentences import Fact, Undefined

_ASSERTION = r"(?i:[a-z]:)?[/\\].{0,200}include[/\\]c\+\+[/\\]\S+:\d+: .*[Aa]ssertion '?"
# The first that matches counts.
_CAUSES = {
    _ASSERTION + r"__pos <": Undefined.STRING,
    _ASSERTION + r"__\w+ < (this->)?size\(\)": Undefined.CONTAINER,
    _ASSERTION + r"!\S*empty\(\)": Undefined.EMPTY,
    _ASSERTION + r"(?P<cause>.*?)'? failed": Undefined.OTHER,
    r"runtime error: index (?P<index>\S+) out of bounds for type '(?P<type>.*?)'": Undefined.ARRAY,
    r"runtime error: execution reached the end of a value-returning": Undefined.NO_RETURN,
    r"runtime error: (?P<cause>.*)": Undefined.OTHER,
    r"AddressSanitizer: (?P<cause>\w+-(buffer-overflow|use-after)[\w-]*)": Undefined.MEMORY,
    r"AddressSanitizer: (?P<cause>[a-z][\w-]+)": Undefined.OTHER,
}
_FRAME = re.compile(r"^ *#\d+ \S+ in ([^\s(]+).*submitted\.cpp:(\d+)", re.MULTILINE)


def own_prints(text: str) -> tuple[str, Fact | None]:
    for pattern, kind in _CAUSES.items():
        if found := re.search(pattern, text):
            return text[: found.start()], kind(**found.groupdict())
    return text, None


def frames(messages: str) -> list[tuple[int, str]]:
    found = _FRAME.findall(re.split(r"is located|allocated by|freed by", messages)[0])
    return [(int(number), function) for function, number in reversed(found)]
