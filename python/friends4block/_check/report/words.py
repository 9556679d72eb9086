"""Puts a fact into words."""

import contextlib
from collections.abc import Iterator
from string import Formatter

from ..._words import count, printable
from ..facts import Fact, Part
from ..outcome import CannotRun
from .english import WORDS


class _Formatter(Formatter):
    def format_field(self, value: object, spec: str) -> str:
        if isinstance(value, Fact):
            return say(value)
        if isinstance(value, list):
            return "\n".join(map(printable, value))
        if isinstance(value, int) and len(spec) > 1:
            return count(value, spec)
        return printable(format(value, spec))


def say(fact: object) -> str:
    """Any other value comes back as text. None of a user's text can act on a terminal."""
    if isinstance(fact, Fact):
        return _Formatter().vformat(WORDS[fact.kind], (), fact.values)
    return printable(str(fact))


@contextlib.contextmanager
def errors_in_words() -> Iterator[None]:
    try:
        yield
    except CannotRun as error:
        raise ValueError(say(*error.args)) from None
    except KeyboardInterrupt as error:
        # IPython shows this in place of a traceback through our own code.
        vars(error)["_render_traceback_"] = lambda: [say(Part.INTERRUPTED())]
        raise
