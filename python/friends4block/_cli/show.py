"""`friends4block show`."""

import shutil
from pathlib import Path

from .._display.text import filmstrip
from .._game import play
from .console import FINE, WRONG, Unusable, cases_in, complain, differs, name_of, wants_colour


def run(file: str, output: str | None, still: bool) -> int:
    if output is not None and Path(output).suffix.lower() not in (".html", ".svg"):
        raise Unusable(f"{output}: the name after -o must end in .html or .svg")
    if still and Path(output or "").suffix.lower() != ".svg":
        raise Unusable("--still needs -o and a name that ends in .svg")
    cases = list(cases_in(file))
    if output is not None and len(cases) > 1:
        raise Unusable(f"{name_of(file)} holds {len(cases):,} boards, but -o saves just one")
    status = FINE
    for index, case in enumerate(cases):
        game = play(case.board)
        if output is not None:
            game.save(output, still=still)
        else:
            width = shutil.get_terminal_size().columns
            if index:
                print()
            print(filmstrip(game.rounds._film(), width, wants_colour()))
        if case.stated not in (None, game.removed):
            complain(differs(file, case, game.removed))
            status = WRONG
    return status
