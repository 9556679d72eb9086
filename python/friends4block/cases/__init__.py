"""Boards to test and time solutions with."""

from ._boards import cascade, random
from ._suite import suite

__all__ = ["cascade", "random", "suite"]

# Pickles name a function by its module, so that must be the public one.
cascade.__module__ = random.__module__ = suite.__module__ = __name__
