"""Brackets, names and comparisons as a tree. It knows the shape of code, and runs none of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..._core import BoardError
from ..._support.words import excerpt
from ..found import error_at
from ..lines import Lines
from .tokens import END, SPACE, STRING, WORD, Token, is_integer, tokens

MAX_DEPTH = 32
MAX_TOKENS = 10_000_000

_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_DEEPER = dict.fromkeys(_CLOSERS, 1) | dict.fromkeys(_CLOSERS.values(), -1)
# These are passed over, as in `cout << solution(...)` and `assert solution(...)`.
_STREAMS = ("cout", "std::cout", "<<", "endl", "std::endl")
_PROMPTS = ("assert", "return", ">>>")


class Group(NamedTuple):
    """Items in brackets. `callee` is the name before round ones, as in `solution(...)`."""

    callee: str
    items: list[Node]
    line: int


class Named(NamedTuple):
    """`name = value`, or `name: value`."""

    name: str
    value: Node
    line: int


class Equal(NamedTuple):
    left: Node
    right: Node
    line: int


Node = Token | Group | Named | Equal


def statements(lines: Lines, in_table: bool) -> Iterator[list[Node]]:
    """The items of each statement on the next line, and on those that its brackets reach."""
    parser = _Parser(lines)
    items: list[Node] = []
    while parser.next.kind != END:
        if parser.next.kind in (",", "|", ";"):
            if parser.take().kind == ";" and items and not in_table:
                yield items
                items = []
            continue
        items.append(parser.item(0))
        # The columns of a pasted table have only white space between them.
        apart = in_table or _is_number(items[-1]) or _is_number(parser.next)
        if parser.next.kind not in (",", "|", ";", END) and (parser.next.glued or not apart):
            raise parser.unexpected()
    if items:
        yield items


def value(text: str, line: int) -> Node:
    """The one item that a text holds."""
    parser = _Parser(Lines([text], line))
    item = parser.item(0)
    if parser.next.kind != END:
        raise parser.unexpected()
    return item


def too_many_parts(line: int) -> BoardError:
    return error_at(line, f"this statement has more than {MAX_TOKENS:,} parts, which is the limit")


def too_deep(line: int) -> BoardError:
    return error_at(line, f"brackets and names nest more than {MAX_DEPTH} deep, which is the limit")


def _is_number(node: Node) -> bool:
    return isinstance(node, Token) and node.kind == WORD and is_integer(node.text)


class _Parser:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._start = lines.number
        self._parts = 0
        self._tokens = self._read()
        self.next = next(self._tokens)

    def _read(self) -> Iterator[Token]:
        """The tokens of the statement's lines, and then `END` for ever."""
        depth = 0
        last_kind = ""
        while (text := self._lines.ahead(0)) is not None:
            line = self._lines.number
            self._lines.skip()
            # Counting commas first refuses a huge line at once.
            if self._parts + 2 * text.count(",") >= MAX_TOKENS:
                raise too_many_parts(self._start)
            for token in tokens(text, line):
                if token.kind == WORD and token.text in _STREAMS:
                    continue
                depth += _DEEPER.get(token.kind, 0)
                last_kind = token.kind
                self._count_a_part()
                yield token
            if depth <= 0 and last_kind != "=" and not self._goes_on(text):
                break
            self._count_a_part()
        while True:
            yield Token(END, "", self._lines.number - 1)

    def _goes_on(self, text: str) -> bool:
        after = (self._lines.ahead(0) or "").lstrip(SPACE)
        declares = text.rstrip(SPACE).endswith("[]") and "new " in text
        return text.endswith("\\") or after.startswith("=") or (declares and after.startswith("{"))

    def _count_a_part(self) -> None:
        self._parts += 1
        if self._parts > MAX_TOKENS:
            raise too_many_parts(self._start)

    def take(self) -> Token:
        token = self.next
        self.next = next(self._tokens)
        return token

    def unexpected(self, advice: str = "") -> BoardError:
        found = "end of the line" if self.next.kind == END else excerpt(self.next.text)
        advice = advice or "only plain lists are read, as nothing is run; a title needs a '#'"
        return error_at(self.next.line, f"unexpected {found}; {advice}")

    def item(self, depth: int, is_type: bool = False) -> Node:
        if depth > MAX_DEPTH:
            raise too_deep(self.next.line)
        node = self._term(depth, is_type)
        if isinstance(node, Token) and self.next.kind in ("=", ":"):
            if node.kind == WORD and not node.text.lstrip("*&").isidentifier():
                raise self.unexpected()
            value = self.item(depth + 1, is_type=self.take().kind == ":")
            # In `board: list[str] = ...`, the inner name is only a type.
            return Named(node.text, value.value if isinstance(value, Named) else value, node.line)
        if self.next.kind == "==":
            self.take()
            return Equal(node, self._term(depth), node.line)
        return node

    def _term(self, depth: int, is_type: bool = False) -> Node:
        if self.next.kind == STRING or _is_number(self.next):
            return self.take()
        words, indexed = self._words()
        if self.next.kind in ("=", ":") and words and (len(words) > 1 or is_type or not indexed):
            return words[-1]
        if self.next.kind in _CLOSERS:
            return self._list_or_call(words, depth)
        if len(words) == 1 and not indexed:
            return words[0]
        if not words and (self.next.kind == STRING or _is_number(self.next)):
            return self.take()
        if len(words) > 1:
            raise error_at(words[1].line, f"a comma is missing before {excerpt(words[1].text)}")
        raise self.unexpected()

    def _list_or_call(self, words: list[Token], depth: int) -> Group:
        """`words` stand before its bracket."""
        if any(word.text == "not" or not any(map(str.isalpha, word.text)) for word in words):
            raise error_at(words[0].line, "an operator stands here, but nothing is run")
        is_a_call = words and self.next.kind == "("
        group = self._group(words[-1].text if is_a_call else "", depth)
        # `new Solution().solution(...)`
        while group.callee and not group.items and self.next.text.startswith("."):
            callee = self.take().text
            if self.next.kind != "(":
                raise self.unexpected()
            group = self._group(callee, depth)
        return group

    def _words(self) -> tuple[list[Token], bool]:
        """Types and a name, as in `final String[] board`, and whether they had square brackets."""
        words: list[Token] = []
        indexed = False
        after_word = False
        while True:
            if self.next.kind == WORD and not _is_number(self.next):
                word = self.take()
                after_word = word.text not in _PROMPTS or self.next.kind in (":", "=")
                if after_word:
                    words.append(word)
            elif self.next.kind == "[" and after_word:
                self._skip_dimension()
                indexed = True
            else:
                return words, indexed

    def _skip_dimension(self) -> None:
        """`[]`, `[4]` or `[list[str]]`."""
        depth = 0
        while self.next.kind in ("[", "]", WORD):
            depth += _DEEPER.get(self.take().kind, 0)
            if depth == 0:
                return
        raise self.unexpected()

    def _group(self, callee: str, depth: int) -> Group:
        opener = self.take()
        items: list[Node] = []
        commas = 0
        closer = _CLOSERS[opener.kind]
        while self.next.kind != closer:
            if self.next.kind == END:
                raise error_at(opener.line, f"{opener.text!r} is never closed")
            items.append(self.item(depth + 1))
            # NumPy prints an array with no commas at all.
            is_spaced = closer == "]" and not commas and not self.next.glued
            if self.next.kind == "," and len(items) == commas + 1:
                commas += 1
                self.take()
            elif is_spaced and (self.next.kind in (STRING, "[") or _is_number(self.next)):
                continue
            elif self.next.kind not in (closer, END):
                raise self.unexpected(f"a comma or {closer!r} should come here")
        if not items and not callee and closer != "]":
            raise error_at(opener.line, f"no board found in '{opener.text}{closer}'")
        self.take()
        return Group(callee, items, opener.line)
