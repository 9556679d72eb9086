"""Notebooks in a real kernel, and players in a real browser."""

import os
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import sync_playwright

import friends4block as fb
from support.boards import FIRST, SECOND


def executed(notebook, folder):
    return NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        assert not os.environ.get("CI"), "CI must install chromium"
        pytest.skip("needs the chromium browser on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture
def page(browser):
    """A page that can reach nothing but files."""
    page = browser.new_page(offline=True)
    yield page
    page.close()


def showing(player):
    return player.locator("figure:visible figcaption b").all_inner_texts()


def press(player, button):
    """Back and Next are drawn by the style sheet, so they are clicked by position."""
    player.click(position={"x": {"Back": 30, "Next": 110}[button], "y": 16})


def test_two_players_on_one_page_step_apart(page, tmp_path):
    sources = [f"import friends4block as fb; fb.play({rows})" for rows in (FIRST, SECOND)]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    html, _ = HTMLExporter().from_notebook_node(executed(notebook, tmp_path))
    (tmp_path / "page.html").write_text(html, "utf-8")
    page.goto((tmp_path / "page.html").as_uri())
    first, second = page.locator("form").all()
    assert (showing(first), showing(second)) == (["Round 1"], ["Round 1"])
    press(first, "Next")
    assert (showing(first), showing(second)) == (["Round 2"], ["Round 1"])
    second.locator("label", has_text="End").click()
    assert (showing(first), showing(second)) == (["Round 2"], ["End"])
    press(second, "Next")
    press(first, "Back")
    assert (showing(first), showing(second)) == (["Round 1"], ["End"])
    page.keyboard.press("ArrowRight")
    assert showing(first) == ["Round 2"]
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 6


def test_a_player_without_its_style_sheet_is_a_filmstrip(page):
    page.set_content(fb.play(SECOND)._repr_html_())
    page.evaluate("document.querySelector('style').remove()")
    assert showing(page) == ["Round 1", "Round 2", "End"]
    assert page.locator("label:visible").count() == 0


def test_saved_files_step_and_move(page, tmp_path):
    game = fb.play(["BC", "AA", "AA"])
    game.save(tmp_path / "game.html")
    page.goto((tmp_path / "game.html").as_uri())
    press(page.locator("form"), "Next")
    assert showing(page) == ["End"]

    game.save(tmp_path / "game.svg")
    page.goto((tmp_path / "game.svg").as_uri())
    tiles_at = """seconds => {
        document.documentElement.pauseAnimations();
        document.documentElement.setCurrentTime(seconds);
        return [...document.querySelectorAll("[clip-path] > use")]
            .filter(tile => getComputedStyle(tile).opacity == 1)
            .map(tile => tile.y.animVal.value / 20).sort();
    }"""
    assert page.evaluate(tiles_at, 0) == [0, 0, 1, 1, 2, 2]
    assert page.evaluate(tiles_at, 3) == [2, 2]


def test_the_tour_runs_and_catches_its_bug(tmp_path):
    tour = nbformat.read(Path(__file__).parents[1] / "docs" / "tour.ipynb", as_version=4)
    outputs = [
        output for cell in executed(tour, tmp_path).cells for output in cell.get("outputs", [])
    ]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert outputs[-2].data["text/plain"] == "(14, 15)"
    report = outputs[-1].data["text/plain"]
    assert "first goes wrong in round 1, while blocks fall" in report
    assert "line 15:   for i in [*range(m - 1, 0, -1)] * 3:" in report


def test_a_cell_may_check_an_endless_loop_and_draw_a_bar(tmp_path):
    sources = [
        "import friends4block as fb\ndef solution(m, n, board):\n    while True: print(board)",
        "fb.check(solution, timeout=0.3).actual",
        "fb.solve_many([['AA', 'AA']], progress=True)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    _, checked, solved = executed(notebook, tmp_path).cells
    assert [output.data["text/plain"] for output in checked.outputs] == ["'no answer in 0.3 s'"]
    assert "1/1" in str(solved.outputs)
