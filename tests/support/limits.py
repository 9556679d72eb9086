"""What scripts in a subprocess use to watch and to squeeze their own process. Linux."""

import os
import resource


def status(field):
    with open("/proc/self/status") as file:
        return int(file.read().split(f"{field}:")[1].split()[0])


def leave_room(size):
    """Limits the address space to what is in use now, and `size` bytes more."""
    resource.setrlimit(resource.RLIMIT_AS, (status("VmSize") * 1024 + size, resource.RLIM_INFINITY))


def sweep(work, expected, sizes):
    """How `work` ends in a child at each amount of room: "right", "MemoryError" or a status."""
    endings = set()
    for size in sizes:
        if (child := os.fork()) == 0:
            code = 3
            try:
                leave_room(size)
                result = work()
                resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
                code = 0 if expected(result) else 2
            except MemoryError:
                code = 1
            finally:
                os._exit(code)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        endings.add({0: "right", 1: "MemoryError"}.get(code, f"status {code} at {size}"))
    return " ".join(sorted(endings))
