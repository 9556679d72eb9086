"""Silences one warning of our own making, on any thread."""

import contextlib
import re
import warnings
from collections.abc import Iterator
from typing import Any


@contextlib.contextmanager
def ignoring(message: str = "", module: str = "") -> Iterator[None]:
    """Ignores the warnings that match both patterns.

    `catch_warnings` swaps the whole list of filters, so two threads can leave the wrong one in
    place. This adds one narrow filter, and takes that one out again.
    """
    filters: Any = warnings.filters
    ours = ("ignore", re.compile(message), Warning, re.compile(module), 0)
    filters.insert(0, ours)
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):  # the caller has reset the filters meanwhile
            filters.remove(ours)
