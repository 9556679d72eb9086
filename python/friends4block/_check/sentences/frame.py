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
        "좋은 결과이지만, 모든 판에서 맞는다는 증명은 아닙니다.",
    )
    FAILED_BY_GROWTH = Sentence(
        "FAILED: {name} keeps state between calls. It uses too much memory after {calls:earlier "
        "call}.",
        "FAILED: {name} 풀이에는 이전 호출의 값이 남습니다. {calls:,}번 호출한 뒤에는 메모리를 "
        "너무 많이 씁니다.",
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
    YOURS = Sentence(
        "yours",
        "내 판",
    )
    RIGHT = Sentence(
        "right",
        "올바른 판",
    )
    FIX = Sentence(
        "With this change, it passes all {boards:board}:",
        "다음과 같이 고치면 테스트 케이스 {boards:,}개를 모두 통과합니다.",
    )
    HINT = Sentence(
        "Hint: {hint}.",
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
        "올바른 진행 과정은 다음과 같습니다. 대괄호 안은 지워지는 블록입니다.",
    )
    ROUNDS_KEY = Sentence(
        "This is what should happen. A white outline marks the blocks that are removed.",
        "올바른 진행 과정은 다음과 같습니다. 지워지는 블록은 흰 테두리로 표시했습니다.",
    )
    GRID_KEY = Sentence(
        "In your grid, a white outline marks the cells that are wrong.",
        "내 판에서 잘못된 칸은 흰 테두리로 표시했습니다.",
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
        "To try this board yourself, paste this into a main method:",
        "직접 확인하려면 다음 코드를 main 메서드에 붙여 넣으세요.",
    )
    PASTE_IN_CPP = Sentence(
        "To try this board yourself, include <cassert> and paste this into main:",
        "직접 확인하려면 #include <cassert> 줄을 추가하고 다음 코드를 main 함수에 붙여 넣으세요.",
    )
    SHOULD_BE = Sentence(
        "should be {answer}",
        "기댓값: {answer}",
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
        "{case}: 기댓값 {expected}, 실행 결과: {actual}",
    )
