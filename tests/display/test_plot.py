"""Boards and rounds in matplotlib."""

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import friends4block as fb
from friends4block._display import svg, tiles
from support.boards import FIRST
from support.process import python


def drawn(thing):
    """Gives the Axes, and a function for the colour at a place, in cells."""
    figure = Figure((6, 6))
    canvas = FigureCanvasAgg(figure)
    ax = figure.subplots()
    assert thing.plot(ax) is ax
    canvas.draw()
    pixels = np.asarray(canvas.buffer_rgba())

    def colour_at(row, column):
        x, y = ax.transData.transform((column, row))
        return bytes(pixels[len(pixels) - round(y), round(x), :3]).hex()

    return ax, colour_at


@pytest.mark.parametrize("rows", [FIRST, ["..$", "가🍎\\"]])
def test_each_tile_has_the_colour_of_the_player(rows):
    _, colour_at = drawn(fb.Board(rows))
    palette = tiles.palette("".join(sorted({*"".join(rows)})))
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            wanted = svg.PANEL[1:] if letter == "." else palette[letter][0]
            assert colour_at(row + 0.4, column) == wanted


def test_a_round_rings_the_blocks_that_vanish():
    first = fb.play(FIRST).rounds[0]
    ax, colour_at = drawn(first)
    assert ax.get_title() == "Round 1: +6, total 6"
    ringed = [(y, x) for y in range(4) for x in range(5) if colour_at(y, x + 0.455) == "ffffff"]
    assert {*first.cells} <= {*ringed} <= {*first.cells, (1, 3), (2, 3)}


def test_a_huge_board_is_cropped_with_a_note_and_an_empty_one_is_a_panel():
    ax, _ = drawn(fb.cases.random(2000, 2000, seed=1))
    assert "Only rows 1936:2000" in ax.texts[0].get_text()
    ax, _ = drawn(fb.Board([]))
    assert len(ax.patches) == 1


def test_with_no_axes_it_makes_a_figure_and_nothing_else_loads_matplotlib():
    script = """
        game = fb.play(["AA", "AA"])
        game._repr_html_()
        print("matplotlib" in sys.modules, "numpy" in sys.modules)
        print(game.start.plot().figure is not game.rounds[0].plot().figure)
    """
    assert python(script, env={"MPLBACKEND": "agg"}).split() == ["False", "False", "True"]
