"""The two reasons why a solution may get no verdict: its own, and this computer's."""

import errno

from ..sentences import Fact

_SHORTAGES = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE, errno.ENOMEM}


class CannotRun(Exception):
    """A solution cannot be run at all, so no board is to blame."""

    def __init__(self, reason: Fact) -> None:
        super().__init__(reason)
        self.reason = reason


class MachineTrouble(Exception):
    """This computer could fail a right solution too, so no verdict may be given."""

    def __init__(self, reason: Fact) -> None:
        super().__init__(reason)
        self.reason = reason


def is_a_shortage(error: BaseException) -> bool:
    """Whether this computer is out of disk, memory or descriptors, which is no file's fault."""
    if isinstance(error, OSError):
        return error.errno in _SHORTAGES
    return isinstance(error, MemoryError)
