"""`solve_many` in a judge's workers: forks, limits, signals and changing input."""

import multiprocessing
import os
import subprocess
import sys
import textwrap

import pytest

from support.process import PRELUDE, linux_only, python, unix_only

# Enough boards to be worth a thread, each scoring 900: a list, and an array without NumPy.
BOARDS = """
        listed = [["A" * 30] * 30] * 6000
        stacked = memoryview(bytearray(b"A" * 900 * 6000)).cast("c", (6000, 30, 30))
        right = [900] * 6000
"""


@linux_only
def test_batch_fork_batch():
    script = """
        import os
        from support.limits import status
        threads = status("Threads")
        for boards in [listed, stacked] * 10:
            assert fb.solve_many(boards, workers=4) == right
            if (child := os.fork()) == 0:
                os._exit(fb.solve_many(boards, workers=4) != right)
            assert os.waitpid(child, 0)[1] == 0
        print(status("Threads") - threads)
    """
    assert python(BOARDS + script) == "0"


@linux_only
@pytest.mark.parametrize("boards", ["[cascade] * 40_000", "array", "iter([large] * 9)"])
@pytest.mark.parametrize("workers", [1, 3])
def test_a_batch_has_as_many_threads_as_workers(boards, workers):
    script = f"""
        cascade, large = fb.cases.cascade(30, 30), fb.cases.cascade(1000, 1000)
        array = memoryview("".join(cascade).encode() * 40_000).cast("c", (40_000, 30, 30))
        boards = {boards}
        print(flush=True)
        fb.solve_many(boards, workers={workers})
    """
    words, seen = [sys.executable, "-c", PRELUDE + textwrap.dedent(script)], set()
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        while process.poll() is None:
            seen.add(len(os.listdir(f"/proc/{process.pid}/task")))
    assert (process.returncode, max(seen)) == (0, workers)


@linux_only
def test_a_short_batch_starts_no_more_threads_than_it_has_jobs():
    script = """
        import threading
        from support.limits import status
        boards, seen, done = [fb.cases.cascade(1000, 1000)] * 3, set(), False
        def watch():
            while not done:
                seen.add(status("Threads"))
        (watcher := threading.Thread(target=watch)).start()
        before = status("Threads")
        answers = fb.solve_many(boards, workers=50)
        done = True
        print(answers == fb.solve_many(boards[:1]) * 3, 1 <= max(seen) - before <= 3)
    """
    assert python(script) == "True True"


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_pool(method):
    script = f"""
        import functools, multiprocessing
        with multiprocessing.get_context({method!r}).Pool(2) as pool:
            batch = functools.partial(fb.solve_many, workers=2)
            assert pool.map(batch, [listed] * 3) == [right] * 3
            assert pool.starmap(fb.solution, [(2, 2, ["AA", "AA"])]) == [4]
            try:
                pool.apply(fb.solve_many, ([["AA"], ["AAA", "AA@"]],))
            except fb.BoardError as error:
                print(error.index, error.row, error.column)
    """
    assert python(BOARDS + script) == "1 1 2"


@linux_only
def test_the_caller_does_the_work_when_no_thread_can_start():
    script = """
        import os, resource, threading
        if os.getuid() == 0:
            os.setuid(65534)  # root is exempt from the limit
        resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))
        try:
            threading.Thread().start()
        except RuntimeError:
            print(fb.solve_many(listed, workers=4) == fb.solve_many(stacked, workers=-1) == right)
    """
    assert python(BOARDS + script) == "True"


@linux_only
@pytest.mark.parametrize("boards", ["listed", "stacked", "[['A' * 900] * 900] * 6"])
@pytest.mark.wide
def test_any_address_space_limit_gives_the_answers_or_a_memory_error(boards):
    script = f"""
        from support.limits import sweep
        boards = {boards}
        sizes = [*range(0, 6 << 20, 64 << 10), *range(6 << 20, 140 << 20, 1500 << 10)]
        def is_right(answers):
            return answers == fb.solve_many(boards)
        print(sweep(lambda: fb.solve_many(boards, workers=4), is_right, sizes))
    """
    assert python(BOARDS + script) in ("right", "MemoryError right")


@linux_only
@pytest.mark.wide
def test_answers_that_fill_the_memory_are_a_memory_error():
    script = """
        import itertools
        from support.limits import sweep
        endless = itertools.repeat(listed[0])
        print(sweep(lambda: fb.solve_many(endless), bool, range(0, 12 << 20, 1 << 20)))
    """
    assert python(BOARDS + script) == "MemoryError"


@unix_only
@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize(
    "boards", ["itertools.repeat(listed[0])", "[slow] * 3", "slow_array", "[cascade] * 9_000_000"]
)
def test_ctrl_c_stops_a_batch_and_the_next_works(boards, workers):
    script = f"""
        import itertools, signal
        from support.slow import slow_board
        slow, cascade = slow_board("solving"), fb.cases.cascade(30, 30)
        slow_array = memoryview("".join(slow).encode() * 3).cast("c", (3, len(slow), len(slow[0])))
        signal.signal(signal.SIGPROF, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_PROF, 0.4)
        try:
            fb.solve_many({boards}, workers={workers})
        except KeyboardInterrupt:
            print(fb.solve_many(listed, workers=2) == right)
    """
    assert python(BOARDS + script, timeout=20) == "True"


@linux_only
def test_a_signal_that_another_thread_receives_stops_a_batch():
    script = """
        import itertools, signal, threading, time
        threading.Thread(target=time.sleep, args=[99], daemon=True).start()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        try:
            fb.solve_many(itertools.repeat(listed[0]), workers=2)
        except KeyboardInterrupt:
            print("stopped")
    """
    assert python(BOARDS + script, timeout=20) == "stopped"


@unix_only
@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize("who", ["handler", "thread"])
def test_the_list_may_be_cleared_during_the_call(workers, who):
    """Python's debug allocator overwrites what is freed, so a late read would show."""
    script = f"""
        import signal, threading
        rows = [row.encode() for row in fb.cases.cascade(30, 30)]
        boards = [[row.decode() for row in rows] for _ in range(300)] * 30_000
        if {who == "handler"}:
            signal.signal(signal.SIGALRM, lambda *_: boards.clear())
            signal.setitimer(signal.ITIMER_REAL, 0.2)
        else:
            threading.Timer(0.2, boards.clear).start()
        answers = fb.solve_many(boards, workers={workers})
        print(0 < len(answers) < 9_000_000, set(answers))
    """
    assert python(script, env={"PYTHONMALLOC": "debug"}, timeout=60) == "True {896}"


@pytest.mark.parametrize("workers", [1, 3])
def test_a_board_that_clears_the_list_as_it_is_read_ends_the_batch(workers):
    script = f"""
        class Clears(list):
            def __len__(self):
                boards.clear()
                return 2
        boards = [["가" * 40] * 40, Clears(["AA", "AA"]), ["가가"] * 2, *listed]
        print(fb.solve_many(boards, workers={workers}))
    """
    assert python(BOARDS + script) == "[1600, 4]"


def test_another_thread_may_change_the_input():
    script = """
        import threading, time
        sys.setswitchinterval(1e-5)
        board, large, cells = ["A" * 30] * 30, ["A" * 300] * 300, stacked.obj
        boards, stop, endings = [board, large] * 20, False, set()
        def meddle():
            while not stop:
                for rows in (board, large):
                    width = len(rows)
                    rows[:] = ["".join(["A"] * width) for _ in range(width)]
                    rows.append(rows.pop())
                boards.append(boards.pop())
                cells[-1:] = b"@"
                time.sleep(0)
                cells[-1:] = b"A"
        thread = threading.Thread(target=meddle)
        thread.start()
        end = time.monotonic() + 2
        while time.monotonic() < end:
            for batch in (boards, stacked):
                try:
                    endings.update(fb.solve_many(batch, workers=2))
                    endings.update([fb.solution(30, 30, board), fb.play(fb.Board(board)).removed])
                except fb.BoardError:
                    pass
        stop = True
        thread.join()
        print(900 in endings, endings - {900, 870, 90_000, 89_700})  # whole, or one row short
    """
    assert python(BOARDS + script) == "True set()"


@linux_only
@pytest.mark.wide
def test_a_million_calls_leak_nothing():
    script = """
        from support.limits import status
        row, cell = "".join(["A", "A"]), 2**70
        array = memoryview(bytearray(b"AAA@")).cast("c", (2, 2))
        boards = [[row, row], [[cell, cell]] * 2, [row, "A@"], [row, None], array]
        def call(times):
            for _ in range(times):
                for board in boards:
                    for work in (lambda: fb.solution(2, 2, board), lambda: fb.solve_many([board])):
                        try:
                            work()
                        except (fb.BoardError, TypeError):
                            pass
        def state():
            return [sys.getrefcount(item) for item in (row, cell, fb.BoardError, *boards)]
        call(1000)
        references, memory = state(), status("VmRSS")
        call(100_000)
        array.release()  # fails if we still hold its buffer
        print(state() == references, status("VmRSS") - memory < 1000)
    """
    assert python(script) == "True True"


@linux_only
def test_a_generator_is_not_gathered():
    script = """
        import itertools
        from support.limits import leave_room
        leave_room(30 << 20)  # the boards are 270 MB, and their answers 2.4 MB
        print(len(fb.solve_many(itertools.repeat(["AB" * 15] * 30, 300_000))))
    """
    assert python(script) == "300000"
