"""Prints the benchmark's tables as Markdown."""

import argparse
import importlib
import platform
import re
from pathlib import Path

import friends4block as fb

PARTS = ["solver", "forms", "scale", "batch", "judge", "game", "text", "command", "check", "fix"]
PARTS += ["classroom", "regrade", "bulk"]
BESIDE_THE_CHECKOUT = Path(__file__).parents[3] / "shared" / "reference" / "rotate_filter.py"


def main():
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument(
        "--published",
        type=Path,
        default=BESIDE_THE_CHECKOUT,
        help="a file with the published rotate-and-filter solution(m, n, board)",
    )
    parser.add_argument(
        "--earlier",
        type=Path,
        metavar="WHEEL",
        help="only compare the solver with the one in this wheel, on each back end",
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if not options.published.is_file():
        parser.error("give --published FILE, the Python solution to compare with")

    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{cpu[1] if cpu else platform.machine()}, Python {platform.python_version()},", end=" ")
    print(f"back end {fb.backend()}")
    if options.earlier:
        importlib.import_module("bench.release").compare(options.earlier)
        return
    for part in options.parts or PARTS:
        importlib.import_module(f"bench.{part}").run(options.published)


main()
