"""Wrong solutions of our own: a right one, with a line or two changed."""

RIGHT = """\
def solution(m, n, board):
    grid = [list(row) for row in board]
    total = 0
    while True:
        marked = set()
        for i in range(m - 1):
            for j in range(n - 1):
                square = [(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)]
                if grid[i][j] != "." and len({grid[y][x] for y, x in square}) == 1:
                    marked.update(square)
        if not marked:
            return total
        total += len(marked)
        for y, x in marked:
            grid[y][x] = "."
        for x in range(n):
            column = [row[x] for row in grid]
            column = ["."] * column.count(".") + [block for block in column if block != "."]
            for y in range(m):
                grid[y][x] = column[y]
"""

_MARK = "marked.update(square)"
_FALL = """column = ["."] * column.count(".") + [block for block in column if block != "."]"""
_SQUARE = """if grid[i][j] != "." and len({grid[y][x] for y, x in square}) == 1:"""

_GROUP = """
def group(grid, i, j):
    found = [(i, j)]
    for y, x in found:
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < len(grid) and 0 <= u < len(grid[0]) and (v, u) not in found:
                found += [(v, u)] * (grid[v][u] == grid[i][j])
    return found
"""

_REVISIT = """
def visit(grid, i, j):
    if i + 1 < len(grid) and j + 1 < len(grid[0]):
        if grid[i][j] == grid[i + 1][j] == grid[i][j + 1] == grid[i + 1][j + 1]:
            visit(grid, i + 1, j)
            visit(grid, i, j + 1)
"""


def edited(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def changed(*pairs, before=""):
    return before + edited(RIGHT, *pairs)


def _falling(*lines):
    return changed(_FALL, "\n            ".join(lines))


# Each has the area of the smallest known board that shows it, and words that its hint must hold.
WRONG = {
    "a letter as the empty mark": (changed('"."', '"X"'), 4, "the letter X"),
    "the top row is not blanked": (
        changed('grid[y][x] = "."', 'grid[y][x] = "." if y else grid[y][x]'),
        15,
        "never made empty",
    ),
    "the top row does not fall": (
        _falling("top = column.pop(0)", _FALL, "column.insert(0, top)"),
        12,
        "top row never",
    ),
    "m and n mixed up": (changed("(m, n, board)", "(n, m, board)"), 6, "m and n differ"),
    "overlaps counted twice": (
        changed(_MARK, _MARK + "; total += 4", "total += len(marked)", "pass"),
        6,
        "counted twice",
    ),
    "a hard-coded size": (changed("for x in range(n)", "for x in range(5)"), 4, None),
    "removing during the scan": (
        changed(_MARK, _MARK + "; grid[i][j : j + 2] = grid[i + 1][j : j + 2] = '..'"),
        6,
        "during the scan",
    ),
    "one round": (changed("total += len(marked)", "return len(marked)"), 8, "after round 1"),
    "a hundred rounds": (
        changed("while True", "for _ in range(100)") + "    return total\n",
        404,
        "too low",
    ),
    "blocks fall one step": (
        _falling(
            "for y in range(m - 1, 0, -1):",
            "    if column[y] == '.': column[y], column[y - 1] = column[y - 1], '.'",
        ),
        8,
        "do not fall far enough",
    ),
    "n passes where m are needed": (
        _falling(
            "for y in [*range(m - 1)] * n:",
            "    if column[y + 1] == '.': column[y], column[y + 1] = '.', column[y]",
        ),
        18,
        None,
    ),
    "two letters taken for one": (
        changed("list(row)", "list(row.replace('Z', 'A'))"),
        4,
        "the letter Z appears",
    ),
    "stops when a round repeats the last": (
        changed(
            "total = 0",
            "total, last = 0, None",
            "if not marked:",
            "if marked in (set(), last):",
            "total += len(marked)",
            "total, last = total + len(marked), marked",
        ),
        24,
        None,
    ),
    "blocks pass one gap only": (
        _falling(
            "low = high = max([y + 1 for y in range(m) if column[y] == '.'], default=0)",
            "while high and column[high - 1] == '.': high -= 1",
            "column = column[high:low] + column[:high] + column[low:]",
        ),
        14,
        "lowest gap",
    ),
    "any group of four": (
        changed(
            "range(m - 1)",
            "range(m)",
            "range(n - 1)",
            "range(n)",
            _SQUARE,
            "if grid[i][j] != '.' and (i, j) not in marked "
            "and len(square := group(grid, i, j)) > 3:",
            before=_GROUP,
        ),
        6,
        "four or more",
    ),
    "removing shifts the indices": (
        changed(
            'grid[y][x] = "."',
            "pass",
            _FALL,
            "for y in sorted((y for y, u in marked if u == x), reverse=True): "
            "column.insert(0, '.'); column.pop(y + 1)",
        ),
        4,
        None,
    ),
}

REVISITING = changed(_MARK, _MARK + "; visit(grid, i, j)", before=_REVISIT)


def function(source):
    names = {}
    exec(source, names)
    return names["solution"]
