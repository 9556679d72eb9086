"""Small helpers for messages and captions."""


def count(number: int, noun: str) -> str:
    """'1 round', '2 rounds'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def printable(text: str) -> str:
    """Text with an escape for each character that could act on a terminal, or hide."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def excerpt(text: str, length: int = 40) -> str:
    """The start of a user's text, quoted and safe to print."""
    return f"{text[:length]!r}..." if len(text) > length else repr(text)
