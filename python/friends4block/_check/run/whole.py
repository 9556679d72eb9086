"""A program with no harness. It is started for one board, prints its answer, and ends."""

import os
import re
import shutil
import sys

from ..languages.program import Program
from ..languages.python import PYTHON
from ..model import CannotRun, Outcome, Verdict
from ..sentences import Refusal
from . import endings
from .process import Process, Stopped

# cmd.exe may end with status 1 for an unknown command, just as a failing solution would.
_CMD_SYNTAX = re.compile(r"[(@%]|(call|cd|chcp|echo|exit|for|if|pushd|set|start|type)\b", re.I)
_WORD = re.compile(r'"[^"]*"|[^\s&|<>]+|\S')
# That is how a shell says that it found nothing to run.
_NOT_FOUND = (126, 127, 9009)


def from_command(command: str) -> Program:
    if not command.strip():
        raise CannotRun(Refusal.EMPTY_COMMAND())
    word = _WORD.findall(command)[0]
    if sys.platform == "win32" and not _CMD_SYNTAX.match(word):
        name = word.strip('"')
        if not (shutil.which(name) or os.path.isfile(name)):
            raise CannotRun(Refusal.UNKNOWN_COMMAND(word=word))
    return Program(command, PYTHON, whole=command)


class WholeRun:
    def __init__(self, program: Program, process: Process) -> None:
        self._program = program
        self.process = process
        # The time of its call, once that is over.
        self.seconds = 0.0

    def outcome(self, limit: float) -> Outcome:
        allowed = limit + self._program.language.seconds_to_start
        try:
            output = self.process.read_all(endings.MOST_OUTPUT, allowed)
            status = self.process.status(allowed)
        except Stopped as stop:
            return endings.stopped(stop, limit)
        finally:
            self.seconds = self.process.stopwatch.elapsed
            messages = endings.messages_of(self.process, self._program)
        return self._ended(output, status, messages)

    def _ended(self, output: bytes, status: int, messages: str) -> Outcome:
        program = self._program
        if program.is_command and status in _NOT_FOUND:
            raise CannotRun(Refusal.COMMAND_FAILS(cause=messages.strip()))
        printed = endings.printed_answer(output)
        if status == 0 and printed.verdict is Verdict.WRONG:
            return printed
        # An exception in a thread leaves the status at 0.
        raised = program.source and program.language.exception_in(program.source, messages)
        if raised and (status or not output):
            return raised
        return endings.crashed(program, status, messages) if status else printed
