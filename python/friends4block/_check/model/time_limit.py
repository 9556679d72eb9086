"""The time that a solution has for each board."""

import numbers
import threading

DEFAULT_TIMEOUT = 5.0


def seconds(timeout: float) -> float:
    if not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout has type {type(timeout).__name__}; pass a number of seconds")
    if not 0 < timeout < threading.TIMEOUT_MAX:
        raise ValueError(f"timeout is {timeout}; it must be a number of seconds above 0")
    return timeout
