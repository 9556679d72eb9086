"""The outcome of a process that ended, or had to be stopped."""

import re
import signal

from ..._support.windows import message_encoding
from ..._support.words import both_ends, excerpt
from ..languages.program import Program
from ..model import Outcome, Verdict
from ..sentences import WINDOWS_CRASHES, Ending
from .process import Process, Stopped

# A program that prints more than this as its answer is stopped.
MOST_OUTPUT = 64 << 10
_INTEGER = re.compile(r"[+-]?[0-9]{1,100}")
_SIGNALS = {-number: number.name for number in signal.Signals if number.name.startswith("SIG")}
_FIRST_WINDOWS_CRASH = 0xC0000000


def messages_of(process: Process, program: Program) -> str:
    """Ends it. What we build writes UTF-8, and a command what the system expects."""
    encoding = message_encoding() if program.is_command else "utf-8"
    return process.close().decode(encoding, "replace")


def printed_answer(output: bytes) -> Outcome:
    """Every integer is `WRONG` here, as it has not been judged yet."""
    text = output.decode(errors="replace").strip()
    if _INTEGER.fullmatch(text):
        return Outcome(Verdict.WRONG, int(text))
    said = Ending.OUTPUT(text=excerpt(text, 100)) if text else Ending.NO_OUTPUT()
    return Outcome(Verdict.NOT_INTEGER, said)


def crashed(program: Program, status: int, messages: str) -> Outcome:
    cause = _cause_of(status)
    if cause is None:
        ending = Ending.STATUS(status=status)
    elif cause in program.language.traps:
        ending = Ending.TRAPPED()
    else:
        ending = Ending.CRASH(cause=cause)
    return Outcome(Verdict.CRASHED, ending, messages=both_ends(messages, 4, 4))


def _cause_of(status: int) -> object:
    if status in WINDOWS_CRASHES:
        return WINDOWS_CRASHES[status]()
    if status >= _FIRST_WINDOWS_CRASH:
        return f"0x{status:08X}"
    return _SIGNALS.get(status)


def stopped(stop: Stopped, limit: float) -> Outcome:
    endings = {
        Verdict.MEMORY: Ending.MEMORY(),
        Verdict.FLOOD: Ending.FLOOD(),
        Verdict.TIMEOUT: Ending.TIME(seconds=limit),
    }
    return Outcome(stop.verdict, endings[stop.verdict])
