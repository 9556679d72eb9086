"""The known mistakes, as a hint names them."""

from ...cases._mistakes import Mistake
from .sentence import Sentence

# Each follows "possibly" in English.
MISTAKES: dict[Mistake, Sentence] = {
    Mistake.ONE_ROUND: Sentence(
        "it stops after round 1, or its blocks never fall",
        "1라운드만 하고 멈추거나 블록이 떨어지지 않는 것 같습니다.",
    ),
    Mistake.LAST_ROUND: Sentence(
        "it returns the count of the last round, not the total",
        "합계가 아니라 마지막 라운드에 지운 개수를 반환하는 것 같습니다.",
    ),
    Mistake.COUNTS_TWICE: Sentence(
        "a cell in two overlapping squares is counted twice. Collect the cells in a set",
        "2x2가 겹친 칸을 두 번 세는 것 같습니다. 지울 칸을 집합에 모으세요.",
    ),
    Mistake.COUNTS_SQUARES: Sentence(
        "it counts squares, not blocks",
        "블록의 개수가 아니라 2x2의 개수를 세는 것 같습니다.",
    ),
    Mistake.REMOVES_IN_SCAN: Sentence(
        "squares are removed during the scan, so overlapping squares are missed. Mark all of them "
        "first, and then remove them",
        "찾는 도중에 블록을 지워서 겹친 2x2를 놓치는 것 같습니다. 먼저 모두 표시한 다음 "
        "한꺼번에 지우세요.",
    ),
    Mistake.ONE_SQUARE: Sentence(
        "blocks fall after each square. Remove all the squares of a round at once",
        "2x2를 하나 지울 때마다 블록을 떨어뜨리는 것 같습니다. 한 라운드의 2x2는 "
        "한꺼번에 지워야 합니다.",
    ),
    Mistake.ANY_FOUR: Sentence(
        "it removes any four or more blocks that touch. Remove only 2x2 squares",
        "같은 블록이 네 개 이상 붙어 있기만 하면 지우는 것 같습니다. 2x2만 지워야 합니다.",
    ),
    Mistake.SPREADS: Sentence(
        "it also removes equal blocks that are next to a square but not in it",
        "2x2에 닿아 있기만 한 같은 블록까지 지우는 것 같습니다.",
    ),
    Mistake.THREE_CORNERS: Sentence(
        "only three of a square's four cells are compared",
        "2x2의 네 칸 중 세 칸만 비교하는 것 같습니다.",
    ),
    Mistake.WRAPS: Sentence(
        "index -1 means the last row or column, so a square can join opposite edges",
        "인덱스 -1 때문에 판의 양 끝을 이어서 2x2를 찾는 것 같습니다.",
    ),
    Mistake.SKIPS_TOP: Sentence(
        "squares with a cell in the top row are never found. Check where your loops start and end",
        "맨 위 행에 걸친 2x2를 찾지 못하는 것 같습니다. 반복문의 시작과 끝을 확인하세요.",
    ),
    Mistake.SKIPS_BOTTOM: Sentence(
        "squares with a cell in the bottom row are never found. Check where your loops start and "
        "end",
        "맨 아래 행에 걸친 2x2를 찾지 못하는 것 같습니다. 반복문의 시작과 끝을 확인하세요.",
    ),
    Mistake.SKIPS_LEFT: Sentence(
        "squares with a cell in the first column are never found. Check where your loops start "
        "and end",
        "첫 번째 열에 걸친 2x2를 찾지 못하는 것 같습니다. 반복문의 시작과 끝을 확인하세요.",
    ),
    Mistake.SKIPS_RIGHT: Sentence(
        "squares with a cell in the last column are never found. Check where your loops start and "
        "end",
        "마지막 열에 걸친 2x2를 찾지 못하는 것 같습니다. 반복문의 시작과 끝을 확인하세요.",
    ),
    Mistake.SKIPS_ENDS: Sentence(
        "squares with a cell in the bottom row or the last column are never found. Check where "
        "your loops start and end",
        "맨 아래 행이나 마지막 열에 걸친 2x2를 찾지 못하는 것 같습니다. 반복문의 시작과 끝을 "
        "확인하세요.",
    ),
    Mistake.FALLS_UP: Sentence(
        "blocks move up instead of down",
        "블록이 아래가 아니라 위로 움직이는 것 같습니다.",
    ),
    Mistake.TOP_STAYS: Sentence(
        "the top row never falls. Check the end of the loop that drops blocks",
        "맨 위 행의 블록이 떨어지지 않는 것 같습니다. 블록을 떨어뜨리는 반복문이 어디서 끝나는지 "
        "확인하세요.",
    ),
    Mistake.TOP_NOT_BLANKED: Sentence(
        "a removed cell of the top row is never made empty",
        "맨 위 행에서 지워진 칸을 빈칸으로 바꾸지 않는 것 같습니다.",
    ),
    Mistake.TOP_COPIED: Sentence(
        "a block that falls from the top row leaves a copy of itself there",
        "맨 위 행에서 떨어진 블록이 원래 자리에도 남는 것 같습니다.",
    ),
    Mistake.ONE_PASS_DOWN: Sentence(
        "blocks do not fall far enough. A block must fall past every empty cell under it",
        "블록이 끝까지 떨어지지 않는 것 같습니다. 아래에 빈칸이 없을 때까지 떨어져야 합니다.",
    ),
    Mistake.ONE_PASS_UP: Sentence(
        "blocks do not fall far enough. A block must fall past every empty cell under it",
        "블록이 끝까지 떨어지지 않는 것 같습니다. 아래에 빈칸이 없을 때까지 떨어져야 합니다.",
    ),
    Mistake.ONE_GAP: Sentence(
        "only the lowest gap of a column is filled, but there may be several",
        "한 열에 빈 공간이 여러 군데 있어도 가장 아래의 한 군데만 채우는 것 같습니다.",
    ),
}
