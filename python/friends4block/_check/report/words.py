"""Puts a fact into words."""

import contextlib
from collections.abc import Iterator

from ..._support.language import Filler, chosen
from ..._support.words import printable
from ..model import CannotRun, MachineTrouble
from ..sentences import Fact, Part, Trouble


class Speaker(Filler):
    def __init__(self, lang: str | None) -> None:
        self.lang = chosen(lang)

    def __call__(self, fact: object) -> str:
        """Any other value comes back as text. None of a user's text can act on a terminal."""
        if isinstance(fact, Fact):
            words = fact.sentence.korean if self.lang == "ko" else fact.sentence.english
            return self.vformat(words, (), fact.values)
        return printable(str(fact))

    def format_field(self, value: object, spec: str) -> str:
        if isinstance(value, Fact):
            return self(value)
        if isinstance(value, tuple):
            return " ".join(map(self, value))
        if isinstance(value, list):
            return "\n".join(map(self, value))
        return super().format_field(value, spec)


@contextlib.contextmanager
def errors_in_words(say: Speaker) -> Iterator[None]:
    try:
        yield
    except CannotRun as error:
        raise ValueError(say(error.reason)) from None
    except MachineTrouble as error:
        raise OSError(say(error.reason)) from None
    except RuntimeError as error:
        if "can't start new thread" not in str(error):
            raise
        raise OSError(say(Trouble.THREADS())) from None
    except KeyboardInterrupt as error:
        # IPython shows this in place of a traceback through our own code.
        vars(error)["_render_traceback_"] = lambda: [say(Part.INTERRUPTED())]
        raise
