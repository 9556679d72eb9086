"""A program with no harness. It is started for one board, prints its answer, and ends."""

import os
import re
import shutil
import sys

from ..._text.rows.judge import judge_format
from ..facts import Refusal
from ..languages.program import Program
from ..languages.python import PYTHON
from ..outcome import CannotRun, Outcome
from .session import MOST_OUTPUT, Session, printed_answer

# cmd.exe may end with status 1 for an unknown command, just as a failing solution would.
_CMD_SYNTAX = re.compile(r"[(@%]|(call|cd|chcp|echo|exit|for|if|pushd|set|start|type)\b", re.I)


def from_command(command: str) -> Program:
    if not command.strip():
        raise CannotRun(Refusal.EMPTY_COMMAND())
    word = re.findall(r'"[^"]*"|[^\s&|<>]+|\S', command)[0]
    name, is_checked = word.strip('"'), sys.platform == "win32" and not _CMD_SYNTAX.match(word)
    if is_checked and not (shutil.which(name) or os.path.isfile(name)):
        raise CannotRun(Refusal.UNKNOWN_COMMAND(word=word))
    return Program(command, command, PYTHON, has_harness=False)


class CommandSession(Session):
    def _send(self) -> None:
        board = self._asked[0].board
        self._process = self._start({"FRIENDS4BLOCK_REQUEST": self._size(board)})
        self._process.write(judge_format(board).encode())
        self._process.write(b"")

    def _outcome(self, limit: float) -> Outcome:
        assert self._process
        output = self._process.read_all(MOST_OUTPUT, self._since + limit)
        status = self._process.status(self._since + limit)
        # That is how a shell says that it found nothing to run.
        if status in (126, 127, 9009) and self.program.is_command:
            raise CannotRun(Refusal.COMMAND_FAILS(cause=self.restart().strip()))
        return self._crashed(status) if status else printed_answer(output)
