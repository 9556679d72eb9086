"""Boards to test and time solutions with."""

from ._boards import cascade, random
from ._bulk import random_array, random_boards
from ._suite import suite

__all__ = ["cascade", "random", "random_array", "random_boards", "suite"]

# Pickles name a function by its module, so that must be the public one.
for _function in cascade, random, random_array, random_boards, suite:
    _function.__module__ = __name__
