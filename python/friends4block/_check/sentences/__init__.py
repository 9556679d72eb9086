"""Everything that `check` and `grade` can say, in English and in Korean.

The English is for a beginner who reads it as a second language. The Korean is model-written, in the
words of the problem's page. A Korean particle depends on the sound before it, so none may follow a
field: a noun comes between.
"""

from .endings import WINDOWS_CRASHES, Ending, Undefined
from .frame import Doing, Part, Searched
from .leads import Hint, Note, Seen
from .marking import Marking
from .mistakes import MISTAKES
from .refusals import Refusal, Trouble
from .sentence import Fact, Sentence
from .traits import Look, Shows

__all__ = [
    "MISTAKES",
    "WINDOWS_CRASHES",
    "Doing",
    "Ending",
    "Fact",
    "Hint",
    "Look",
    "Marking",
    "Note",
    "Part",
    "Refusal",
    "Searched",
    "Seen",
    "Sentence",
    "Shows",
    "Trouble",
    "Undefined",
]
