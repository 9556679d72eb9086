"""A saved player and a class's reports, in a second browser."""

import os
import socket

import pytest

import friends4block as fb
from support.boards import SECOND
from support.player import PLAYER, TILES, drawn
from support.process import command, need
from support.wrong import changed

# Mozilla's driver leaves some files for the collector to close.
pytestmark = [pytest.mark.wide, pytest.mark.filterwarnings("ignore")]
PART = f"document.querySelector('{PLAYER}').shadowRoot.querySelector"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    from marionette_driver.marionette import Marionette

    folder = tmp_path_factory.mktemp("firefox")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    driver = Marionette(
        bin=os.path.realpath(need("firefox-esr")),
        app="fxdesktop",
        port=port,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "log"),
        prefs={"ui.prefersReducedMotion": 1, "network.dns.disabled": True},
    )
    driver.start_session()
    yield driver
    driver.cleanup()


def value(firefox, expression):
    return firefox.execute_script(f"return {expression}", sandbox=None)


def on_show(firefox):
    return drawn(*value(firefox, f"({TILES})(document.querySelector('{PLAYER}'))"))


def type_key(firefox, key):
    firefox.actions.sequence("key", "keyboard").key_down(key).key_up(key).perform()


def test_a_saved_player(firefox, tmp_path):
    (game := fb.play(SECOND)).save(tmp_path / "game.html")
    firefox.navigate((tmp_path / "game.html").as_uri())
    for round in game.rounds:
        assert on_show(firefox) == (round.before.rows, round.cells)
        type_key(firefox, "\ue014")  # the right arrow
    assert on_show(firefox) == (game.final.rows, ())
    value(firefox, f"{PART}('button:last-of-type').focus()")
    type_key(firefox, " ")
    assert value(firefox, f"{PART}('button:last-of-type').textContent") == "Pause"


def test_a_report_from_the_index(firefox, tmp_path):
    (tmp_path / "가람 #1.py").write_text(changed('"."', '"X"'))
    words = "--reports", "out", "--no-fix", "--lang", "ko"
    assert command("grade", "가람 #1.py", *words, cwd=tmp_path)[0] == 1
    firefox.navigate((tmp_path / "out" / "index.html").as_uri())
    firefox.find_element("link text", "가람 #1.py").click()
    assert "FAILED: 가람 #1.py 풀이의" in value(firefox, "document.body.innerText")
    assert on_show(firefox) == (("XX", "XX"), ((0, 0), (0, 1), (1, 0), (1, 1)))
    assert value(firefox, "[...document.images].every(image => image.naturalWidth > 0)")
