"""Notebooks in a real kernel, and players in a real browser."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import friends4block as fb
from support.boards import FIRST, SECOND, reference_rounds
from support.player import PLAYER, on_show, press, showing

# On Windows, pyzmq says that it starts a thread of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Proactor event loop:RuntimeWarning")


def executed(notebook, folder):
    return NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()


def test_two_players_in_an_export_step_apart(page, tmp_path):
    sources = [f"import friends4block as fb; fb.play({rows})" for rows in (FIRST, SECOND)]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    html, _ = HTMLExporter().from_notebook_node(executed(notebook, tmp_path))
    (tmp_path / "page.html").write_text(html, "utf-8")
    page.goto((tmp_path / "page.html").as_uri())
    first, second = page.locator(PLAYER).all()
    press(first, "Next")
    assert (showing(first), showing(second)) == ("Round 2", "Round 1")
    second.get_by_role("slider", name="Round").fill("2")
    press(second, "Next")
    press(first, "Back")
    assert (showing(first), showing(second)) == ("Round 1", "End")
    press(first, "Play")
    expect(first.locator("[aria-live]")).to_contain_text("End")


@pytest.mark.parametrize(
    ("rows", "part"),
    [
        (SECOND, slice(None)),
        (fb.cases.random(30, 30, "AB", seed=0).rows, slice(None)),
        (fb.cases.cascade(10, 8).rows, slice(12, None, -5)),
        (["<script>&\"'", '</script>&"', '</script>&"', "<<<<<<<<<<<"], slice(None)),
    ],
)
def test_the_frames_are_those_of_the_reference_method(page, rows, part):
    page.emulate_media(reduced_motion="reduce")
    page.set_content(fb.play(rows).rounds[part]._repr_html_())
    for board, cells in reference_rounds(rows)[:-1][part]:
        assert on_show(page.locator(PLAYER)) == (board, cells)
        press(page, "Next")


def test_blocks_vanish_and_then_fall_unless_motion_is_reduced(page):
    moves = """player => {
        player.shadowRoot.querySelectorAll("button")[1].click();
        return player.shadowRoot.getAnimations().map(move => move.transitionProperty);
    }"""
    for motion, expected in ("no-preference", True), ("reduce", False):
        page.emulate_media(reduced_motion=motion)
        page.set_content(fb.play(SECOND)._repr_html_())
        page.locator(PLAYER).bounding_box()  # so that the first frame has been laid out
        assert ({"scale", "translate"} <= {*page.locator(PLAYER).evaluate(moves)}) == expected


def test_quick_steps_show_the_outline_at_once_and_touch_few_tiles(page):
    page.set_content((game := fb.play(fb.cases.cascade(30, 30)))._repr_html_())
    steps = """player => {
        const root = player.shadowRoot, changes = new MutationObserver(() => {});
        for (const step of [1, 2, 3]) {
            changes.observe(root.querySelector("[role=img]"), {attributes: true, subtree: true});
            changes.takeRecords();
            root.querySelectorAll("button")[1].click();
            getComputedStyle(root.querySelector("i")).scale;
        }
        const touched = new Set(changes.takeRecords().map(change => change.target));
        return [root.getAnimations().length, touched.size];
    }"""
    moving, touched = page.locator(PLAYER).evaluate(steps)
    assert (moving, 4 <= touched <= 70) == (0, True)
    assert on_show(page.locator(PLAYER)) == (game.rounds[3].before.rows, game.rounds[3].cells)


def test_a_saved_player_takes_keys_with_no_click(page, tmp_path):
    fb.play(fb.cases.cascade(8, 8)).save(tmp_path / "a.html")
    page.goto((tmp_path / "a.html").as_uri())
    page.keyboard.press("ArrowRight")
    assert showing(page) == "Round 2"
    page.get_by_role("button", name="Back").focus()
    page.keyboard.press("Space")
    assert showing(page) == "Round 1"
    page.get_by_role("button", name="Back").blur()
    for label in "Pause", "Play":
        page.keyboard.press("Space")
        expect(page.get_by_role("button").last).to_have_text(label)
    assert showing(page) != "Round 1"
    page.set_content(fb.play(["AB"])._repr_html_())
    expect(page.get_by_role("button", name="Play")).to_be_disabled()


def test_a_saved_animation_fills_a_phone_and_can_keep_still(browser, tmp_path):
    fb.play(SECOND).save(tmp_path / "a.svg")
    phone = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
    for motion, moves in ("no-preference", True), ("reduce", False):
        with browser.new_context(**phone, reduced_motion=motion) as context:
            (page := context.new_page()).goto((tmp_path / "a.svg").as_uri())
            width = "document.documentElement.getBoundingClientRect().width / innerWidth"
            assert page.evaluate(width) == pytest.approx(1, abs=0.02)
            pictures = set()
            for seconds in 0, 3:
                page.evaluate(
                    f"s = document.rootElement; s.pauseAnimations(); s.setCurrentTime({seconds})"
                )
                pictures.add(page.screenshot(path=tmp_path / f"{motion}.png"))
            assert (len(pictures) > 1) == moves


def test_without_scripts_a_player_is_a_filmstrip(browser):
    with browser.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).set_content(fb.play(SECOND)._repr_html_())
        assert page.locator("figcaption b").all_inner_texts() == ["Round 1", "Round 2", "End"]


@pytest.mark.parametrize(("name", "still"), [("a.html", False), ("a.svg", False), ("a.svg", True)])
def test_saved_files_fit_a_phone(page, tmp_path, name, still):
    fb.play(fb.cases.cascade(30, 30) if name == "a.html" else fb.cases.random(30, 30, seed=0)).save(
        tmp_path / name, still=still
    )
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto((tmp_path / name).as_uri())
    if name == "a.html":
        page.get_by_role("slider").fill("99")
        place = page.get_by_role("button", name="Next").bounding_box()
        press(page, "Next")
        assert page.get_by_role("button", name="Next").bounding_box() == place
        assert showing(page) == "Round 101"
        assert page.locator("[aria-live]").evaluate("line => line.scrollWidth <= line.clientWidth")
    root = page.locator(":root")
    assert (
        root.evaluate("root => Math.max(root.scrollWidth, root.getBoundingClientRect().width)")
        <= 320
    )


def test_a_saved_animation_moves(page, tmp_path):
    game = fb.play(["BC", "AA", "AA"])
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
    tour = nbformat.read(Path(__file__).parents[2] / "docs" / "tour.ipynb", as_version=4)
    outputs = [
        output for cell in executed(tour, tmp_path).cells for output in cell.get("outputs", [])
    ]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    outputs = [output for output in outputs if "data" in output]
    texts = [output.data["text/plain"] for output in outputs]
    example, preview, report = texts[-3:]
    assert (example, preview) == ("(14, 15)", "")
    assert "a square has an empty cell to its left" in " ".join(report.split())
    assert "9 - break" in report


def test_a_cell_may_check_an_endless_loop_and_draw_a_bar(tmp_path):
    sources = [
        "import friends4block as fb\ndef solution(m, n, board):\n    while True: print(board)",
        "fb.check(solution, timeout=2).actual",
        "fb.solve_many([['AA', 'AA']], progress=True)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    _, checked, solved = executed(notebook, tmp_path).cells
    results = [output.data["text/plain"] for output in checked.outputs if "data" in output]
    assert results == ["", "'no answer in 2 s'"]  # what was shown before the search has gone
    assert "Looking for a" in str(checked.outputs)
    assert "AA" not in str(checked.outputs)
    assert "1/1" in str(solved.outputs)
