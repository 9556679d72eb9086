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


def both_ends(text: str, first: int, last: int) -> str:
    """So many whole lines from each end, safe to print. A very long line loses its middle too."""
    lines = text.rstrip().splitlines()
    if len(lines) > first + last + 1:
        lines[first:-last] = ["..."]
    short = (f"{line[:140]} ... {line[-50:]}" if len(line) > 200 else line for line in lines)
    return "\n".join(printable(line.expandtabs(4)) for line in short)
