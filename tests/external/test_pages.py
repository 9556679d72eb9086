"""A class's pages and a saved still, on a phone and on a desktop."""

import pytest

import friends4block as fb
from support.classes import zipped
from support.player import showing
from support.process import command
from support.wrong import RIGHT, changed

pytestmark = pytest.mark.wide

PHONE = {"width": 390, "height": 800}


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_pages_read_on_a_phone(page, tmp_path, lang):
    files = {
        "가람 나래_1234567_assignsubmission_file/a_very_long_name_for_a_solution.py": RIGHT,
        "다온_1234568_assignsubmission_file/a.py": changed("range(n - 1)", "range(n - 2)"),
        "라온_1234569_assignsubmission_file/a.hwp": "",
    }
    (tmp_path / "class.zip").write_bytes(zipped(files))
    command("grade", "class.zip", "--reports", "out", "--lang", lang, cwd=tmp_path)
    page.set_viewport_size(PHONE)
    page.goto((tmp_path / "out" / "index.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator("tbody tr").last.locator("td").last.bounding_box()["width"] > 300

    page.locator("li a", has_text="다온").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    fix = page.locator("pre", has_text="range(n - 1)")
    assert fix.evaluate("fix => getComputedStyle(fix).whiteSpace") == "pre"
    page.keyboard.press("ArrowRight")
    assert showing(page) in ("End", "끝")


def test_a_still_of_a_dozen_rounds_fits_a_slide_and_reads_on_a_phone(browser, page, tmp_path):
    game = fb.play(fb.cases.cascade(6, 8))
    game.save(tmp_path / "a.svg", still=True)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto((tmp_path / "a.svg").as_uri())
    width, height = page.evaluate(
        "s = document.rootElement; [s.width.baseVal.value, s.height.baseVal.value]"
    )
    assert (len(game.rounds), 1.3 < width / height < 2.3) == (11, True)
    with browser.new_context(viewport=PHONE, is_mobile=True, has_touch=True) as context:
        (phone := context.new_page()).goto((tmp_path / "a.svg").as_uri())
        share = "document.querySelector('#frame0 text').getBoundingClientRect().height / innerWidth"
        assert phone.evaluate(share) * PHONE["width"] >= 12
