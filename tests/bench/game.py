"""Long games: their memory, the cost of walking them, and of showing them."""

import friends4block as fb

from .measure import at_most, duration, in_fresh_process, race, table


def _walk(side):
    rounds = fb.play(fb.cases.cascade(side, side)).rounds
    return lambda: sum(len(round.cells) for round in rounds), side * side - 4


def _show(value):
    return lambda: 0 < len(value._repr_html_().encode()) < 1_000_000, True


def run(published):
    work = "sum(len(round.cells) for round in fb.play(fb.cases.cascade(1000, 1000)).rounds)"
    cells, _, _, peak = in_fresh_process("", work)
    assert cells == 999_996
    rows = [["1000×1000 cascade: peak of the whole process", at_most(peak / 1e6, 100, " MB")]]
    for side, seconds in race({side: _walk(side) for side in (100, 1000)}, laps=3).items():
        rows.append(
            [f"{side}×{side} cascade: `.cells` of a round", duration(seconds / (side**2 / 4 - 1))]
        )
    shown = {
        "30×30 cascade: the player": fb.play(fb.cases.cascade(30, 30)),
        "1000×1000 cascade: the player": fb.play(fb.cases.cascade(1000, 1000)),
        "1000×1000 board: its picture": fb.cases.random(1000, 1000, seed=0),
    }
    best = race({name: _show(value) for name, value in shown.items()}, laps=3)
    table("Games", ["Measure", "Result"], rows + [[name, duration(best[name])] for name in best])
