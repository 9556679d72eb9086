"""Tells this computer's troubles from a solution's faults."""

import contextlib
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import psutil

from ..._case import Case
from ..._core import Board
from ..languages import language_of
from ..languages.language import Language
from ..model import CannotRun, MachineTrouble, Outcome, SourceFile, Verdict
from ..sentences import Ending, Fact, Trouble
from .build import first_built
from .children import ChildProcesses
from .process import MAX_MEMORY
from .session import Session

# How runtimes, compilers and the system speak of each shortage.
_NO_DISK = re.compile("No space left|ENOSPC|quota exceeded|not enough space|File too large|XFSZ")
_NO_DESCRIPTORS = re.compile("(?i)too many open files")
_NO_MEMORY = re.compile(
    "(?i)MemoryError|bad_alloc|out of memory|(cannot|unable to) allocate|memory exhausted"
    "|failed to map|allocation (still )?failed|SIGKILL|new thread|native thread|pthread_create"
)
# With less than this, even a right solution may run short.
_LEAST_DISK = 64 << 20
_LEAST_DESCRIPTORS = 256
# A runtime reserves much more than it uses.
_LEAST_ADDRESS_SPACE = 4 * MAX_MEMORY
_MEMORY_LIMIT_OF_A_CONTAINER = Path("/sys/fs/cgroup/memory.max")

_SELF_TEST = Case(Board(["AA", "AA"]), 4)
_SECONDS_FOR_THE_SELF_TEST = 60.0


@contextlib.contextmanager
def session_with(source: SourceFile, children: ChildProcesses, timeout: float) -> Iterator[Session]:
    """Builds a user's file. If that cannot be run, this computer is the first suspect."""
    language = language_of(source)
    try:
        with Session(first_built(source, children), children, timeout) as session:
            yield session
    except CannotRun as refusal:
        # These two name what this computer lacks already.
        if not {"tool", "package"} & refusal.reason.values.keys():
            _rule_out_a_shortage(repr(refusal.reason.values), children)
            self_test(language, children)
        raise


def rule_out_the_machine(session: Session, outcomes: list[Outcome]) -> None:
    """Raises `MachineTrouble` if this computer may be why these plain runs failed."""
    failures = [outcome for outcome in outcomes if outcome.failure]
    if not failures:
        return
    words = [(outcome.value, outcome.messages) for outcome in failures]
    _rule_out_a_shortage(repr([words, session.skipped]), session.children)
    has_crashed = any(outcome.verdict is Verdict.CRASHED for outcome in failures)
    if has_crashed and session.program.source:
        self_test(session.program.language, session.children)


def self_test(language: Language, children: ChildProcesses) -> None:
    """Builds and runs a solution that cannot be at fault."""
    name = f"self-test{language.suffixes[0]}"
    source = SourceFile(name, PurePosixPath(name), language.self_test, language.self_test)
    cause: object
    try:
        with Session(first_built(source, children), children, _SECONDS_FOR_THE_SELF_TEST) as trial:
            outcome = trial.plain(_SELF_TEST, trial.timeout)
        if not outcome.failure:
            return
        cause = Ending.WITH_MESSAGES(ending=outcome.value, messages=outcome.messages)
    except CannotRun as refusal:
        cause = refusal.reason
    raise MachineTrouble(Trouble.TOOLCHAIN(language=language.name, cause=cause))


def _rule_out_a_shortage(words: str, children: ChildProcesses) -> None:
    """A solution can also run short by its own fault. So this computer must really be short."""
    reason: Fact | None = None
    if _NO_DISK.search(words) and _disk_at_hand(children.folder) < _LEAST_DISK:
        reason = Trouble.DISK(folder=str(children.folder.parent))
    elif _NO_DESCRIPTORS.search(words) and _limit("RLIMIT_NOFILE") < _LEAST_DESCRIPTORS:
        reason = Trouble.DESCRIPTORS()
    elif _NO_MEMORY.search(words) and _is_short_of_memory():
        reason = Trouble.MEMORY()
    if reason:
        raise MachineTrouble(reason)


def _disk_at_hand(folder: Path) -> float:
    return min(shutil.disk_usage(folder).free, _limit("RLIMIT_FSIZE"))


def _is_short_of_memory() -> bool:
    if min(_limit("RLIMIT_AS"), _limit("RLIMIT_DATA")) < _LEAST_ADDRESS_SPACE:
        return True
    at_hand = psutil.virtual_memory().available
    with contextlib.suppress(OSError, ValueError):  # there is no such limit
        at_hand = min(at_hand, int(_MEMORY_LIMIT_OF_A_CONTAINER.read_text()))
    return at_hand <= MAX_MEMORY


def _limit(name: str) -> float:
    if sys.platform == "win32":
        return float("inf")
    import resource

    soft, _ = resource.getrlimit(getattr(resource, name))
    return float("inf") if soft == resource.RLIM_INFINITY else soft
