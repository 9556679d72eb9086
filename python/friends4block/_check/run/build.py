"""Turns a file into a program, with its language's compiler if it has one."""

import time

from ..facts import Refusal
from ..languages import language_of
from ..languages.program import Prepare, Program, SourceFile
from ..outcome import CannotRun
from .children import ChildProcesses
from .process import Process, Stopped

_SECONDS_TO_COMPILE = 120.0
_LINES_SHOWN = 20


class NotCompiled(CannotRun):
    """`messages` is all that the compiler said, with the user's file in place of its copy."""

    messages = ""


def built(source: SourceFile, children: ChildProcesses, prepare: Prepare | None = None) -> Program:
    language = language_of(source.path)
    start, compiler, copy = (prepare or language.prepare)(source, children.new_folder())
    if compiler:
        process = Process(compiler, children, language.env)
        deadline = time.monotonic() + _SECONDS_TO_COMPILE
        try:
            output, status = process.read_all(1 << 20, deadline), process.status(deadline)
        except Stopped:
            raise CannotRun(Refusal.COMPILER_LIMIT(name=source.name)) from None
        finally:
            messages = process.close()
        if status != 0:
            words = (messages + output.decode(errors="replace")).replace(str(copy), source.name)
            lines = [line[:300] for line in words.expandtabs().splitlines()[:_LINES_SHOWN]]
            plainer = language.refusal(source, "\n".join(lines))
            error = NotCompiled(
                plainer or Refusal.DOES_NOT_COMPILE(name=source.name, messages=lines)
            )
            error.messages = words
            raise error
    return Program(source.name, start, language, source=source)
