"""Text, HTML and SVG, as far as they can be judged without a browser."""

import base64
import os
import re
import stat
from html.parser import HTMLParser
from string import ascii_uppercase
from xml.etree import ElementTree

import pytest
from hypothesis import given
from IPython.lib.pretty import pretty

import friends4block as fb
from friends4block._display import animation, tiles
from friends4block._display import blocks as moving
from support.boards import FIRST, SECOND, UNICODE, boards
from support.process import python, unix_only

SVG = "{http://www.w3.org/2000/svg}"


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def pictures(html):
    sources = [attributes["src"] for tag, attributes in tags(html) if tag == "img"]
    return [ElementTree.fromstring(base64.b64decode(source.split(",")[1])) for source in sources]


def drawn(picture):
    """The letter at each cell of a picture, and the cells that are outlined."""
    letters = {m.get("id"): "".join(m.itertext()) for m in picture.iter(SVG + "marker")}
    cells, outlined = {}, []
    for path in picture.iter(SVG + "path"):
        if path.get("style") is None:
            continue
        marker, x, y = re.search(r"#(\w+)", path.get("style"))[1], 0, 0
        for dx, dy in re.findall(r"(-?\d+) ?(-?\d+)", path.get("d").removesuffix("h0")):
            x, y = x + int(dx), y + int(dy)
            if marker == "outline":
                outlined.append((y, x))
            elif letters[marker]:
                cells[y, x] = letters[marker]
    return cells, tuple(outlined)


def blocks(rows):
    return {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}


def test_a_game_as_text():
    assert str(fb.play(FIRST)).splitlines() == [
        " Round 1         Round 2         End",
        " +6, total 6     +8, total 14    14 removed",
        " C C B D E       . . . D E       . . . . E",
        "[A A A]D E       . . . D E       . . . . E",
        "[A A A]B F      [C C B B]F       . . . D F",
        " C C B B F      [C C B B]F       . . . D F",
        "",
        "4x5 board: 14 blocks removed in 2 rounds",
    ]


def test_text_wraps_and_shows_every_round_of_an_official_board():
    text = str(fb.play(fb.cases.cascade(30, 30)))
    assert max(map(len, text.splitlines())) <= 80
    assert re.findall(r"total (\d+)", text) == [str(4 * k) for k in range(1, 225)]


def test_text_lines_up_wide_cells_and_hides_those_that_act_on_a_terminal():
    lines = str(fb.play(["가가A", "가가\u202e"])).splitlines()
    assert [line[:9].rstrip() for line in lines[2:4]] == ["[가 가]A", "[가 가]\ufffd"]


@given(boards())
def test_pictures_show_each_round(rows):
    game = fb.play(rows)
    expected = [(blocks(r.before), r.cells) for r in game.rounds] + [(blocks(game.final), ())]
    assert [drawn(picture) for picture in pictures(game._repr_html_())] == expected
    assert drawn(*pictures(game.start._repr_html_())) == (blocks(rows), ())


def test_a_slice_of_rounds_and_one_round_draw_themselves():
    rounds = fb.play(fb.cases.cascade(30, 30)).rounds
    assert len(pictures(rounds[100:103]._repr_html_())) == 4
    shown = [drawn(picture)[0] for picture in pictures(rounds[200]._repr_html_())]
    assert shown == [blocks(rounds[200].before), blocks(rounds[200].after)]
    assert "After round 201" in str(rounds[200])


def test_a_player_has_no_style_sheet_no_id_and_nothing_to_fetch():
    found = tags(fb.play(SECOND)._repr_html_())
    assert not {"style", "link", "iframe", "svg"} & {tag for tag, _ in found}
    assert [attributes for tag, attributes in found if tag == "script"] == [{}]
    assert not any("id" in attributes for _, attributes in found)
    images = [attributes for tag, attributes in found if tag == "img"]
    assert all(image["src"].startswith("data:") for image in images)
    assert images[0]["alt"] == "Round 1: +11, total 11. Rows: " + ", ".join(SECOND)


def test_cells_stay_text(tmp_path):
    rows = ["<script>&\"'{}$$]]>", "</svg>&amp;<!~~$$>"]
    game, plain = fb.play(rows), fb.play([re.sub(r"[^$]", "A", rows[0]), "B" * 18])
    assert drawn(pictures(game._repr_html_())[0])[0] == blocks(rows)
    assert {tag for tag, _ in tags(game._repr_html_())} == {t for t, _ in tags(plain._repr_html_())}
    game.save(tmp_path / "game.html")
    game.save(tmp_path / "game.svg")
    assert [tag for tag, _ in tags((tmp_path / "game.html").read_text("utf-8"))].count(
        "script"
    ) == 1
    letters = {
        "".join(m.itertext()) for m in ElementTree.parse(tmp_path / "game.svg").iter(SVG + "marker")
    }
    assert letters == {"", *"".join(rows)}


@given(boards(UNICODE, largest=4))
def test_any_characters_make_well_formed_svg(rows):
    game = fb.play(rows)
    assert drawn(pictures(game._repr_html_())[0])[0].keys() == blocks(rows).keys()
    assert ElementTree.fromstring(animation.document(game.rounds._film())).tag == SVG + "svg"


def test_letters_are_legible_and_neighbours_differ_in_grey():
    def light(colour):
        red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(colour))
        return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(*pair):
        return max(map(light, pair)) / min(map(light, pair))

    palette = tiles.palette(ascii_uppercase)
    fills = [palette[letter][0] for letter in ascii_uppercase]
    assert len(set(fills)) == 26
    assert min(contrast(*palette[letter]) for letter in ascii_uppercase) >= 4.5
    assert min(map(contrast, fills, fills[1:])) >= 1.4


@pytest.mark.parametrize(
    "make",
    [
        lambda: fb.cases.cascade(1000, 1000),
        lambda: fb.cases.random(1000, 1000, seed=0),
        lambda: fb.cases.random(2, 100_000, "가나", seed=0),
        lambda: [
            row.translate({c: c + 0x1F5C0 for c in range(65, 91)})
            for row in fb.cases.cascade(70, 64)
        ],
    ],
)
@pytest.mark.wide
def test_displays_are_bounded_and_say_what_they_leave_out(make, tmp_path):
    game = fb.play(make())
    game.save(tmp_path / "game.html")
    game.save(tmp_path / "game.svg")
    game.save(tmp_path / "still.svg", still=True)
    saved = [path.read_text("utf-8") for path in tmp_path.iterdir()]
    for shown in str(game), game._repr_html_(), game.start._repr_html_(), *saved:
        assert len(shown.encode()) < 1_000_000
        assert "rows" in shown and "Print" in shown
    assert len(pretty(game.start)) < 100


@pytest.mark.parametrize(
    "letters", ["라어나카", "aA라Bb", "".join(map(chr, range(0xAC00, 0xACFF)))]
)
def test_the_kinds_of_a_game_differ_in_colour_and_keep_it(letters):
    def fills(picture):
        tiles = (m for m in picture.iter(SVG + "marker") if m.get("id").startswith("mt"))
        return {"".join(m.itertext()): m.find(f".//{SVG}use").get("fill") for m in tiles}

    rows = [(letters[k : k + 60] + letters[0] * 60)[:60] for k in range(0, len(letters), 60)]
    first, *_, last = map(fills, pictures(fb.play([*rows, *[letters[0] * 60] * 2])._repr_html_()))
    assert len({*first.values()}) == len(letters)
    assert last.items() <= first.items()


def test_a_still_has_every_round_and_nothing_that_moves(tmp_path):
    (game := fb.play(SECOND)).save(tmp_path / "a.svg", still=True)
    still = ElementTree.parse(tmp_path / "a.svg").getroot()
    outlined = [path for path in still.iter(SVG + "path") if "#outline" in path.get("style", "")]
    assert (len(outlined), len(still.findall(f".//{SVG}svg")), still.find(f".//{SVG}animate")) == (
        2,
        3,
        None,
    )
    with pytest.raises(ValueError, match=r"a still as 'a.html'.* in \.svg"):
        game.save(tmp_path / "a.html", still=True)


def test_any_official_game_is_whole_in_a_small_player(tmp_path):
    for board in fb.cases.random(30, 30, "AB", seed=0), fb.cases.cascade(30, 30):
        shown = (game := fb.play(board))._repr_html_()
        assert (len(shown.encode()) <= 300_000, "left out" in shown) == (True, False)
    for path in tmp_path / "game.html", tmp_path / "game.SVG":
        game.save(str(path))
        assert "Round 224" in path.read_text("utf-8")
        assert "left out" not in path.read_text("utf-8")


@pytest.mark.parametrize(
    "board", [SECOND, fb.cases.random(90, 70, "AB", seed=1), fb.cases.cascade(100, 4)]
)
def test_the_animation_puts_every_block_where_the_game_does(board):
    frames = fb.play(board).rounds._film().frames()
    followed = moving.follow(frames)
    for time, frame in enumerate(frames):
        standing = [b for b in followed if b.vanishes is None or b.vanishes >= time]
        places = [
            (b.rows[sum(fall < time for fall in b.falls)], b.column, b.letter) for b in standing
        ]
        seen = sorted(((y, x), letter) for y, x, letter in places if 0 <= y < len(frame.rows))
        assert seen == sorted(blocks(frame.rows).items())


def test_a_long_animation_does_not_flash():
    root = ElementTree.fromstring(
        animation.document(fb.play(fb.cases.cascade(30, 30)).rounds._film())
    )
    (seconds,) = {float(move.get("dur")[:-1]) for move in root.iter(SVG + "animate")}
    veils = root.findall(f".//*[@class='f4b-moving']//{SVG}path[@fill-rule]")
    assert (224 / seconds < 3, veils) == (True, [])


def test_save_refuses_what_it_cannot_write(tmp_path):
    game = fb.play(FIRST)
    (tmp_path / "folder.svg").mkdir()
    with pytest.raises(ValueError, match=r"'game.png'.*\.html or \.svg"):
        game.save(tmp_path / "game.png")
    for name, error in ("folder.svg", IsADirectoryError), ("missing/game.svg", FileNotFoundError):
        with pytest.raises(error) as caught:
            game.save(tmp_path / name)
        assert caught.value.filename == str(tmp_path / name)
    assert os.listdir(tmp_path) == ["folder.svg"]


@unix_only
def test_a_failed_write_leaves_the_old_file(tmp_path):
    (tmp_path / "game.html").write_text("old")
    script = """
        import resource
        sys.dont_write_bytecode = True
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        try:
            fb.play(["AA", "AA"]).save(sys.argv[1])
        except OSError as error:
            print(error.strerror)
    """
    assert python(script, tmp_path / "game.html") == "File too large"
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("game.html", "old")]


@unix_only
def test_save_keeps_links_and_modes(tmp_path):
    real, link = tmp_path / "real.svg", tmp_path / "link.svg"
    real.touch(0o640)
    link.symlink_to(real)
    fb.play(FIRST).save(link)
    assert link.is_symlink()
    assert (real.read_text("utf-8")[:4], stat.S_IMODE(real.stat().st_mode)) == ("<svg", 0o640)
