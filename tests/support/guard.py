"""Puts data against a page that may not be read, so that one byte too far is a crash."""

import ctypes
import mmap
import sys

NO_ACCESS = 0


class Guarded:
    """Data that touches a guard page at its "start" or at its "end"."""

    def __init__(self, side):
        self.side = side
        self.maps = []

    def view(self, size):
        """`size` writable bytes."""
        page = mmap.PAGESIZE
        end = page + -(-size // page) * page
        memory = mmap.mmap(-1, end + page)
        self.maps.append(memory)
        for offset in (0, end):
            guard = ctypes.c_void_p(_address(memory) + offset)
            assert ctypes.CDLL(None).mprotect(guard, ctypes.c_size_t(page), NO_ACCESS) == 0
        start = {"start": page, "end": end - size}[self.side]
        return memoryview(memory)[start : start + size]

    def copy_of(self, row):
        """A `str` or `bytes` within 8 bytes of the guard. The process must end by `os._exit`."""
        size = sys.getsizeof(row) - 1  # without the last byte of the NUL that closes it
        address = _address(self.view(-(-size // 8) * 8))  # objects are aligned
        ctypes.memmove(address, id(row), size)
        copy = ctypes.cast(address, ctypes.py_object).value
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(copy))
        return copy


def _address(memory):
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))
