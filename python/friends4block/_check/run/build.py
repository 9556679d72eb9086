"""Turns a file into a program, with its language's compiler if it has one."""

import re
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
    def __init__(self, source: SourceFile, messages: str) -> None:
        """`messages` is all that the compiler said, with the user's file in place of its copy."""
        lines = [line[:300] for line in messages.expandtabs().splitlines()[:_LINES_SHOWN]]
        super().__init__(Refusal.DOES_NOT_COMPILE(name=source.name, messages=lines))
        self.source, self.messages = source, messages


def first_built(source: SourceFile, children: ChildProcesses) -> Program:
    """Settles its dialect, which later builds of `Program.source` keep."""
    language, failures = language_of(source), list[NotCompiled]()
    for dialect in language.dialects:
        try:
            return built(source._replace(dialect=dialect), children)
        except NotCompiled as error:
            failures.append(error)
    # A compiler that lacks a dialect finds no error in any line.
    best = min(failures, key=lambda e: len(re.findall(r"\d: [a-z ]*error", e.messages)) or 1e9)
    if language.alone:
        built(best.source, children, language.alone)
    plainer = language.refusal(source, best.messages)
    raise CannotRun(plainer) if plainer else best


def built(source: SourceFile, children: ChildProcesses, prepare: Prepare | None = None) -> Program:
    language, folder = language_of(source), children.new_folder()
    start, compiler, copy, has_harness = (prepare or language.prepare)(source, folder)
    if compiler:
        # A compiler that is killed cannot remove its temporary files, so they go in our folder.
        env = {**language.env, **dict.fromkeys(["TMPDIR", "TMP", "TEMP"], ".")}
        process = Process(compiler, children, env, folder)
        deadline = time.monotonic() + _SECONDS_TO_COMPILE
        try:
            output, status = process.read_all(1 << 20, deadline), process.status(deadline)
        except Stopped:
            raise CannotRun(Refusal.COMPILER_LIMIT(name=source.name)) from None
        finally:
            messages = process.close()
        if status != 0:
            words = (messages + output).decode(errors="replace")
            named = rf"(?m)(?:^|(?<=from ))(?:\.[/\\])?{re.escape(copy)}(?=:)"
            raise NotCompiled(source, re.sub(named, lambda _: source.name, words))
    return Program(source.name, start, language, source=source, has_harness=has_harness)
