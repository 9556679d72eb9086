"""Puts a fact into words."""

import contextlib
from collections.abc import Iterator

from ..._language import Filler, chosen
from ..._words import printable
from ..facts import Fact, Part
from ..outcome import CannotRun
from . import english, korean

CATALOGUES = {"en": english.WORDS, "ko": korean.WORDS}


class Speaker(Filler):
    def __init__(self, lang: str | None) -> None:
        self.lang = chosen(lang)

    def __call__(self, fact: object) -> str:
        """Any other value comes back as text. None of a user's text can act on a terminal."""
        if isinstance(fact, Fact):
            return self.vformat(CATALOGUES[self.lang][fact.kind], (), fact.values)
        return printable(str(fact))

    def format_field(self, value: object, spec: str) -> str:
        if isinstance(value, Fact):
            return self(value)
        if isinstance(value, list):
            return "\n".join(map(self, value))
        return super().format_field(value, spec)


@contextlib.contextmanager
def errors_in_words(say: Speaker) -> Iterator[None]:
    try:
        yield
    except CannotRun as error:
        raise ValueError(say(*error.args)) from None
    except KeyboardInterrupt as error:
        # IPython shows this in place of a traceback through our own code.
        vars(error)["_render_traceback_"] = lambda: [say(Part.INTERRUPTED())]
        raise
