"""The words around what a check has found."""

from .sentence import Sentence


class Part:
    """The frame of a report."""

    PASSED = Sentence(
        "PASSED: {name} is right on all {tried:board}.",
        "PASSED: {name} 풀이가 테스트 케이스 {tried:,}개를 모두 통과했습니다.",
    )
    NO_PROOF = Sentence(
        "That is a good sign, but it is not a proof.",
        "다만 모든 입력에서 정답이라는 보장은 없습니다.",
    )
    FAILED_BY_GROWTH = Sentence(
        "FAILED: {name} keeps state between calls. It uses too much memory after {calls:earlier "
        "call}.",
        "FAILED: {name} 풀이에는 이전 호출의 값이 남습니다. {calls:,}번 호출한 뒤에는 메모리를 "
        "너무 많이 씁니다.",
    )
    FAILED_BY_LEFTOVERS = Sentence(
        "FAILED: {name} keeps state between calls. It fails on this board because of what your "
        "earlier calls have left.",
        "FAILED: {name} 풀이에는 이전 호출의 값이 남습니다. 앞서 실행하면서 남은 값 때문에 아래 "
        "입력에서 틀립니다.",
    )
    RESULTS = Sentence(
        "Expected: {expected}\nActual:   {actual}",
        "기댓값:    {expected}\n실행 결과: {actual}",
    )
    FRAME = Sentence(
        "{place}, in {function}: {code}",
        "{place}, {function} 함수: {code}",
    )
    LINE = Sentence(
        "The loop is at {place}: {code}",
        "반복문은 {place}에 있습니다: {code}",
    )
    KEPT_AT = Sentence(
        "`{name}`, at {place}, keeps its value from one call to the next.",
        "{place}의 `{name}` 변수는 다음 호출까지 값이 남습니다.",
    )
    PLACE = Sentence(
        "line {line}",
        "{line}번째 줄",
    )
    PLACE_IN_CELL = Sentence(
        "cell {cell}, line {line}",
        "{cell}번째 셀의 {line}번째 줄",
    )
    PLACE_IN_LIVE_CELL = Sentence(
        "cell [{cell}], line {line}",
        "[{cell}]번 셀의 {line}번째 줄",
    )
    IN_FUNCTION = Sentence(
        "{place}, in {function}",
        "{place}, {function} 함수",
    )
    YOURS = Sentence(
        "yours",
        "내 풀이",
    )
    RIGHT = Sentence(
        "right",
        "정답",
    )
    FIX = Sentence(
        "With this change, it passes all {boards:board}:",
        "다음과 같이 고치면 테스트 케이스 {boards:,}개를 모두 통과합니다.",
    )
    FIX_KEEPS_STATE = Sentence(
        "It still keeps state between calls, so the check would fail until you also reset that at "
        "the start of `solution`.",
        "다만 이전 호출의 값이 여전히 남으므로, `solution` 첫머리에서 그 값도 초기화해야 검사를 "
        "통과합니다.",
    )
    TRAIT_HERE = Sentence(
        "On the board above, this is where {trait}:",
        "위 반례에서는 아래에 표시한 칸이 이 조건({trait})에 해당합니다.",
    )
    TWIN = Sentence(
        "With just one cell changed, that no longer happens, and your solution is right:",
        "아래처럼 한 칸만 바꿔 이 조건을 없애면 정답이 나옵니다.",
    )
    ROUND = Sentence(
        "Round {round}",
        "{round}라운드",
    )
    PASSES = Sentence(
        "passes",
        "통과",
    )
    BOARD = Sentence(
        "Board",
        "판",
    )
    HINT = Sentence(
        "Hint: {hint}",
        "힌트: {hint}",
    )
    NOTE = Sentence(
        "Note: {note}",
        "참고: {note}",
    )
    PRINTED = Sentence(
        "On this board, it printed:",
        "이 판에서 풀이가 출력한 내용은 다음과 같습니다.",
    )
    RIGHT_ROUNDS = Sentence(
        "This is what should happen. Brackets mark the blocks that are removed.",
        "정답은 다음과 같이 진행됩니다. 대괄호 안이 지워지는 블록입니다.",
    )
    ROUNDS_KEY = Sentence(
        "This is what should happen. A white outline marks the blocks that are removed.",
        "정답은 다음과 같이 진행됩니다. 흰 테두리가 지워지는 블록입니다.",
    )
    GRID_KEY = Sentence(
        "In your grid, a white outline marks the cells that are wrong.",
        "내 풀이에서 잘못된 칸은 흰 테두리로 표시했습니다.",
    )
    FORM = Sentence(
        'On Programmers, enter these values in the "테스트 케이스 추가하기" form:',
        '프로그래머스에서는 "테스트 케이스 추가하기"에 다음 입력값과 기댓값을 넣으세요.',
    )
    PASTE_BELOW = Sentence(
        "To try this board yourself, paste this under your solution:",
        "직접 확인하려면 다음 코드를 풀이 아래에 붙여 넣으세요.",
    )
    PASTE_UNNAMED = Sentence(
        "To try this board yourself, name your function `solution` and run this:",
        "직접 확인하려면 함수 이름을 `solution`으로 정하고 이 코드를 실행하세요.",
    )
    PASTE_IN_JAVA = Sentence(
        "To try this board yourself, paste this into your main method:",
        "직접 확인하려면 다음 코드를 main 메서드에 붙여 넣으세요.",
    )
    PASTE_IN_CPP = Sentence(
        "To try this board yourself, include <cassert> and paste this into your main:",
        "직접 확인하려면 #include <cassert> 줄을 추가하고 다음 코드를 main 함수에 붙여 넣으세요.",
    )
    PASTE_A_METHOD = Sentence(
        "To try this board yourself, paste this method into your class, and run it:",
        "직접 확인하려면 다음 메서드를 클래스 안에 붙여 넣고 실행하세요.",
    )
    GIVE_INPUT = Sentence(
        "To try this board yourself, give your program this input:",
        "직접 확인하려면 프로그램에 다음 입력값을 넣으세요.",
    )
    AS_A_TEST = Sentence(
        "Here it is as a Python test:",
        "파이썬 테스트로 쓰면 다음과 같습니다.",
    )
    SEED = Sentence(
        "The boards were made with seed {seed}.",
        "테스트 케이스를 만들 때 쓴 시드는 {seed}입니다.",
    )
    INTERRUPTED = Sentence(
        "Interrupted. The solution was stopped.",
        "검사를 중단하고 풀이를 종료했습니다.",
    )
    CASE_FAILS = Sentence(
        "{case}: expected {expected}, got {actual}",
        "{case}: 기댓값 {expected}, 실행 결과 {actual}",
    )


class Searched:
    """Why a report has no fix."""

    NO_FIX = Sentence(
        "We tried small changes to your code, and none made it right. A step may be missing.",
        "코드를 조금씩 고쳐 보았지만 통과하는 수정안을 찾지 못했습니다. 빠진 처리가 있을 수도 "
        "있습니다.",
    )
    CUT_SHORT = Sentence(
        "The search for a fix was cut short, as it reached its time limit.",
        "수정안을 찾다가 제한 시간이 지나 중단했습니다.",
    )


class Doing:
    """The label of the progress bar."""

    TESTING = Sentence("Testing", "채점 중")
    EXPLAINING = Sentence("Looking for a pattern", "반례 분석 중")
    EDITING = Sentence("Looking for a fix", "수정안 찾는 중")
    CONFIRMING = Sentence("Testing a fix", "수정안 검증 중")
    REPORTING = Sentence("Writing reports", "보고서 작성 중")
