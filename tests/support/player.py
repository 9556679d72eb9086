"""Reads and works a player in a browser."""

PLAYER = "friends4block-player-2"

TILES = """player => {
    const board = player.shadowRoot.querySelector("[role=img]");
    const area = board.getBoundingClientRect();
    const [m, n] = JSON.parse(player.dataset.game).shape;
    const tiles = [...board.children].map(tile => [tile, tile.getBoundingClientRect()]);
    return [m, n, tiles.filter(([, box]) => box.width > 0).map(([tile, box]) => [
        Math.floor((box.y + box.height / 2 - area.y) / area.height * m),
        Math.floor((box.x + box.width / 2 - area.x) / area.width * n),
        tile.textContent,
        getComputedStyle(tile).boxShadow != "none",
    ])];
}"""


def showing(player):
    return player.locator("[aria-live]").inner_text().partition(":")[0]


def press(player, button):
    player.get_by_role("button", name=button).click(force=True)


def on_show(player):
    return drawn(*player.evaluate(TILES))


def drawn(m, n, tiles):
    """The rows that are drawn, going by where the tiles lie, and the cells that have a ring."""
    letters = {(y, x): letter for y, x, letter, _ in tiles}
    rows = tuple("".join(letters.get((y, x), ".") for x in range(n)) for y in range(m))
    return rows, tuple(sorted((y, x) for y, x, _, marked in tiles if marked))
