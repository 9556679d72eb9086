"""The player in a real JupyterLab, on loopback."""

import json
import os
import secrets
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

import friends4block as fb
from support.boards import FIRST, SECOND
from support.player import PLAYER, on_show, press, showing
from support.wrong import changed

expect.set_options(timeout=60_000)
CASCADE = fb.cases.cascade(30, 30)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its folder and address. It keeps its settings there, and asks the network for nothing."""
    folder, token = tmp_path_factory.mktemp("lab"), secrets.token_hex()
    homes = {
        f"JUPYTER_{kind}_DIR": str(folder / f".{kind}") for kind in ("CONFIG", "DATA", "RUNTIME")
    }
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": False,
        "IdentityProvider.token": token,
        "LabApp.expose_app_in_browser": True,
        "LabApp.news_url": "",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    words = [sys.executable, "-m", "jupyterlab", *(f"--{k}={v}" for k, v in options.items())]
    with (
        (folder / ".log").open("w") as log,
        subprocess.Popen(words, cwd=folder, env=os.environ | homes, stderr=log) as process,
    ):
        try:
            while not [*folder.glob(".RUNTIME/jpserver-*.html")]:
                assert process.poll() is None, (folder / ".log").read_text()
                time.sleep(0.1)
            (found,) = folder.glob(".RUNTIME/jpserver-*.json")
            yield folder, json.loads(found.read_text())["url"], token
        finally:
            # It ends its kernels, but at times then waits for ever for a thread of its own.
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


@pytest.fixture
def lab(browser, server):
    """Opens a notebook of (source, stored output) cells, which it does not trust."""
    (folder, url, token), page = server, browser.new_page(viewport={"width": 1366, "height": 657})

    def open_notebook(*cells):
        name = secrets.token_hex(4)
        made = [
            nbformat.v4.new_code_cell(
                f"import friends4block as fb; {source}",
                outputs=[nbformat.v4.new_output("display_data", {"text/html": html})]
                if html
                else [],
            )
            for source, html in cells
        ]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(
            nbformat.v4.new_notebook(cells=made, metadata=kernel), folder / f"{name}.ipynb"
        )
        page.goto(f"{url}lab/workspaces/{name}/tree/{name}.ipynb?token={token}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'",
            timeout=120_000,
        )
        return page

    yield open_notebook
    page.close()


def do(page, command):
    page.evaluate("command => jupyterapp.commands.execute(command).then(() => {})", command)


def notebook(page, expression):
    return page.evaluate(f"jupyterapp.shell.currentWidget.content.{expression}")


def test_keys_step_one_player_and_untrusted_filmstrips_stay(lab):
    stored = fb.play(SECOND)._repr_html_()
    page = lab((f"fb.play({FIRST})", None), (f"fb.play({FIRST})", None), ("pass", stored))
    do(page, "notebook:run-cell-and-select-next")
    do(page, "notebook:run-cell")
    expect(page.locator(PLAYER)).to_have_count(2)
    first, second = page.locator(PLAYER).all()
    first.get_by_role("img").click()
    keys, shown = ["ArrowRight"] * 2 + ["ArrowLeft"] * 3, []
    for key in keys:
        page.keyboard.press(key)
        shown.append(showing(first))
    assert shown == ["Round 2", "End", "Round 2", "Round 1", "Round 1"]
    assert (showing(first), showing(second), notebook(page, "activeCellIndex")) == (
        "Round 1",
        "Round 1",
        0,
    )
    page.keyboard.press("Shift+Enter")
    page.wait_for_function("jupyterapp.shell.currentWidget.content.activeCellIndex == 1")
    notebook(page, "scrollToItem(2).then(() => {})")
    strip = page.locator(".jp-Cell").last
    expect(strip.locator("figcaption b:visible")).to_have_text(["Round 1", "Round 2", "End"])
    assert strip.locator(PLAYER).count() == 0


def test_the_cascade_stays_put_and_survives_scrolling_and_reloading(lab):
    page = lab(("fb.play(fb.cases.cascade(30, 30))", None), *[("pass\n" * 20, None)] * 30)
    page.emulate_media(reduced_motion="reduce")
    do(page, "notebook:run-cell")
    player, button = page.locator(PLAYER), page.get_by_role("button", name="Next", exact=True)
    player.get_by_role("img").scroll_into_view_if_needed()
    button.click()
    place, board = button.bounding_box(), player.get_by_role("img").bounding_box()
    for _ in range(5):
        press(player, "Next")
    assert (button.bounding_box(), showing(player)) == (place, "Round 7")
    assert 0 < place["y"] < board["y"] + board["height"] < 657
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    last = fb.play(CASCADE).rounds[-1]
    assert (showing(player), on_show(player)) == ("Round 224", (last.before.rows, last.cells))

    notebook(page, "scrollToItem(30).then(() => {})")
    expect(button).not_to_be_in_viewport()
    notebook(page, "scrollToItem(0).then(() => {})")
    player.get_by_role("button", name="Back").click()
    assert showing(player) == "Round 223"

    do(page, "docmanager:save")
    page.reload()
    button.click(timeout=120_000)
    assert showing(player) == "Round 2"


def test_an_interrupted_check_says_so_in_a_line(lab):
    page = lab(("import time; fb.check(lambda *_: time.sleep(99), timeout=99)", None))
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    expect(page.locator(".jp-OutputArea")).to_contain_text(" 0/")
    do(page, "notebook:interrupt-kernel")
    expect(page.locator(".jp-OutputArea-output").last).to_have_text(
        "Interrupted. The solution was stopped."
    )


def test_an_interrupted_search_keeps_what_is_known(lab):
    waits = "    if m == 30: time.sleep(99)\n    total = 0"
    wrong = changed('"."', '"X"', "    total = 0", waits)
    page = lab((f"import time\n{wrong}\nfb.check(solution, timeout=99)", None))
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    expect(page.locator(".jp-OutputArea")).to_contain_text("Testing a fix", timeout=60_000)
    do(page, "notebook:interrupt-kernel")
    expect(page.locator(".jp-OutputArea")).to_contain_text("Interrupted.")
    expect(page.locator(".jp-OutputArea")).to_contain_text("FAILED: solution gives a wrong answer")


def test_a_korean_report_is_wrapped_by_the_browser_and_has_a_korean_player(lab, tmp_path):
    wrong = changed("total += len(marked)", "total += len(marked); grid[0][0] = '.'")
    page = lab((f"\n{wrong}\nfb.check(solution, fix=False, lang='ko')", None))
    page.set_viewport_size({"width": 900, "height": 2000})
    do(page, "notebook:run-cell")
    report = page.locator(".jp-OutputArea-output [lang=ko]")
    expect(report).to_contain_text("잘못된 칸은 흰 테두리로")
    press(report.locator(PLAYER), "다음")
    assert showing(report.locator(PLAYER)) in ("2라운드", "끝")
    assert report.evaluate("report => report.scrollWidth <= report.clientWidth")
    report.screenshot(path=tmp_path / "report.png")
