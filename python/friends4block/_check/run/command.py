"""A program with no harness. It is started for one board, prints its answer, and ends."""

import os
import re
import shutil
import sys

from ..._text.rows.judge import judge_format
from ..._words import excerpt
from ..facts import Ending, Refusal
from ..languages.program import Program
from ..languages.python import PYTHON
from ..outcome import CannotRun, Outcome, Verdict
from .session import Session

_MOST_OUTPUT = 1 << 16
# cmd.exe may end with status 1 for an unknown command, just as a failing solution would.
_CMD_SYNTAX = re.compile(r"[(@%]|(call|cd|chcp|echo|exit|for|if|pushd|set|start|type)\b", re.I)


def from_command(command: str) -> Program:
    if not command.strip():
        raise CannotRun(Refusal.EMPTY_COMMAND())
    word = re.findall(r'"[^"]*"|[^\s&|<>]+|\S', command)[0]
    name, is_checked = word.strip('"'), sys.platform == "win32" and not _CMD_SYNTAX.match(word)
    if is_checked and not (shutil.which(name) or os.path.isfile(name)):
        raise CannotRun(Refusal.UNKNOWN_COMMAND(word=word))
    return Program(command, command, PYTHON._replace(can_trace=False))


class CommandSession(Session):
    def _send(self) -> None:
        self._process = self._start({})
        self._process.write(judge_format(self._asked[0].board).encode())
        self._process.write(b"")

    def _outcome(self, limit: float) -> Outcome:
        assert self._process
        output = self._process.read_all(_MOST_OUTPUT, self._since + limit)
        status, text = self._process.status(self._since + limit), output.decode(errors="replace")
        if status in (126, 127, 9009):  # how a shell says that it found nothing to run
            raise CannotRun(Refusal.COMMAND_FAILS(cause=self.restart().strip()))
        if status != 0:
            return self._crashed(status)
        if re.fullmatch(r"[+-]?[0-9]{1,100}", text := text.strip()):
            return Outcome(Verdict.WRONG, int(text))
        said = Ending.OUTPUT(text=excerpt(text, 100)) if text else Ending.NO_OUTPUT()
        return Outcome(Verdict.NOT_INTEGER, said)
