"""The command line's grammar and its help."""

import argparse
from importlib import import_module
from typing import NoReturn

from .._core import __version__
from .._words import printable

_EXAMPLES = """examples:
  echo '["CCBDE", "AAADE", "AAABF", "CCBBF"]' | friends4block solve
  friends4block show board.txt
  friends4block check mine.py
  friends4block cases tests/

exit status:
  0  fine
  1  a wrong solution, an invalid file, or a stated answer that differs
  2  input or arguments that cannot be used"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def dispatch(words: list[str]) -> int:
    options = vars(_parser().parse_args(words))
    status: int = import_module(f".{options.pop('module')}", __package__).run(**options)
    return status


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
        "solve", "print each board's answer, and nothing else", "< 001.in", "a.txt b.jsonl"
    )
    solve.add_argument("files", nargs="*", metavar="FILE", help=any_form)

    show = command("show", "draw the rounds, or save them", "board.txt", "board.txt -o rounds.svg")
    show.add_argument("file", nargs="?", default="-", metavar="FILE", help=any_form)
    show.add_argument(
        "-o", "--output", metavar="OUT", help="a player (.html) or an animation (.svg)"
    )

    validate = command(
        "validate",
        "hold a file to the judge format and the official limits",
        "001.in",
        "--kattis < 001.in",
    )
    validate.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="standard input if none or '-'"
    )
    validate.add_argument("--kattis", action="store_true", help="exit 42 if valid, and 43 if not")
    return parser
