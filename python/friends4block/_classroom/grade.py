"""`grade`: marks what a class has handed in."""

import os
from collections.abc import Iterable

from .._check.extra import require_the_extra
from .._check.model import DEFAULT_TIMEOUT
from .._check.report.words import Speaker
from .values import Cases, Grade


def grade(
    paths: Iterable[str | os.PathLike[str]],
    *,
    cases: Cases = None,
    workers: int = 1,
    timeout: float = DEFAULT_TIMEOUT,
    lang: str | None = None,
) -> list[Grade]:
    """Runs each solution on every case, with fresh state for each. That is not a sandbox.

    A path is a file, a folder or a zip. `cases` is a list of `Case`, a folder of `.in` files with
    their `.out` or `.ans`, or None for the 60 that `friends4block cases` writes. `workers` files
    run at once, or one a core for -1. `lang` is "en" or "ko", or None to follow your locale.
    """
    require_the_extra()
    from .classroom import Settings, opened

    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    names = [os.fsdecode(path) for path in paths]
    grades: list[Grade] = []
    with opened(names, Settings(cases, workers, timeout, Speaker(lang))) as classroom:
        classroom.mark(lambda mark: grades.append(mark.grade))
    return grades


grade.__module__ = "friends4block"
