"""Serves a Python solution. It runs as a script or in a fork, and imports nothing of ours.

Other imports wait until they are needed, as a grade starts one of these for each file.
"""

import marshal
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any

    Solution = Callable[[int, int, list[str]], object]
    Reply = tuple[str, object, object]

_LIBRARY = os.path.dirname(os.__file__)
_OUR_PATH = sys.path[:]
_ANSWERED = 113
# A file that takes longer than this to load is forked for fresh state, not loaded again.
_SLOW_LOAD = 0.02
_TOO_LARGE = 10**100
# The text of the file, as Python would refuse some of the encodings that we read.
_SOURCES: dict[str, str] = {}
# Held, since a stream that is collected closes the buffer that the solution has wrapped anew.
_STREAMS: list[object] = []


class _OurImports:
    """Within this, a `numbers.py` beside the solution is not taken for the standard library's."""

    def __enter__(self) -> None:
        self._path, sys.path = sys.path, _OUR_PATH

    def __exit__(self, *_: object) -> None:
        sys.path = self._path


class _Channel:
    """Takes over the standard streams, and leaves the solution nothing to read and no reader."""

    def __init__(self) -> None:
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._messages, nothing = os.dup(2), os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(nothing, stream)
        _open_streams()

    def requests(self) -> "Iterator[tuple[str, int, int, list[str]]]":
        self.send("ready", True)
        while mode := self._requests.readline().decode().strip():
            m, n = map(int, self._requests.readline().split())
            if mode == "watched":
                self._keep_prints()
            yield mode, m, n, [self._requests.readline().decode().strip() for _ in range(m)]

    def _keep_prints(self) -> None:
        _on_prints("flush")
        _on_prints("reconfigure", write_through=True, line_buffering=True)
        os.dup2(self._messages, 1)
        os.dup2(self._messages, 2)

    def lend_streams(self, rows: list[str]) -> None:
        """A program reads a real file, and prints straight into our replies."""
        path = f"{os.environ['FRIENDS4BLOCK_STORED']}.{os.getpid()}"
        with open(path, "w+b") as file:
            file.write("\n".join([f"{len(rows)} {len(''.join(rows[:1]))}", *rows, ""]).encode())
            file.seek(0)
            os.dup2(file.fileno(), 0)
        os.dup2(self._replies.fileno(), 1)
        _open_streams()

    def send(self, kind: str, value: object = None, detail: object = None) -> None:
        _on_prints("flush")
        if kind in ("answer", "over", "loading", "reloading", "ready"):
            text = f'["{kind}",{value},{detail}]'.lower().replace("none", "null")
        else:
            with _OurImports():
                import json
            text = json.dumps([kind, value, detail])
        self._replies.write(f"\x1e{text}\n".encode())
        self._replies.flush()


def _open_streams() -> None:
    while (nothing := os.open(os.devnull, os.O_RDWR)) < 3:
        pass  # that takes the place of one which `open(0)` has closed
    os.close(nothing)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout, sys.stderr = (
        os.fdopen(k, "w", -1, "utf-8", "replace", closefd=False) for k in (1, 2)
    )
    _STREAMS[:] = sys.stdin, sys.stdout, sys.stderr


def _on_prints(method: str, **options: bool) -> None:
    """The solution may have wrapped, closed or replaced these streams."""
    for stream in sys.stdout, sys.stderr:
        try:  # noqa: SIM105  # to spare an import
            getattr(stream, method)(**options)
        except Exception:
            pass


def _serve(channel: _Channel, solution: "Solution", renew: "Callable[[], Solution] | None") -> None:
    """`renew` gives the solution in its first state. Without it, a fork keeps that state."""
    limit, used = _leave_room_for_our_frames(), False
    for mode, m, n, rows in channel.requests():
        if mode == "traced":
            _tracer()  # here, rather than in each fork or in the call's time
            channel.send("tracing")
        run = _trace if mode == "traced" else _call
        is_fresh = mode in ("fresh", "traced")
        if is_fresh and renew is None:
            _in_a_fork(lambda: channel.send(*run(channel, solution, m, n, rows)))  # noqa: B023
            continue
        if is_fresh and renew and used:
            sys.setrecursionlimit(limit)
            channel.send("reloading")
            solution = renew()
            channel.send("ready", True)
            limit = _leave_room_for_our_frames()
        channel.send(*run(channel, solution, m, n, rows))
        used = True


def _tracer() -> "Any":
    if "friends4block_tracer" not in sys.modules:
        path = os.path.join(os.path.dirname(__file__), "tracer.py")
        module = sys.modules["friends4block_tracer"] = type(sys)("friends4block_tracer")
        with _OurImports():
            import json  # noqa: F401  # to send its traces
            from importlib.machinery import SourceFileLoader

            SourceFileLoader(module.__name__, path).exec_module(module)
    return sys.modules["friends4block_tracer"]


def _trace(channel: _Channel, solution: "Solution", m: int, n: int, rows: list[str]) -> "Reply":
    _lend_sources()
    trace = _tracer().trace(
        lambda: _integer(solution(m, n, rows)), _is_own, lambda: channel.send("tracing")
    )
    return "trace", None, trace


def _lend_sources() -> None:
    import linecache

    for path, text in _SOURCES.items():
        linecache.cache[path] = (len(text), None, [f"{line}\n" for line in text.split("\n")], path)


def _is_own(file: str) -> bool:
    """Whether code from this file is the solution's."""
    if checked := getattr(sys.modules.get("checked"), "__file__", None):
        return bool(file == checked)
    return not _is_installed(file)


def _is_installed(file: str) -> bool:
    elsewhere = (__file__.rpartition("_check")[0], _LIBRARY, "<frozen")
    return file.startswith(elsewhere) or "site-packages" in file or "dist-packages" in file


def _leave_room_for_our_frames() -> int:
    """They must not count against a deep search. Gives the limit as it was."""
    limit, depth = sys.getrecursionlimit(), 3
    frame: FrameType | None = sys._getframe()
    while frame := frame and frame.f_back:
        depth += 1
    sys.setrecursionlimit(min(limit + depth, 2**31 - 1))
    return limit


def _in_a_fork(work: "Callable[[], None]") -> None:
    """If the fork dies, so does this process, and in the same way."""
    if (child := os.fork()) == 0:
        work()
        os._exit(_ANSWERED)
    if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) < 0:
        os.kill(os.getpid(), -status)
    if status != _ANSWERED:
        os._exit(status)


def _call(channel: _Channel, solution: "Solution", m: int, n: int, rows: list[str]) -> "Reply":
    try:
        result = solution(m, n, rows)
        if type(result) is not int or abs(result) >= _TOO_LARGE:
            channel.send("over")
        if (number := _integer(result)) is not None:
            return "answer", number, None
        if result is None:
            return "none", None, None
        return "type", f"{_short(repr, result)} ({type(result).__name__})", None
    except BaseException as error:
        channel.send("over")
        return "exception", _describe(error), _own_lines(error)


def _integer(result: "Any") -> int | None:
    """Any number that equals an integer, such as `numpy.int64(4)` or `4.0`."""
    if type(result) is not int:
        with _OurImports():
            import numbers
            import operator
        is_number = isinstance(result, numbers.Number)
        try:
            number = int(result) if is_number else int(operator.index(result))
        except (TypeError, ValueError, ArithmeticError):
            return None
        if is_number and result != number:
            return None
        result = number
    return result if abs(result) < _TOO_LARGE else None


def _short(show: "Callable[[object], str]", value: object) -> str:
    try:
        text = show(value)
    except Exception:
        return "..."
    return f"{text[:200]}..." if len(text) > 200 else text


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {_short(str, error)}".removesuffix(": ")


def _own_lines(error: BaseException) -> list[tuple[object, ...]]:
    """The last places in the learner's own code that the exception came through."""
    with _OurImports():
        import traceback

        _lend_sources()
        frames = traceback.extract_tb(error.__traceback__, -50)
    return [(f.lineno, f.name, _short(str, f.line or "")) for f in frames if _is_own(f.filename)]


class _File:
    """Runs a file one statement at a time, so that its demo code cannot stop the rest."""

    def __init__(self, stored: "dict[str, Any]") -> None:
        self._path, self._steps = stored["path"], stored["steps"]
        _SOURCES[self._path] = stored["text"]
        self._skipped = set(map(int, os.environ["FRIENDS4BLOCK_SKIPPED"].split()))
        self._ours = set(sys.modules)
        # The time that loading it again would take.
        self.seconds = 0.0
        sys.argv[:], sys.path[0] = [self._path], os.path.dirname(self._path)

    def _new_module(self) -> "Any":
        if old := sys.modules.get("checked"):
            vars(old).clear()
            self._forget_modules_beside_it()
            _open_streams()
        module = sys.modules["checked"] = type(sys)("checked")
        module.__file__ = self._path
        return module

    def serve_as_a_program(self, channel: _Channel) -> None:
        import atexit
        import threading

        for _, m, n, rows in channel.requests():
            module = sys.modules["__main__"] = self._new_module()
            module.__name__, module.friends4block_request = "__main__", (m, n)
            channel.lend_streams(rows)
            try:
                try:
                    exec(self._steps[0][1], vars(module))
                except SystemExit as ending:
                    if ending.code not in (None, 0):
                        raise
                for thread in threading.enumerate()[1:]:
                    thread.join(0 if thread.daemon else None)
                atexit._run_exitfuncs()
                _flush_its_own_streams(vars(module))
                channel.send("answer")
            except BaseException as error:
                channel.send("over")
                channel.send("exception", _describe(error), _own_lines(error))

    def load(self, send: "Callable[..., None]" = lambda *_: None) -> "Any":
        module = self._new_module()
        for line, code, is_demo, is_import in self._steps:
            if is_demo and line in self._skipped:
                continue
            send("loading", line, [is_demo, is_import])
            start = time.monotonic()
            try:
                exec(code, vars(module))
            except BaseException as error:
                self._skipped.add(line)
                send("skipped", _describe(error))
            self.seconds += 0 if is_import else time.monotonic() - start
        return vars(module).get("solution")

    def _forget_modules_beside_it(self) -> None:
        for name, module in list(sys.modules.items()):
            file = getattr(module, "__dict__", {}).get("__file__") or ""
            is_near = file.startswith(os.path.join(os.path.dirname(self._path), ""))
            if is_near and name not in self._ours and not _is_installed(file):
                del sys.modules[name]


def _flush_its_own_streams(names: "dict[str, Any]") -> None:
    """As Python would on its way out."""
    import io

    for stream in sys.__stdout__, *names.values():
        if isinstance(stream, io.IOBase) and not stream.closed:
            stream.flush()


def serve_function(function: "Solution", had_threads: bool) -> None:
    import threading

    sys.settrace(None)  # a debugger's, whose other end is not in this process
    channel, main = _Channel(), threading.get_ident()

    def notice_a_wait_for_nobody() -> None:
        """A fork has none of its parent's threads, so it could wait for one of them for ever."""
        frames: list[object] = [1, 2, 3]
        while len(set(frames[-3:])) > 1 and not threading.Event().wait(0.02):
            frame = sys._current_frames()[main]
            waits = frame.f_code is threading.Condition.wait.__code__
            alone = waits and frame.f_locals["timeout"] is None and threading.active_count() == 2
            frames = [*frames[-2:], frame if alone else object()]
        channel.send("unusable", ["NEEDS_A_THREAD", None])

    if had_threads:
        threading.Thread(target=notice_a_wait_for_nobody, daemon=True).start()
    _serve(channel, function, None)


def _stored() -> "Any":
    with open(os.environ["FRIENDS4BLOCK_STORED"], "rb") as file:
        return marshal.loads(file.read())


def _main() -> None:
    os.environ["FRIENDS4BLOCK_STORED"] = sys.argv[1]
    sys.modules["friends4block_harness"] = sys.modules[__name__]  # a program takes its place
    channel, stored = _Channel(), _stored()
    if "pickle" in stored:
        import pickle

        _SOURCES.update(stored["sources"])
        sys.path[:] = stored["paths"]
        sys.setrecursionlimit(stored["depth"])
        try:
            function = pickle.loads(stored["pickle"])
        except Exception as error:
            return channel.send("unusable", ["BROKEN_COPY", _describe(error)])
        return _serve(channel, function, lambda: pickle.loads(stored["pickle"]))
    file = _File(stored)
    if stored["reads_input"]:
        return file.serve_as_a_program(channel)
    if callable(solution := file.load(channel.send)):
        is_alone = "threading" not in sys.modules or sys.modules["threading"].active_count() == 1
        forks = file.seconds > _SLOW_LOAD and hasattr(os, "fork") and is_alone
        return _serve(channel, solution, None if forks else file.load)
    found = vars(sys.modules["checked"]).items()
    names = [name for name, value in found if getattr(value, "__module__", "") == "checked"]
    refusal = "OTHER_FUNCTIONS" if names else "NO_FUNCTION"
    return channel.send("unusable", [refusal, ", ".join(names[:10])])


if __name__ in ("__main__", "__mp_main__"):
    sys.dont_write_bytecode = True
if __name__ == "__main__":
    _main()
    os._exit(0)
if __name__ == "__mp_main__" and "steps" in _stored():
    # A process that the solution has spawned must find the functions that it is sent.
    _File(_stored()).load()
