"""`solution` is safe in a judge's worker."""

import subprocess
import sys

import pytest

from support.process import linux_only, python, unix_only


def test_the_import_loads_only_the_package_and_the_solver():
    script = "import sys; old = {*sys.modules}; import friends4block; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert sorted(loaded.split()) == [
        f"friends4block{name}" for name in ["", "._adapt", "._batch", "._core"]
    ]


@linux_only
def test_a_call_needs_no_file_no_import_and_no_thread():
    script = """
        import collections, resource
        from support.limits import status
        threads, large = status("Threads"), ["AB" * 300] * 600
        boards = [["AA", "AA"], [[1, 1], [1, 1]], collections.deque(["가가", "가가"])]
        boards += [["A@", "AA"], 5]
        limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        events = []
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, limit[1]))
        sys.addaudithook(lambda event, args: event in ("open", "import") and events.append(args))
        for board in boards:
            try:
                print(fb.solution(2, 2, board))
            except (fb.BoardError, TypeError) as error:
                print(type(error).__name__)
        print(fb.solution(600, 600, large), events)
        resource.setrlimit(resource.RLIMIT_NOFILE, limit)
        print(status("Threads") - threads)
    """
    assert python(script).split() == ["4", "4", "4", "BoardError", "TypeError", "0", "[]", "0"]


@linux_only
def test_running_out_of_memory_is_a_memory_error():
    script = """
        from support.limits import sweep
        board = ["A" * 2000] * 2000
        sizes = range(0, 8_000_000, 50_000)
        print(sweep(lambda: fb.solution(2000, 2000, board), lambda got: got == 4_000_000, sizes))
    """
    assert python(script) == "MemoryError right"


@linux_only
def test_a_board_past_the_limits_is_refused_before_anything_is_allocated():
    script = """
        from support.limits import leave_room
        huge = ["A" * 40_000] * 40_000
        leave_room(2_000_000)
        for m, n, board in [(40_000, 40_000, huge), (2, 2, range(2**40)), (1, 2, [range(2**70)])]:
            try:
                fb.solution(m, n, board)
            except fb.BoardError as error:
                print("limit" in str(error))
    """
    assert python(script).split() == ["True"] * 3


@unix_only
@pytest.mark.parametrize("stage", ["solving", "reading"])
@pytest.mark.parametrize("handler", ["signal.default_int_handler", "lambda *_: 1 / 0"])
def test_a_signal_stops_a_large_board_and_the_next_call_works(stage, handler):
    script = f"""
        import signal
        from support.slow import slow_board
        board = slow_board({stage!r})
        signal.signal(signal.SIGPROF, {handler})
        signal.setitimer(signal.ITIMER_PROF, 0.5)
        try:
            fb.solution(len(board), len(board[0]), board)
        except (KeyboardInterrupt, ZeroDivisionError):
            print("stopped", fb.solution(2, 2, ["AA", "AA"]))
    """
    assert python(script, timeout=20) == "stopped 4"


@pytest.mark.parametrize("stage", ["solving", "reading"])
def test_other_threads_run_during_a_large_board(stage):
    script = f"""
        import os, threading, time
        from support.slow import slow_board
        board = slow_board({stage!r})
        def meanwhile():
            start = time.process_time()
            while time.process_time() < start + 0.3:  # by then the call is under way
                time.sleep(0.01)
            print("ran", flush=True)
            os._exit(0)
        threading.Thread(target=meanwhile).start()
        fb.solution(len(board), len(board[0]), board)
    """
    assert python(script, timeout=20) == "ran"


@unix_only
def test_a_signal_handler_may_call_us_and_empty_the_board():
    script = """
        import signal
        from support.slow import slow_board
        board = slow_board("reading")
        def handler(*_):
            print(fb.solution(200, 200, ["A" * 200] * 200))
            board.clear()
        signal.signal(signal.SIGPROF, handler)
        signal.setitimer(signal.ITIMER_PROF, 0.1)
        try:
            fb.solution(len(board), len(board[0]), board)
        except fb.BoardError as error:
            print(error)
    """
    assert python(script, timeout=20).startswith("40000\nboard became shorter while")


SLEEPY = """
        import threading, time
        inside = threading.Event()
        def nap(*_):
            while True:
                inside.set()
                time.sleep(0.0001)
        class Slow(list):
            __getitem__ = __index__ = text = nap
        class Linger:
            def __del__(self, sleep=time.sleep):
                sleep(0.05)  # so that the thread wakes while Python is shutting down
        linger = Linger()
"""


@pytest.mark.parametrize(
    "call",
    [
        "fb.solve_many(nap() for _ in 'x')",
        "fb.solve_many((nap() if k > 9000 else ['A' * 30] * 30 for k in range(9999)), workers=3)",
        "fb.solve_many((nap() for _ in 'x'), progress=True)",
        "fb.solve_many([Slow([0])])",
        "fb.Board(Slow([0]))",
        "fb.play([Slow([0])])",
        "fb.solution(1, 1, [[Slow()]])",
        "fb.solution(Slow(), 1, [])",
        "fb.Board(['A'])._repr_pretty_(Slow(), False)",
    ],
)
def test_a_daemon_thread_may_be_inside_a_call_at_exit(call):
    script = f"""
        import io
        sys.stderr = io.StringIO()
        threading.Thread(target=lambda: {call}, daemon=True).start()
        print(inside.wait(60))
    """
    assert python(SLEEPY + script) == "True"


@linux_only
def test_a_batch_needs_no_file():
    script = """
        import resource
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
        array = memoryview(b"AAAA").cast("c", (1, 2, 2))
        print([fb.solve_many(boards) for boards in ([["AA"] * 2], iter([["AA"] * 2]), array)])
    """
    assert python(script) == "[[4], [4], [4]]"
