"""The time that counts against a solution: what it computes, and what it spends only waiting.

The time in which it waits for a busy CPU is not its own. We tell the two kinds of waiting apart by
its CPU time, which a process that can run still adds to now and then.
"""

import time

# With a twentieth of a core, a process adds one tick of CPU time in this long.
_SECONDS_OF_SILENCE = 0.25


class Stopwatch:
    def __init__(self, cpu_seconds: float | None = None) -> None:
        """Without the CPU time so far, it counts from the next `note`, in the solution's favour."""
        self._started = time.monotonic()
        self._counted = 0.0
        self._cpu_seconds = cpu_seconds
        self._silent_since = self._started

    @property
    def elapsed(self) -> float:
        """By the clock."""
        return time.monotonic() - self._started

    def seconds_left(self, limit: float) -> float:
        """A runtime's own threads may compute beside the solution, so the clock must agree."""
        return limit - min(self._counted, self.elapsed)

    def note(self, cpu_seconds: float) -> None:
        now = time.monotonic()
        before = self._cpu_seconds
        self._cpu_seconds = cpu_seconds
        if before is not None and cpu_seconds > before:
            self._counted += cpu_seconds - before
            self._silent_since = now
        elif (silence := now - self._silent_since) >= _SECONDS_OF_SILENCE:
            # If it is far longer, we did not run either, as when a laptop sleeps.
            self._counted += min(silence, 2 * _SECONDS_OF_SILENCE)
            self._silent_since = now
