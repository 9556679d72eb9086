"""What `grade` takes and gives. These load without the extra."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from .._case import Case

Cases = Iterable[Case] | str | os.PathLike[str] | None


class Grade(NamedTuple):
    """How one file did. `verdict`, `case` and `message` are those of the first case that fails."""

    path: str
    verdict: str
    passed: int
    total: int
    seconds: float
    case: Case | None
    message: str


# Pickles name it by its module, so that must be the public one.
Grade.__module__ = "friends4block"
