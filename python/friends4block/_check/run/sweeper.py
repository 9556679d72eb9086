"""Sees that no process and no folder outlives a check, even one that is killed.

Run as a script, this is a process that waits for the end of its input, and then clears up.
"""

import contextlib
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import psutil

# Linux's RLIMIT_LOCKS, which it no longer enforces. A process inherits it, and keeps it though it
# starts a session of its own and loses its parent. So a value of it can mark a whole family.
_UNUSED_LIMIT, _FIRST_MARK = 10, 1 << 30


def mark(leader: int) -> None:
    if sys.platform == "linux":
        from resource import prlimit

        with contextlib.suppress(OSError, ValueError):
            prlimit(leader, _UNUSED_LIMIT, (_FIRST_MARK + leader, prlimit(0, _UNUSED_LIMIT)[1]))


def _is_marked(pid: int, leader: int) -> bool:
    if sys.platform == "linux":
        from resource import prlimit

        return prlimit(pid, _UNUSED_LIMIT)[0] == _FIRST_MARK + leader
    return False


def family(leader: int) -> "list[psutil.Process]":
    """A process, its descendants, and on Unix all that share its session or its mark."""
    import psutil

    found = {}
    with contextlib.suppress(psutil.Error):
        found[leader] = psutil.Process(leader)
        found |= {child.pid: child for child in found[leader].children(recursive=True)}
    if sys.platform != "win32":
        for pid in set(psutil.pids()) - set(found):
            with contextlib.suppress(OSError, psutil.Error):
                if os.getsid(pid) == leader or _is_marked(pid, leader):
                    found[pid] = psutil.Process(pid)
    return list(found.values())


def kill_family(leader: int) -> None:
    import psutil

    killed: set[psutil.Process] = set()
    # One of them may start another meanwhile.
    while found := set(family(leader)) - killed:
        for process in found:
            with contextlib.suppress(psutil.Error):
                process.kill()
        killed |= found


def _sweep(folder: str) -> None:
    """Each line is the id of a process that has started or, the second time, ended."""
    running: set[int] = set()
    for line in sys.stdin:
        running ^= {int(line)}
    for leader in running:
        kill_family(leader)
    if os.path.exists(folder):
        import shutil

        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    _sweep(sys.argv[1])
