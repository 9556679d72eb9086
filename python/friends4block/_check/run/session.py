"""Asks a program about boards, and judges what comes back."""

from __future__ import annotations

import contextlib
import itertools
import shutil
import tempfile
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from ..._case import Case
from ..languages.program import Program, Start
from ..model import CannotRun, Outcome, Verdict
from ..sentences import Fact
from . import endings
from .children import ChildProcesses, Launch
from .harnessed import HarnessRun
from .private_copy import make_private_copy
from .process import Process, Stopped
from .request import Mode, Request
from .whole import WholeRun

_PLAIN_MODES = (Mode.PLAIN, Mode.WATCHED)


class Session:
    """Has at most one process at a time. Use it in a `with`."""

    def __init__(self, program: Program, children: ChildProcesses, timeout: float) -> None:
        self.program = program
        self.children = children
        self.timeout = timeout
        # Which variant to call, if the program is a bundle.
        self.variant: int | None = None
        # For each line of demo code that was skipped, why.
        self.skipped: dict[int, str | Fact] = {}
        # Whether the file's `solution` is one of this package's own.
        self.is_borrowed = False
        # The time of its last call, of all its calls, and of the slowest that ended by itself.
        self.last_seconds = 0.0
        self.seconds = 0.0
        self.slowest = 0.0

        self._run: HarnessRun | WholeRun | None = None
        self._asked: deque[Case] = deque()
        self._mode = Mode.SHARED
        self._messages = ""
        self._private_copy: Path | None = None
        self._harness_works = program.harness is not None
        # Each process orders its sets differently, and yet every check goes the same way.
        self._hash_seeds = itertools.count()

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *_: object) -> None:
        self.restart()
        self._discard_the_private_copy()

    @property
    def fastest_mode(self) -> Mode:
        """A program starts from its first line for each board, so it has no state to share."""
        if self.program.is_command:
            return Mode.PLAIN
        return Mode.FRESH if self.program.reads_input else Mode.SHARED

    def takes_a_process_for_each(self, mode: Mode) -> bool:
        cannot_refresh = mode is Mode.FRESH and not self.program.language.can_refresh
        return mode in _PLAIN_MODES or cannot_refresh or not self._harness_works

    def ask(self, cases: Iterable[Case], mode: Mode) -> None:
        """Sets it to work, in place of any that is left. `answer` gives each outcome in turn."""
        if self._asked or mode is not self._mode:
            self.restart()
        self._asked = deque(cases)
        self._mode = mode
        if self._asked:
            self._send()

    def answer(self, limit: float) -> Outcome:
        run = self._run or self._send()
        outcome = run.outcome(limit)
        case = self._asked.popleft()
        if not self._asked and not run.process.is_closed:
            outcome = self._unless_out_of_memory(run.process, outcome)
        self.last_seconds = run.seconds
        self.seconds += run.seconds
        if not outcome.verdict.runs_away:
            self.slowest = max(self.slowest, run.seconds)
        if run.process.is_closed or self.takes_a_process_for_each(self._mode):
            self.restart()
        if outcome.verdict is Verdict.WRONG and outcome.value == case.answer:
            return Outcome(Verdict.PASSED, outcome.value)
        return outcome

    def plain(self, case: Case, limit: float) -> Outcome:
        self.ask([case], Mode.PLAIN)
        return self.answer(limit)

    def after(self, earlier: list[Case], case: Case) -> Outcome:
        """The outcome of a call, in a new process that has seen only the earlier ones."""
        self.restart()
        self._discard_the_private_copy()
        self.ask([*earlier, case], Mode.SHARED)
        for _ in earlier:
            self.answer(self.timeout)
        return self.answer(self.timeout)

    def watch(self, case: Case, limit: float) -> str:
        """What a plain run prints."""
        self.ask([case], Mode.WATCHED)
        if self.answer(limit).verdict in (Verdict.TIMEOUT, Verdict.FLOOD):
            whole_lines, end_of_line, rest = self._messages.rpartition("\n")
            return whole_lines + end_of_line or rest
        return self._messages

    def trace(self, case: Case, limit: float) -> dict[str, Any] | None:
        self.ask([case], Mode.TRACED)
        self._asked.clear()
        found = self._run.trace(limit) if isinstance(self._run, HarnessRun) else None
        if found is None:
            self.restart()
        return found

    def restart(self) -> None:
        """The next board will go to a new process."""
        if run := self._run:
            self._run = None
            self._messages = endings.messages_of(run.process, self.program)

    @contextlib.contextmanager
    def beside(self) -> Iterator[Session]:
        """Another session with this program, which is held to its limits while this one is used."""
        pulse = self.children.pulse

        def also_guard() -> None:
            pulse()
            if other._run:
                other._run.process.guard(other.timeout + self.program.language.seconds_to_start)

        with Session(self.program, self.children, self.timeout) as other:
            other.skipped = self.skipped
            self.children.pulse = also_guard
            try:
                yield other
            finally:
                self.children.pulse = pulse

    def _unless_out_of_memory(self, process: Process, outcome: Outcome) -> Outcome:
        """A call can take too much memory and end between two polls."""
        try:
            process.hold_to_memory_limit()
        except Stopped as stop:
            process.close()
            return endings.stopped(stop, self.timeout)
        return outcome

    def _send(self) -> HarnessRun | WholeRun:
        """Sets a process to work on the boards that have been asked for, or on the first."""
        is_plain = self._mode in _PLAIN_MODES
        if is_plain:
            self._discard_the_private_copy()
        cases = [self._asked[0]] if self.takes_a_process_for_each(self._mode) else self._asked
        requests = [Request(case.board, self._mode, self.variant) for case in cases]
        if self.program.whole and (is_plain or not self._harness_works):
            self._run = self._start_whole(self.program.whole, requests[0])
            return self._run
        try:
            run = self._run if isinstance(self._run, HarnessRun) else self._start_harness()
        except CannotRun:
            if not self.program.whole:
                raise
            self._harness_works = False  # for a program, it was only a shortcut
            return self._send()
        self._run = run
        run.send(requests)
        return run

    def _start_whole(self, start: Start, request: Request) -> WholeRun:
        with tempfile.TemporaryFile(dir=self.children.folder) as file:
            file.write(request.as_input())
            file.seek(0)
            return WholeRun(self.program, self._start(start, request.environment(), file))

    def _start_harness(self) -> HarnessRun:
        assert self.program.harness
        while True:
            env = {"FRIENDS4BLOCK_SKIPPED": " ".join(map(str, self.skipped))}
            run = HarnessRun(self.program, self._start(self.program.harness, env))
            with contextlib.ExitStack() as unless_it_loads:
                unless_it_loads.callback(run.process.close)
                if loaded := run.load(self.skipped, self.timeout):
                    unless_it_loads.pop_all()
                    self.program = self.program._replace(callee=loaded.callee)
                    self.is_borrowed = loaded.is_borrowed
                    return run

    def _start(self, start: Start, env: dict[str, str], input: IO[bytes] | None = None) -> Process:
        env = {**self.program.env, **env, "PYTHONHASHSEED": str(next(self._hash_seeds))}
        return Process(Launch(start, env, self._working_folder(), input), self.children)

    def _working_folder(self) -> Path | None:
        """A function or a command has no files of its own, and runs where the user does."""
        source = self.program.source
        if source is None:
            return None
        if self._private_copy is None:
            self._private_copy = self.children.new_folder()
            make_private_copy(source, self.program.texts, self._private_copy)
        return self._private_copy / source.path.parent

    def _discard_the_private_copy(self) -> None:
        if self._private_copy:
            shutil.rmtree(self._private_copy, ignore_errors=True)
        self._private_copy = None
