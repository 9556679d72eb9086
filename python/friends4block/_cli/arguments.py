"""The command line's grammar and its help."""

import argparse
import signal
import sys
from importlib import import_module
from typing import NoReturn

from .._core import __version__
from .._support.words import printable
from .console import Unusable

_EXAMPLES = """examples:
  friends4block solve board.txt
  friends4block show board.txt
  friends4block check mine.py
  friends4block grade class.zip --xlsx marks.xlsx --reports feedback
  friends4block cases tests/

exit status:
  0  fine
  1  a wrong solution, an invalid file, or a stated answer that differs
  2  input or arguments that cannot be used"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def dispatch(words: list[str]) -> int:
    # So that a command clears up after itself, as it does for Ctrl-C.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    options = vars(_parser().parse_args(words))
    command = options.pop("module")
    if command in ("check", "grade"):
        _require_the_extra()
    status: int = import_module(f".{command}", __package__).run(**options)
    return status


def _require_the_extra() -> None:
    from .._check.extra import require_the_extra

    try:
        require_the_extra()
    except ImportError as error:
        raise Unusable(*str(error).split("\n")) from None


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="friends4block",
        description='Solve, watch and debug the Kakao "Friends 4 Block" puzzle.',
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"friends4block {__version__}")
    commands = parser.add_subparsers(
        title="commands", dest="module", metavar="COMMAND", required=True
    )

    def command(name: str, summary: str, *examples: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog="examples:" + "".join(f"\n  friends4block {name} {line}" for line in examples),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    any_form = "rows, a list, a table, CSV or JSON; standard input if none or '-'"

    solve = command(
        "solve", "print each board's answer, and nothing else", "001.in", "--json log.jsonl"
    )
    solve.add_argument("files", nargs="*", metavar="FILE", help=any_form)
    solve.add_argument(
        "--json", action="store_true", dest="as_json", help="an object for each case or bad record"
    )

    show = command("show", "draw the rounds, or save them", "board.txt", "board.txt -o rounds.svg")
    show.add_argument("file", nargs="?", default="-", metavar="FILE", help=any_form)
    show.add_argument(
        "-o", "--output", metavar="OUT", help="a player (.html) or an animation (.svg)"
    )
    show.add_argument("--still", action="store_true", help="an .svg of the rounds side by side")

    check = command(
        "check",
        "find a small board that a solution gets wrong; this runs its code",
        "mine.py",
        "Solution.java",
        '--command "ruby mine.rb"',
    )
    which = check.add_mutually_exclusive_group(required=True)
    which.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a solution in Python, Java, C++ or JavaScript, or a notebook",
    )
    which.add_argument(
        "--command",
        metavar="CMD",
        help="a program that reads 'm n' and the rows, and prints the answer",
    )
    check.add_argument(
        "--seed", type=int, default=0, metavar="S", help="which boards to try (default: 0)"
    )

    grade = command(
        "grade",
        "score many solutions; this runs their code",
        "class.zip --xlsx marks.xlsx --reports feedback --workers -1",
        "*.java --tests data --json",
    )
    grade.add_argument(
        "files", nargs="+", metavar="PATH", help="solutions, or folders or zips of them"
    )
    grade.add_argument("--xlsx", metavar="FILE", help="write a mark sheet for Excel")
    grade.add_argument("--csv", metavar="FILE", help="write a mark sheet as CSV")
    grade.add_argument(
        "--student", metavar="REGEX", help="its first group, found in a file's path, is the student"
    )
    grade.add_argument("--reports", metavar="DIR", help="write a report for each failing solution")
    grade.add_argument(
        "--tests", metavar="DIR", help=".in files with .out or .ans (default: what cases writes)"
    )
    grade.add_argument(
        "--workers",
        type=int,
        default=1,
        metavar="N",
        help="files to run at once, or -1 for one on each core (default: 1)",
    )
    grade.add_argument("--json", action="store_true", dest="as_json", help="one object a line")
    for runs_code in check, grade:
        runs_code.add_argument(
            "--no-fix", action="store_false", dest="fix", help="do not look for a fix, or show one"
        )
        runs_code.add_argument(
            "--timeout", type=float, metavar="SECONDS", help="the time for each board (default: 5)"
        )
        runs_code.add_argument(
            "--lang", choices=["en", "ko"], help="English or Korean (default: your locale's)"
        )

    cases = command("cases", "write a judge's test files", "test", "data/secret --ext ans")
    cases.add_argument("folder", metavar="DIR", help="where NNN.in and its answer go")
    cases.add_argument(
        "--seed", type=int, default=0, metavar="S", help="which boards to draw from (default: 0)"
    )
    cases.add_argument(
        "--count", type=int, default=60, metavar="N", help="how many cases (default: 60)"
    )
    cases.add_argument(
        "--ext", choices=["out", "ans"], default="out", help="the answers' extension (default: out)"
    )
    cases.add_argument("--force", action="store_true", help="replace files that exist")

    validate = command(
        "validate",
        "check that files are in the judge format and within the official limits",
        "tests/*.in",
        "--kattis 001.in",
    )
    validate.add_argument("files", nargs="*", metavar="FILE", help="standard input if none or '-'")
    validate.add_argument("--kattis", action="store_true", help="exit 42 if valid, and 43 if not")
    return parser
