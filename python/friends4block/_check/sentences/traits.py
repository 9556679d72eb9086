"""What failing boards can have in common, and where a learner should then look."""

from .sentence import Sentence


class Shows:
    """A trait of a board's right game. Each follows "on which" in English."""

    NOT_SQUARE = Sentence("m and n differ", "m과 n이 다름")
    TALL = Sentence("m is greater than n", "m이 n보다 큼")
    WIDE = Sentence("n is greater than m", "n이 m보다 큼")
    M_EQUALS_N = Sentence("m equals n", "m과 n이 같음")
    SIDE_OF_2 = Sentence("m or n is 2", "m이나 n이 2")
    ODD_SIDE = Sentence("m or n is odd", "m이나 n이 홀수")
    SIDE_OVER_10 = Sentence("m or n is over 10", "m이나 n이 10보다 큼")
    SIDE_OVER_16 = Sentence("m or n is over 16", "m이나 n이 16보다 큼")
    SIDE_OF_30 = Sentence("m or n is 30", "m이나 n이 30")
    ANSWER_OVER_127 = Sentence("the answer is over 127", "정답이 127보다 큼")
    ANSWER_OVER_255 = Sentence("the answer is over 255", "정답이 255보다 큼")
    NO_SQUARE = Sentence("nothing is removed", "지울 블록이 없음")
    ALL_GONE = Sentence("every block is removed", "모든 블록이 지워짐")
    TOP_ROW = Sentence("a square lies in the top row", "맨 위 행에 2x2가 있음")
    BOTTOM_ROW = Sentence("a square lies in the bottom row", "맨 아래 행에 2x2가 있음")
    FIRST_COLUMN = Sentence("a square lies in the first column", "첫 번째 열에 2x2가 있음")
    LAST_COLUMN = Sentence("a square lies in the last column", "마지막 열에 2x2가 있음")
    FIRST_ROW_OR_COLUMN = Sentence(
        "a square lies in the top row or the first column", "맨 위 행이나 첫 번째 열에 2x2가 있음"
    )
    LAST_ROW_OR_COLUMN = Sentence(
        "a square lies in the bottom row or the last column",
        "맨 아래 행이나 마지막 열에 2x2가 있음",
    )
    FIRST_CORNER = Sentence("a square lies in the top left corner", "왼쪽 위 모서리에 2x2가 있음")
    LAST_CORNER = Sentence(
        "a square lies in the bottom right corner", "오른쪽 아래 모서리에 2x2가 있음"
    )
    ODD_PLACE = Sentence("a square starts at an odd index", "홀수 인덱스에서 시작하는 2x2가 있음")
    PAST_THE_SHORT_SIDE = Sentence(
        "a square lies further along than the shorter side reaches",
        "짧은 변의 길이보다 먼 곳에 2x2가 있음",
    )
    AFTER_AN_EMPTY_CELL = Sentence(
        "a square has an empty cell to its left", "2x2의 왼쪽에 빈칸이 있음"
    )
    BESIDE_AN_EMPTY_CELL = Sentence("a square touches an empty cell", "2x2가 빈칸과 맞닿아 있음")
    TWO_SQUARES = Sentence("one round has two or more squares", "한 라운드에 2x2가 둘 이상 있음")
    OVERLAP = Sentence("two squares overlap", "2x2끼리 겹침")
    OVERLAP_ACROSS = Sentence("two squares overlap side by side", "2x2끼리 가로로 겹침")
    OVERLAP_DOWN = Sentence("two squares overlap, one above the other", "2x2끼리 세로로 겹침")
    OVERLAP_AT_A_CORNER = Sentence(
        "two squares share just one corner", "2x2끼리 모서리 한 칸만 겹침"
    )
    THREE_SQUARES = Sentence("one cell lies in three or more squares", "한 칸이 2x2 셋 이상에 속함")
    SQUARES_APART = Sentence(
        "one round has two squares that do not overlap",
        "한 라운드에 서로 겹치지 않는 2x2가 둘 있음",
    )
    SAME_ROWS = Sentence("two squares lie in the same rows", "같은 행에 2x2가 둘 있음")
    TWO_LETTERS = Sentence(
        "one round removes two kinds of block", "한 라운드에 두 종류의 블록이 지워짐"
    )
    ONE_LETTER_TWICE = Sentence(
        "one round has two separate squares of one letter",
        "한 라운드에 같은 문자의 2x2가 따로 둘 있음",
    )
    TOUCHING = Sentence("squares of different letters touch", "문자가 다른 2x2끼리 맞닿아 있음")
    MANY_AT_ONCE = Sentence(
        "one round removes more than 16 blocks", "한 라운드에 블록이 16개 넘게 지워짐"
    )
    EQUAL_NEIGHBOUR = Sentence(
        "a block touches a square of its own letter, but must stay",
        "2x2에 닿아 있지만 지우면 안 되는 같은 블록이 있음",
    )
    THREE_OF_FOUR = Sentence(
        "just three cells of a 2x2 area are equal", "2x2 영역에서 세 칸만 같음"
    )
    TWO_PAIRS = Sentence(
        "a 2x2 area holds two pairs of equal blocks", "2x2 영역에 같은 블록이 두 쌍 있음"
    )
    ACROSS_AN_EDGE = Sentence(
        "equal blocks on opposite edges would make a square", "판의 양 끝을 이으면 2x2가 됨"
    )
    FALL = Sentence("a block falls", "블록이 떨어짐")
    TWO_FALL = Sentence("two or more blocks fall in one column", "한 열에서 블록이 둘 이상 떨어짐")
    THREE_FALL = Sentence(
        "three or more blocks fall in one column", "한 열에서 블록이 셋 이상 떨어짐"
    )
    TOP_FALLS = Sentence("a block falls from the top row", "맨 위 행의 블록이 떨어짐")
    FIRST_FALLS = Sentence("a block falls in the first column", "첫 번째 열에서 블록이 떨어짐")
    LAST_FALLS = Sentence("a block falls in the last column", "마지막 열에서 블록이 떨어짐")
    TO_THE_FLOOR = Sentence("a block falls to the bottom row", "블록이 맨 아래 행까지 떨어짐")
    LONG_FALL = Sentence("a block falls three or more cells", "블록이 세 칸 이상 떨어짐")
    VERY_LONG_FALL = Sentence("a block falls five or more cells", "블록이 다섯 칸 이상 떨어짐")
    FALL_PAST_N = Sentence("a block falls n or more cells", "블록이 n칸 이상 떨어짐")
    LATER_FALL = Sentence("a block falls after round 2 or later", "2라운드 이후에도 블록이 떨어짐")
    TWO_GAPS = Sentence("one column gets two separate gaps", "한 열에 빈 공간이 두 군데 생김")
    THREE_GAPS = Sentence("one column gets three separate gaps", "한 열에 빈 공간이 세 군데 생김")
    COLUMN_EMPTIES = Sentence("a column becomes empty", "한 열이 완전히 비워짐")
    ROW_REMOVED = Sentence("a whole row is removed", "한 행이 통째로 지워짐")
    AS_MANY = Sentence(
        "two rounds in a row remove the same number of blocks",
        "연속한 두 라운드에서 같은 개수가 지워짐",
    )
    MORE = Sentence(
        "a round removes more than the one before", "앞 라운드보다 더 많이 지우는 라운드가 있음"
    )
    SAME_PLACE = Sentence(
        "blocks are removed from one cell in two rounds", "같은 자리에서 두 번 이상 블록이 지워짐"
    )
    SAME_CELLS = Sentence(
        "two rounds in a row remove the very same cells", "연속한 두 라운드에서 똑같은 칸이 지워짐"
    )
    SAME_LETTER = Sentence(
        "two rounds in a row remove the same letter", "연속한 두 라운드에서 같은 문자가 지워짐"
    )
    STAYED = Sentence(
        "a new square includes a block that did not fall", "떨어지지 않은 블록이 새 2x2에 포함됨"
    )
    NEW_COLUMN = Sentence(
        "a new square reaches into a column that had not changed",
        "바뀌지 않았던 열에 걸쳐 새 2x2가 생김",
    )
    MORE_ROUNDS_THAN_A_SIDE = Sentence(
        "there are more rounds than m or n", "라운드 수가 m이나 n보다 많음"
    )
    ROUNDS = Sentence("there are {rounds} or more rounds", "라운드가 {rounds}번 이상")
    SQUARE_OF = Sentence(
        "a square is made of the letter {letter}", "{letter} 블록으로 된 2x2가 있음"
    )
    LETTER = Sentence("the letter {letter} appears", "{letter} 블록이 있음")
    SIZE = Sentence("m is {m} and n is {n}", "m이 {m}, n이 {n}")


class Look:
    """The part of a solution that such boards depend on."""

    SIDES = Sentence(
        "Check where you use m and n: m is the number of rows, and n the number of columns.",
        "m과 n을 바꿔 쓴 곳이 없는지 확인하세요. m은 행의 수, n은 열의 수입니다.",
    )
    SPECIAL_CASE = Sentence(
        "Look for code that treats this size as a special case.",
        "이 크기만 따로 처리하는 코드가 있는지 찾아보세요.",
    )
    BOUNDS = Sentence(
        "Check where the loops that find and remove squares start and end.",
        "2x2를 찾고 지우는 반복문의 시작과 끝을 확인하세요.",
    )
    TOP = Sentence(
        "Check row 0: are its squares found, do its blocks fall, and is it made empty afterwards?",
        "0번 행을 확인하세요. 그 행의 2x2를 찾는지, 블록이 떨어지는지, 떠난 자리를 "
        "빈칸으로 바꾸는지 살펴보세요.",
    )
    TWO_DIGITS = Sentence(
        "Look for positions that are joined or sorted as text, and for a fixed size or limit.",
        "좌표를 문자열로 이어 붙이거나 정렬하는 곳, 크기나 횟수를 고정한 곳을 찾아보세요.",
    )
    CAPACITY = Sentence(
        "Look for an array, a number type or a limit that is too small.",
        "배열의 크기나 정수 자료형, 반복 횟수가 너무 작지 않은지 확인하세요.",
    )
    NOTHING_TO_REMOVE = Sentence(
        "Check what your code does when it finds no square at all.",
        "2x2를 하나도 찾지 못했을 때 코드가 어떻게 동작하는지 확인하세요.",
    )
    EMPTY_CELLS = Sentence(
        "Check how your code treats empty cells, rows and columns. It must not stop at them, "
        "or match them.",
        "빈칸과 빈 행, 빈 열을 어떻게 처리하는지 확인하세요. 거기서 탐색을 멈추거나 "
        "빈칸끼리 같다고 보면 안 됩니다.",
    )
    EVERY_PLACE = Sentence(
        "Check that the search tries every position, and goes on after it finds a square.",
        "모든 위치를 빠짐없이 검사하는지, 2x2를 찾은 뒤에도 계속 찾는지 확인하세요.",
    )
    ALL_AT_ONCE = Sentence(
        "Check how squares are collected. Mark all of them first, then remove them together, "
        "and only then let blocks fall.",
        "2x2를 모으는 부분을 확인하세요. 먼저 모두 표시하고, 한꺼번에 지운 다음, "
        "마지막에 블록을 떨어뜨려야 합니다.",
    )
    OVERLAPS = Sentence(
        "Check how cells are marked and counted. A marked cell must still match, and must be "
        "counted once.",
        "칸을 표시하고 세는 부분을 확인하세요. 이미 표시한 칸도 다른 2x2에 속할 수 "
        "있고, 개수는 한 번만 세야 합니다.",
    )
    ONLY_SQUARES = Sentence(
        "Check which cells are removed: only those that lie in a 2x2 square.",
        "어떤 칸을 지우는지 확인하세요. 2x2에 속한 칸만 지워야 합니다.",
    )
    COMPARISON = Sentence(
        "Check the test for a square: all four cells must be equal.",
        "2x2를 판별하는 조건을 확인하세요. 네 칸이 모두 같아야 합니다.",
    )
    WRAPPING = Sentence(
        "Look for an index that goes past an edge, such as -1.",
        "-1처럼 판의 끝을 넘어가는 인덱스가 있는지 찾아보세요.",
    )
    FALLING = Sentence(
        "Check the code that lets blocks fall. They must keep their order, and leave their "
        "old cells empty.",
        "블록을 떨어뜨리는 부분을 확인하세요. 순서가 유지되어야 하고, 떠난 자리는 빈칸이 "
        "되어야 합니다.",
    )
    FALLING_BOUNDS = Sentence(
        "Check where the loops that let blocks fall start and end.",
        "블록을 떨어뜨리는 반복문의 시작과 끝을 확인하세요.",
    )
    FAR = Sentence(
        "Check the code that lets blocks fall. A block must fall past every empty cell under it.",
        "블록을 떨어뜨리는 부분을 확인하세요. 아래에 빈칸이 없을 때까지 떨어져야 합니다.",
    )
    GAPS = Sentence(
        "Check each step that goes down a column. Blocks between two gaps stay, and each falls by "
        "the number of empty cells under it.",
        "열 단위로 처리하는 부분을 확인하세요. 두 빈 공간 사이의 블록은 남아야 하고, 블록마다 "
        "자기 아래의 빈칸 수만큼 떨어져야 합니다.",
    )
    NEXT_ROUND = Sentence(
        "Check what a round leaves for the next: whether blocks have fallen all the way, "
        "marks are cleared, and the loop goes on.",
        "다음 라운드로 넘어가는 부분을 확인하세요. 블록이 끝까지 떨어졌는지, 표시를 "
        "초기화하는지, 반복을 계속하는지 살펴보세요.",
    )
    RESETTING = Sentence(
        "Check what is kept from one round to the next. Marks and counters must start afresh.",
        "라운드가 바뀌어도 남는 값을 확인하세요. 표시와 카운터는 라운드마다 초기화해야 합니다.",
    )
    LATER_ROUNDS = Sentence(
        "Check that the main loop goes on until a round removes nothing, and that marks and "
        "counters start afresh in each round.",
        "지울 블록이 없을 때까지 반복하는지, 표시와 카운터를 라운드마다 초기화하는지 확인하세요.",
    )
    STOPPING = Sentence(
        "Check when the main loop stops. It must go on until a round removes nothing.",
        "전체 반복문의 종료 조건을 확인하세요. 지울 블록이 없을 때까지 반복해야 합니다.",
    )
    WHOLE_BOARD = Sentence(
        "Check that blocks have fallen all the way, and that each round searches the whole "
        "board again.",
        "블록이 끝까지 떨어졌는지, 라운드마다 판 전체를 다시 검사하는지 확인하세요.",
    )
    LETTER = Sentence(
        "Look for a special use of that letter, such as the mark for an empty cell. A to Z "
        "are all blocks.",
        "그 문자를 빈칸 표시 같은 특별한 뜻으로 쓰지 않는지 확인하세요. A부터 Z까지 "
        "모두 블록입니다.",
    )
    COUNTING = Sentence(
        "Check what is counted and returned: the total number of removed blocks.",
        "무엇을 세어 반환하는지 확인하세요. 지워진 블록의 총 개수를 반환해야 합니다.",
    )
