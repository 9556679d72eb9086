"""The three ways to run a solution: a Python file, a function, and a command."""

from __future__ import annotations

import json
import os
import pickle
import re
import signal
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from .._core import Board
from .._text.judge import judge_format
from .._words import excerpt, printable
from . import worker
from .child import MAX_OUTPUT, Child, Stopped
from .keeper import Keeper
from .outcome import Outcome

_MAX_FILE = 1 << 24
_BATCH = 200
# Starting Python and importing libraries are not the solution's time.
_TO_START, _LEAST_TO_LOAD, _MOST_SKIPPED = 60.0, 2.0, 5


class Runner(ABC):
    """Use it in a `with`, which ends every process that it has started."""

    keeps_a_process = True

    def __init__(self, name: str) -> None:
        self.name = printable(name)
        # What the learner should know, whatever the verdict.
        self.notes: dict[int, str] = {}
        # The most seconds that a call which ended by itself has taken.
        self.slowest = 0.0
        self._child: Child | None = None

    def __enter__(self) -> None:
        self._keeper = Keeper()

    def __exit__(self, *_: object) -> None:
        try:
            self.restart()
        finally:
            self._keeper.close()

    def restart(self) -> None:
        """The next board will go to a fresh process."""
        if self._child:
            self._child.close()
            self._child = None

    @abstractmethod
    def run(self, boards: Sequence[Board], limit: float) -> Iterator[Outcome]:
        """An outcome for each board in turn. After stopping early, call `restart`."""

    def _timed(self, outcome: Outcome, start: float) -> Outcome:
        if outcome.kind not in ("timeout", "memory"):
            self.slowest = max(self.slowest, time.monotonic() - start)
        return outcome

    def one(self, board: Board, limit: float) -> Outcome:
        return next(self.run([board], limit))

    def fresh(self, boards: Sequence[Board], limit: float) -> Outcome:
        """The outcome of the last board, in a process that has seen only the others."""
        self.restart()
        return list(self.run(boards, limit))[-1]


def _stopped(cause: Stopped, limit: float) -> Outcome:
    words = {
        "timeout": f"no answer in {limit:g} s",
        "memory": "no answer, and more than 1 GiB of memory in use",
        "flood": "a flood of output",
    }
    return Outcome(str(cause), words[str(cause)])


def _ended(status: int, messages: str = "") -> Outcome:
    names = {-member.value: member.name for member in signal.Signals}
    how = f"crashed with {names[status]}" if status in names else f"ended with status {status}"
    return Outcome("ended", f"the process {how}", messages)


class _WorkerRunner(Runner):
    """Keeps one process for as long as it lives, as starting one takes longer than most boards."""

    @abstractmethod
    def _start(self, limit: float) -> None:
        """Leaves a child that is ready for boards."""

    def run(self, boards: Sequence[Board], limit: float) -> Iterator[Outcome]:
        asked = 0
        for index in range(len(boards)):
            if self._child is None:
                self._start(limit)
                asked = index
            assert self._child
            if asked == index:
                batch = [board.rows for board in boards[index : index + _BATCH]]
                self._child.write(json.dumps(batch).encode() + b"\n")
                asked += len(batch)
            start = time.monotonic()
            yield self._timed(self._reply(limit), start)

    def _reply(self, limit: float) -> Outcome:
        assert self._child
        deadline = time.monotonic() + limit
        try:
            if line := self._child.read_line(deadline):
                return Outcome(*json.loads(line))
            outcome = _ended(self._child.status(deadline), self._child.last_messages())
        except Stopped as cause:
            outcome = _stopped(cause, limit)
        except (ValueError, TypeError):
            outcome = Outcome("flood", "output on a file descriptor that is not its own")
        self.restart()
        return outcome


class FileRunner(_WorkerRunner):
    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__(os.fspath(path))
        self._path, self._skipped = os.path.abspath(path), list[str]()
        if Path(path).exists() and not (Path(path).is_file() or Path(path).is_dir()):
            raise ValueError(f"{self.name} is not a regular file")
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > _MAX_FILE:
                raise ValueError(f"{self.name} is larger than 16 MiB, which is the limit")

    def _start(self, limit: float) -> None:
        while not self._load(max(limit, _LEAST_TO_LOAD)):
            if len(self._skipped) > _MOST_SKIPPED:
                raise ValueError(f"{self.name} does not load. {self._all_notes()}")

    def _load(self, limit: float) -> bool:
        """False if a statement hung or crashed. The next try leaves that one out."""
        self._child = Child(
            [sys.executable, worker.__file__, self._path, *self._skipped], self._keeper
        )
        index, line, allowed = None, 0, _TO_START
        while (reply := self._reply(allowed)).kind != "ready":
            if reply.kind in ("running", "importing"):
                index, line = map(int, str(reply.value).split())
                allowed = limit if reply.kind == "running" else _TO_START
            elif reply.kind == "unusable" or index is None:
                raise ValueError(
                    printable(f"{self.name} {reply.value}. {self._all_notes()}".rstrip(". "))
                )
            else:
                self.notes[line] = (
                    f"Line {line}, outside any function, was passed over: {reply.value}."
                )
                if self._child is None:
                    self._skipped.append(str(index))
                    return False
        return True

    def _all_notes(self) -> str:
        return " ".join([*self.notes.values()][:3])


class FunctionRunner(_WorkerRunner):
    """A fork has the function as it stands, even one from a notebook cell. Windows gets a copy."""

    def __init__(self, function: worker.Solution) -> None:
        super().__init__(str(getattr(function, "__name__", "the function")))
        self._function = function

    def _start(self, limit: float) -> None:
        if hasattr(os, "fork"):
            self._child = Child(self._serve, self._keeper)
        else:
            import cloudpickle

            self._child = Child([sys.executable, worker.__file__], self._keeper)
            self._child.write(pickle.dumps(sys.path) + cloudpickle.dumps(self._function))
        if (reply := self._reply(_TO_START)).kind != "ready":
            cause = printable(f"{reply.value}. {reply.detail}")
            raise ValueError(f"{self.name} cannot run in another process: {cause}")

    def _serve(self, requests: BinaryIO, replies: BinaryIO) -> None:
        worker.silence()
        worker.serve(self._function, requests, replies)


class CommandRunner(Runner):
    """A process for each board, which goes to its standard input in the judge format."""

    keeps_a_process = False

    def __init__(self, command: str) -> None:
        super().__init__(command)
        if not command.strip():
            raise ValueError("the command is empty")
        self._command = command

    def run(self, boards: Sequence[Board], limit: float) -> Iterator[Outcome]:
        for board in boards:
            self._child, start = Child(self._command, self._keeper), time.monotonic()
            try:
                outcome = self._judge(self._child, board, start + limit)
            except Stopped as cause:
                outcome = _stopped(cause, limit)
            self.restart()
            yield self._timed(outcome, start)

    def _judge(self, child: Child, board: Board, deadline: float) -> Outcome:
        child.write(judge_format(board).encode(), last=True)
        output = bytearray()
        while line := child.read_line(deadline):
            output += line
            if len(output) >= MAX_OUTPUT:
                raise Stopped("flood")
        status, text = child.status(deadline), output.decode(errors="replace").strip()
        if status in (126, 127):  # how a shell says that it found nothing to run
            raise ValueError(printable(f"cannot run the command: {child.last_messages()}"))
        if status != 0:
            return _ended(status, child.last_messages())
        if re.fullmatch(r"[+-]?[0-9]{1,100}", text):
            return Outcome("answer", int(text))
        return Outcome("other", f"the output {excerpt(text, 100)}" if text else "no output")
