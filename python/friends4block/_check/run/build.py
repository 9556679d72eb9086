"""Turns a file into a program, with its language's compiler if it has one."""

import math
import re
from pathlib import Path

from ..languages import language_of
from ..languages.language import OWN_FILES, Build, Purpose
from ..languages.program import Program
from ..model import CannotRun, SourceFile
from ..sentences import Refusal
from .children import ChildProcesses, Launch
from .private_copy import make_private_copy
from .process import Process, Stopped

_SECONDS_TO_COMPILE = 120.0
_MOST_OUTPUT = 1 << 20
_LINES_SHOWN = 20
_LONGEST_LINE = 300
_ERROR_IN_A_LINE = re.compile(r"\d: [a-z ]*error")
# A compiler that is killed cannot remove its temporary files, so they go in our folder.
_TEMPORARY_FILES = dict.fromkeys(["TMPDIR", "TMP", "TEMP"], ".")


class NotCompiled(CannotRun):
    def __init__(self, source: SourceFile, messages: str) -> None:
        """`messages` is all that the compiler said, with the user's file in place of its copy."""
        lines = messages.expandtabs().splitlines()[:_LINES_SHOWN]
        shown = [line[:_LONGEST_LINE] for line in lines]
        super().__init__(Refusal.DOES_NOT_COMPILE(name=source.name, messages=shown))
        self.source = source
        self.messages = messages

    @property
    def error_count(self) -> float:
        """A compiler that lacks a dialect finds no error in any line, which is worst of all."""
        return len(_ERROR_IN_A_LINE.findall(self.messages)) or math.inf


def first_built(source: SourceFile, children: ChildProcesses) -> Program:
    """Settles its dialect, which later builds of `Program.source` keep."""
    language = language_of(source)
    failures = []
    for dialect in language.dialects:
        try:
            return built(source._replace(dialect=dialect), children)
        except NotCompiled as error:
            failures.append(error)
    best = min(failures, key=lambda failure: failure.error_count)
    if language.compiles_for_errors:
        built(best.source, children, Purpose.ERRORS)
    plainer = language.refusal(source, best.messages)
    raise CannotRun(plainer) if plainer else best


def built(
    source: SourceFile, children: ChildProcesses, purpose: Purpose = Purpose.TESTING
) -> Program:
    language = language_of(source)
    folder = children.new_folder()
    build = language.build(source, folder, purpose)
    if build.compiler:
        make_private_copy(source, {}, folder / OWN_FILES)
        _compile(source, build, folder, children)
    return Program(
        source.name, language, build.harness, build.whole, build.env, build.texts, source=source
    )


def _compile(source: SourceFile, build: Build, folder: Path, children: ChildProcesses) -> None:
    assert build.compiler
    process = Process(Launch(build.compiler, {**build.env, **_TEMPORARY_FILES}, folder), children)
    process.write(b"")
    try:
        output = process.read_all(_MOST_OUTPUT, _SECONDS_TO_COMPILE)
        status = process.status(_SECONDS_TO_COMPILE)
    except Stopped:
        raise CannotRun(Refusal.COMPILER_LIMIT(name=source.name)) from None
    finally:
        messages = process.close()
    if status != 0:
        words = (messages + output).decode(errors="replace")
        raise NotCompiled(source, _with_own_names(words, build.compiled_name, source.name))


def _with_own_names(messages: str, compiled_name: str, own_name: str) -> str:
    start_of_a_path = r"(?m)(?:^|(?<=from ))(?:\.[/\\])?"
    messages = re.sub(rf"{start_of_a_path}{OWN_FILES}[/\\](\.[/\\])?", "", messages)
    return re.sub(
        rf"{start_of_a_path}{re.escape(compiled_name)}(?=:)", lambda _: own_name, messages
    )
