"""What Windows does differently. Every function here may be called on any system."""

import sys


def message_encoding() -> str:
    """Programs write their messages in the console's code page, or with none in the system's."""
    if sys.platform == "win32":
        from ctypes import windll

        return f"cp{windll.kernel32.GetConsoleOutputCP() or windll.kernel32.GetOEMCP()}"
    return "utf-8"


def user_language() -> str:
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage() & 0xFFFF, "")
    return ""


def switch_on_colour() -> bool:
    """The classic console shows escape sequences as text, unless it is told to obey them."""
    if sys.platform == "win32":
        from ctypes import byref, c_ulong, c_void_p, windll
        from msvcrt import get_osfhandle

        console = c_void_p(get_osfhandle(sys.stdout.fileno()))
        mode = c_ulong()
        obey = 4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
        return bool(
            windll.kernel32.GetConsoleMode(console, byref(mode))
            and windll.kernel32.SetConsoleMode(console, mode.value | obey)
        )
    return True


class JobObject:
    """Holds a process and all that it starts. They end when it is closed, or when we die."""

    def __init__(self, pid: int) -> None:
        if sys.platform == "win32":
            import _winapi
            from ctypes import c_size_t, c_void_p, sizeof, windll

            kernel = windll.kernel32
            kernel.CreateJobObjectW.restype = c_void_p
            self._handle = kernel.CreateJobObjectW(None, None)
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags come after 16 bytes.
            limits = (c_size_t * (18 if sizeof(c_size_t) == 8 else 28))()
            limits[16 // sizeof(c_size_t)] = 0x2000  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            kernel.SetInformationJobObject(c_void_p(self._handle), 9, limits, sizeof(limits))
            process = _winapi.OpenProcess(_winapi.PROCESS_ALL_ACCESS, False, pid)
            # This fails for a process that has ended already. Whatever escapes, the sweeper ends.
            kernel.AssignProcessToJobObject(c_void_p(self._handle), c_void_p(process))
            _winapi.CloseHandle(process)

    def close(self) -> None:
        if sys.platform == "win32":
            import _winapi

            _winapi.CloseHandle(self._handle)


def expanded(paths: list[str]) -> list[str]:
    """cmd.exe and PowerShell leave `*` and `?` to the program. No file's name can hold them."""
    if sys.platform != "win32" or not any("*" in path or "?" in path for path in paths):
        return paths
    from glob import glob

    return [found for path in paths for found in sorted(glob(path.replace("[", "[[]"))) or [path]]
