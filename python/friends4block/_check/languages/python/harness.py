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
# The exit status of a fork that has sent its reply.
_ANSWERED = 113
# An integer this large is no answer, and could take long to write out.
_TOO_LARGE = 10**100
# Flags of `compile`, and of the code that it gives.
_ONLY_A_TREE = 0x400
_ALLOW_AWAIT = 0x2000
_IS_A_COROUTINE = 0x80
_FUTURE_ANNOTATIONS = 0x1000000
# The text of the file, as Python would refuse some of the encodings that we read.
_SOURCES: dict[str, str] = {}
# Held, since a stream that is collected closes the buffer that the solution has wrapped anew.
_STREAMS: list[object] = []


class _OurImports:
    """Within this, a `numbers.py` beside the solution is not taken for the standard library's."""

    def __enter__(self) -> None:
        self._path = sys.path
        sys.path = _OUR_PATH

    def __exit__(self, *_: object) -> None:
        sys.path = self._path


class _Channel:
    """Takes over the standard streams, and leaves the solution nothing to read and no reader."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        self._messages = os.dup(2)
        nothing = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(nothing, stream)
        _open_streams()

    def requests(self) -> "Iterator[tuple[str, int, int, list[str]]]":
        while words := self._read_line().split():
            mode, *for_a_bundle = words
            if for_a_bundle:
                os.environ["FRIENDS4BLOCK_VARIANT"], os.environ["FRIENDS4BLOCK_FUEL"] = for_a_bundle
            m, n = map(int, self._read_line().split())
            if mode == "watched":
                self._keep_prints()
            yield mode, m, n, [self._read_line() for _ in range(m)]

    def _read_line(self) -> str:
        return self._requests.readline().decode().strip()

    def _keep_prints(self) -> None:
        _on_prints("flush")
        _on_prints("reconfigure", write_through=True, line_buffering=True)
        os.dup2(self._messages, 1)
        os.dup2(self._messages, 2)

    def give_streams(self, m: int, n: int, rows: list[str]) -> None:
        """A program reads a real file, and prints straight into our replies."""
        path = f"{os.environ['FRIENDS4BLOCK_STORED']}.{os.getpid()}"
        with open(path, "w+b") as file:
            file.write("\n".join([f"{m} {n}", *rows, ""]).encode())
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
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
    sys.stderr = os.fdopen(2, "w", encoding="utf-8", errors="replace", closefd=False)
    _STREAMS[:] = sys.stdin, sys.stdout, sys.stderr


def _on_prints(method: str, **options: bool) -> None:
    """The solution may have wrapped, closed or replaced these streams."""
    for stream in sys.stdout, sys.stderr:
        try:  # noqa: SIM105  # to spare an import
            getattr(stream, method)(**options)
        except Exception:
            pass


def _serve(channel: _Channel, solution: "Solution", reload: "Callable[[], Solution]") -> None:
    """Where there is no fork, `reload` gives the solution in its first state."""
    limit = _leave_room_for_our_frames()
    is_used = False
    for mode, m, n, rows in channel.requests():
        if mode == "traced":
            _tracer()  # here, rather than in each fork or in the call's time
            channel.send("tracing")
        run = _trace if mode == "traced" else _call
        is_fresh = mode in ("fresh", "traced")
        if is_fresh and hasattr(os, "fork"):
            _in_a_fork(lambda: channel.send(*run(channel, solution, m, n, rows)))  # noqa: B023
            continue
        if is_fresh and is_used:
            sys.setrecursionlimit(limit)
            channel.send("reloading")
            solution = reload()
            channel.send("ready")
            limit = _leave_room_for_our_frames()
        channel.send(*run(channel, solution, m, n, rows))
        is_used = True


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
    _remember_sources()
    trace = _tracer().trace(
        lambda: _integer(solution(m, n, rows)), _is_own, lambda: channel.send("tracing")
    )
    return "trace", None, trace


def _remember_sources() -> None:
    import linecache

    for path, text in _SOURCES.items():
        linecache.cache[path] = (len(text), None, [f"{line}\n" for line in text.split("\n")], path)


def _is_own(file: str) -> bool:
    """Whether code from this file is the solution's."""
    if "checked" in sys.modules:
        return file in _SOURCES
    return not _is_installed(file)


def _is_installed(file: str) -> bool:
    elsewhere = (__file__.rpartition("_check")[0], _LIBRARY, "<frozen")
    return file.startswith(elsewhere) or "site-packages" in file or "dist-packages" in file


def _leave_room_for_our_frames() -> int:
    """They must not count against a deep search. Gives the limit as it was."""
    limit = sys.getrecursionlimit()
    depth = 3  # those that are still to come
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

        _remember_sources()
        frames = traceback.extract_tb(error.__traceback__, -50)
    return [(f.lineno, f.name, _short(str, f.line or "")) for f in frames if _is_own(f.filename)]


def _is_ours(function: object) -> bool:
    return str(getattr(function, "__module__", "")).partition(".")[0] == "friends4block"


class _File:
    """Runs a file one statement at a time, so that its demo code cannot stop the rest."""

    def __init__(self, stored: "dict[str, Any]") -> None:
        self._path = os.path.abspath(stored["name"])
        self._text = _SOURCES[self._path] = stored["text"]
        self._steps = stored["steps"]
        self._is_a_notebook = stored["is_a_notebook"]
        self._skipped = set(map(int, os.environ["FRIENDS4BLOCK_SKIPPED"].split()))
        sys.argv[:] = [self._path]
        sys.path[0] = os.path.dirname(self._path)
        self._package = _enter_package(sys.path[0], stored["package_depth"])

    def _new_module(self, name: str) -> "Any":
        if "checked" in sys.modules:
            self._forget_its_helpers()
        module = sys.modules["checked"] = sys.modules[name] = type(sys)(name)
        module.__file__ = self._path
        module.__package__ = self._package
        return module

    def _forget_its_helpers(self) -> None:
        folder = os.path.join(os.path.dirname(self._path), "")
        for name, module in list(sys.modules.items()):
            file = getattr(module, "__dict__", {}).get("__file__") or ""
            if file.startswith(folder):
                del sys.modules[name]

    def serve_as_a_program(self, channel: _Channel) -> None:
        """A shortcut for a new process. Where it falls short, a plain run takes over."""
        import atexit
        import threading

        code = compile(self._text, self._path, "exec", dont_inherit=True)
        channel.send("ready")
        for _, m, n, rows in channel.requests():
            channel.give_streams(m, n, rows)
            try:
                exec(code, vars(self._new_module("__main__")))
            except SystemExit as ending:
                if ending.code:
                    os._exit(1)
            except BaseException as error:
                channel.send("over")
                channel.send("exception", _describe(error), _own_lines(error))
                continue
            for thread in threading.enumerate()[1:]:
                thread.join(0 if thread.daemon else None)
            atexit._run_exitfuncs()
            channel.send("answer")

    def load(self, send: "Callable[..., None]" = lambda *_: None) -> "Any":
        """Gives its `solution`. Importing ours does not replace one of its own."""
        names = vars(self._new_module("__main__" if self._is_a_notebook else "checked"))
        if self._is_a_notebook:
            os.chdir(os.path.dirname(self._path))
            names["display"] = print
            vars(sys.modules["builtins"]).update(_run_magic=_run_magic, _cd_magic=_cd_magic)
        for line, code, is_demo, is_import in self._compiled_steps():
            send("loading", line, [is_demo, is_import])
            own = names.get("solution")
            try:
                _run_statement(code, names)
            except BaseException as error:
                self._skipped.add(line)
                send("skipped", _describe(error), [])
            if callable(own) and _is_ours(names.get("solution")):
                names["solution"] = own
        return names.get("solution")

    def _reload(self) -> "Any":
        # Its functions and its globals hold each other, so they would pile up between collections.
        vars(sys.modules["checked"]).clear()
        return self.load()

    def _compiled_steps(self) -> "Iterator[tuple[int, Any, bool, bool]]":
        flags = _ALLOW_AWAIT if self._is_a_notebook else 0
        tree: Any = compile(self._text, self._path, "exec", flags | _ONLY_A_TREE, True)
        statements = tree.body
        for position, line, is_demo, is_import in self._steps:
            if not (is_demo and line in self._skipped):
                tree.body = [statements[position]]
                code = compile(tree, self._path, "exec", flags, dont_inherit=True)
                flags |= code.co_flags & _FUTURE_ANNOTATIONS
                yield line, code, is_demo, is_import

    def serve_as_a_function(self, channel: _Channel) -> None:
        solution = self.load(channel.send)
        if callable(solution):
            channel.send("ready", _is_ours(solution))
            return _serve(channel, solution, self._reload)
        module = sys.modules["checked"]
        own = [
            name
            for name, value in vars(module).items()
            if getattr(value, "__module__", "") == module.__name__
        ]
        refusal = "OTHER_FUNCTIONS" if own else "NO_FUNCTION"
        return channel.send("unusable", [refusal, ", ".join(own[:10])])


def _enter_package(folder: str, depth: int) -> str | None:
    """Makes relative imports work, as `python -m` would. Gives the name of the package."""
    if not depth:
        return None
    parts = folder.split(os.sep)
    sys.path.append(os.sep.join(parts[:-depth]))
    return ".".join(parts[-depth:])


def _run_magic(path: str) -> None:
    """The file's demo stays off. Our copy of a notebook holds only its code."""
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    names = sys._getframe(1).f_globals
    names["__name__"] = "run"
    try:
        exec(code, names)
    finally:
        names["__name__"] = "__main__"


def _cd_magic(folder: str) -> None:
    os.chdir(folder)
    sys.path.insert(0, os.getcwd())


def _run_statement(code: "Any", names: "dict[str, Any]") -> None:
    result = eval(code, names)
    if code.co_flags & _IS_A_COROUTINE:  # a notebook may `await` outside a function
        import asyncio

        asyncio.run(result)


def serve_function(function: "Solution", had_threads: bool) -> None:
    import threading

    sys.settrace(None)  # a debugger's, whose other end is not in this process
    channel = _Channel()
    main = threading.get_ident()

    def endless_wait() -> object:
        """The frame in which the function waits with no time limit and no thread to wake it."""
        frame = sys._current_frames()[main]
        waits = frame.f_code is threading.Condition.wait.__code__
        if waits and frame.f_locals["timeout"] is None and threading.active_count() == 2:
            return frame
        return None

    def notice_a_wait_for_nobody() -> None:
        """A fork has none of its parent's threads, so it could wait for one of them for ever."""
        last_three: list[object] = [None] * 3
        while last_three[0] is None or len(set(last_three)) > 1:
            time.sleep(0.02)
            last_three = [*last_three[1:], endless_wait()]
        channel.send("unusable", ["NEEDS_A_THREAD", None])

    if had_threads:
        threading.Thread(target=notice_a_wait_for_nobody, daemon=True).start()
    channel.send("ready")
    _serve(channel, function, lambda: function)


def _serve_a_copy(channel: _Channel, stored: "dict[str, Any]") -> None:
    import pickle

    _SOURCES.update(stored["sources"])
    sys.path[:] = stored["paths"]
    sys.setrecursionlimit(stored["recursion_limit"])
    try:
        function = pickle.loads(stored["pickle"])
    except Exception as error:
        return channel.send("unusable", ["BROKEN_COPY", _describe(error)])
    channel.send("ready")
    return _serve(channel, function, lambda: pickle.loads(stored["pickle"]))


def _stored() -> "Any":
    with open(os.environ["FRIENDS4BLOCK_STORED"], "rb") as file:
        return marshal.loads(file.read())


def _main() -> None:
    os.environ["FRIENDS4BLOCK_STORED"] = sys.argv[1]
    sys.modules["friends4block_harness"] = sys.modules[__name__]  # a program takes its place
    channel = _Channel()
    stored = _stored()
    if "pickle" in stored:
        _serve_a_copy(channel, stored)
    elif stored["reads_input"]:
        _File(stored).serve_as_a_program(channel)
    else:
        _File(stored).serve_as_a_function(channel)


if __name__ == "__main__":
    _main()
    os._exit(0)
if __name__ == "__mp_main__" and "steps" in _stored():
    # A process that the solution has spawned must find the functions that it is sent.
    _File(_stored()).load()
