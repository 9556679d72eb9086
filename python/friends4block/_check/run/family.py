"""A child process with all that it starts: what they use, and their end."""

import contextlib
import os
import sys

import psutil

from ..._support.windows import JobObject
from . import sweeper
from .children import Child, ChildProcesses


class Family:
    """The child is reaped last of all. Until then, no other process can be given its id."""

    def __init__(self, child: Child, children: ChildProcesses) -> None:
        self._child = child
        self._children = children
        self._status: int | None = None
        children.tell_the_sweeper(child.pid)
        sweeper.mark(child.pid)
        self._job = JobObject(child.pid)
        self._leader: psutil.Process | None = None
        with contextlib.suppress(psutil.NoSuchProcess):
            self._leader = psutil.Process(child.pid)

    def members(self) -> list[psutil.Process]:
        return sweeper.family(self._child.pid) if self._owns_its_id() else []

    def leader_alone(self) -> list[psutil.Process]:
        """Far quicker to find than all the members."""
        return [self._leader] if self._leader and self._status is None else []

    def has_ended(self) -> bool:
        """Whether the child itself has. This does not reap it."""
        if self._status is not None or self._leader is None:
            return True
        try:
            if sys.platform == "win32":
                return self._child.poll() is not None
            return self._leader.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    def end(self) -> int:
        """Ends them all, and gives the exit status of the child."""
        if self._status is None:
            if self._owns_its_id():
                sweeper.kill_family(self._child.pid)
            self._job.close()
            self._children.tell_the_sweeper(self._child.pid)
            self._status = self._child.wait()
        return self._status

    def _owns_its_id(self) -> bool:
        """Where SIGCHLD is ignored, the system reaps the child, and may use its id again."""
        if self._status is not None:
            return False
        is_there = self._leader is not None and self._leader.is_running()
        return is_there or not psutil.pid_exists(self._child.pid)


def cpu_seconds(processes: list[psutil.Process]) -> float:
    """With that of the children which they have reaped."""
    total = 0.0
    for process in processes:
        with contextlib.suppress(psutil.Error):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def use_more_memory_than(limit: int, processes: list[psutil.Process]) -> bool:
    """Resident memory is quick to read, but counts what a fork shares with us once more."""
    try:
        resident = sum(process.memory_info().rss for process in processes)
        return resident > limit and sum(map(_own_memory, processes)) > limit
    except psutil.Error:
        return False


def _own_memory(process: psutil.Process) -> int:
    if not hasattr(os, "fork"):
        return process.memory_info().rss
    try:
        return process.memory_full_info().uss
    except psutil.AccessDenied:  # as on macOS
        return max(0, process.memory_info().rss - psutil.Process().memory_info().rss)
